// Draws paths, tours and waypoints.

import { areAdjacent, DIRECTIONS } from '../maze/shape.js';

/** @import { Pen } from './pen.js' */

/** @param {Pen} pen @param {Int32Array} cells @param {boolean} isGrowing */
export function drawPath(pen, cells, isGrowing) {
  if (!cells.length) return;
  const width = pen.length(0.2, 2.5);
  for (const stretch of stretchesOf(pen, cells)) {
    polyline(pen, pen.maze.hex ? stretch : turnsOf(stretch));
    strokeWithCasing(pen, width);
  }
  if (isGrowing) pen.disc(cells[cells.length - 1], width * 1.4, pen.theme.path);
}

/** @param {Pen} pen @param {Int32Array} cells @param {boolean} isGrowing */
export function drawTour(pen, cells, isGrowing) {
  if (!cells.length) return;
  const width = pen.length(0.11, 1.75);
  for (const stretch of stretchesOf(pen, cells)) drawKeepingRight(pen, stretch, width);
  if (isGrowing) pen.disc(cells[cells.length - 1], width * 2.4, pen.theme.path);
}

/** The parts of a path between its links and seams. @param {Pen} pen @param {Int32Array} cells */
function* stretchesOf(pen, cells) {
  let first = 0;
  for (let step = 1; step < cells.length; step++) {
    if (areAdjacent(pen.maze, cells[step - 1], cells[step])) continue;
    yield cells.subarray(first, step);
    first = step;
  }
  yield cells.subarray(first);
}

/** Draws the links that a path takes in its colour, each with an arrow. @param {Pen} pen @param {Int32Array} cells @param {string[]} actions */
export function drawLinksTaken(pen, cells, actions) {
  const width = pen.length(0.11, 1.75);
  for (let step = 1; step < cells.length; step++) {
    if (DIRECTIONS.includes(actions[step - 1])) continue;
    const [[x1, y1], [x2, y2]] = [pen.centre(cells[step - 1]), pen.centre(cells[step])];
    polyline(pen, cells.subarray(step - 1, step + 1));
    pen.chevron([(x1 + x2) / 2, (y1 + y2) / 2], Math.atan2(y2 - y1, x2 - x1), width * 4);
    strokeWithCasing(pen, width);
  }
}

/**
 * A tour keeps to the right and has arrows, so that a corridor that is walked both ways shows both.
 * @param {Pen} pen @param {Int32Array} cells @param {number} width
 */
function drawKeepingRight(pen, cells, width) {
  const aside = width * 1.3;
  /** The direction of the step that leads to a cell. @param {number} step */
  const angleOf = (step) => {
    const [[fromX, fromY], [toX, toY]] = [pen.centre(cells[step - 1]), pen.centre(cells[step])];
    return Math.atan2(toY - fromY, toX - fromX);
  };
  /** @param {number} step @param {number} angle @param {number} ahead @returns {[number, number]} */
  const beside = (step, angle, ahead) => {
    const [[x, y], cos, sin] = [pen.centre(cells[step]), Math.cos(angle), Math.sin(angle)];
    return [x + ahead * cos - aside * sin, y + ahead * sin + aside * cos];
  };

  polyline(pen, cells.subarray(0, 1));
  for (let step = 1; step < cells.length - 1; step++) {
    const [before, after] = [angleOf(step), angleOf(step + 1)];
    // The lines of the two steps meet ahead of the centre at a left turn, and behind it at a right turn.
    const ahead = Math.cos(after - before) < -0.5 ? 0 : -aside * Math.tan((after - before) / 2);
    pen.context.lineTo(...beside(step, before, ahead));
    pen.context.lineTo(...beside(step, after, -ahead));
  }
  pen.context.lineTo(...pen.centre(cells[cells.length - 1]));
  const stepsBetweenArrows = Math.ceil(pen.length(3, 36) / pen.view.size);
  for (let step = Math.ceil(stepsBetweenArrows / 2); step < cells.length; step += stepsBetweenArrows) {
    pen.chevron(beside(step, angleOf(step), -pen.view.size / 2), angleOf(step), width * 2.6);
  }
  strokeWithCasing(pen, width);
}

/** Both ends of a jump are waypoints, but no line joins them. @param {Pen} pen @param {Int32Array} cells @param {Int32Array} path */
export function drawWaypoints(pen, cells, path) {
  if (!cells.length) return;
  const width = pen.length(0.08, 1.5);
  const jumps = new Set([...path.subarray(1)].flatMap((to, step) => (areAdjacent(pen.maze, path[step], to) ? [] : `${path[step]} ${to}`)));
  pen.context.beginPath();
  cells.forEach((cell, index) => pen.context[jumps.has(`${cells[index - 1]} ${cell}`) ? 'moveTo' : 'lineTo'](...pen.centre(cell)));
  pen.context.setLineDash([width * 2, width * 2.5]);
  pen.stroke(pen.theme.newest, width);
  pen.context.setLineDash([]);
  for (const cell of cells) pen.disc(cell, width * 2.2, pen.theme.newest);
}

/** The ends of a path and the cells where it turns. @param {Int32Array} cells */
function turnsOf(cells) {
  return cells.filter((cell, step) => cell - cells[step - 1] !== cells[step + 1] - cell);
}

/** @param {Pen} pen @param {Int32Array} cells */
function polyline(pen, cells) {
  pen.context.beginPath();
  for (const cell of cells) pen.context.lineTo(...pen.centre(cell));
}

/** @param {Pen} pen @param {number} width */
function strokeWithCasing(pen, width) {
  pen.stroke(pen.theme.casing, width * 1.7);
  pen.stroke(pen.theme.path, width);
}
