// Draws paths, tours and waypoints.

/** @import { Pen } from './pen.js' */

/** @param {Pen} pen @param {Int32Array} cells @param {boolean} isGrowing */
export function drawPath(pen, cells, isGrowing) {
  if (!cells.length) return;
  const width = pen.length(0.2, 2.5);
  polyline(pen, turnsOf(cells));
  strokeWithCasing(pen, width);
  if (isGrowing) pen.disc(cells[cells.length - 1], width * 1.4, pen.theme.path);
}

/**
 * A tour keeps to the right and has arrows, so that a corridor that is walked both ways shows both.
 * @param {Pen} pen @param {Int32Array} cells @param {boolean} isGrowing
 */
export function drawTour(pen, cells, isGrowing) {
  if (!cells.length) return;
  const width = pen.length(0.11, 1.75);
  /** The middle of the step that leads to a cell. @param {number} step */
  const middleOf = (step) => {
    const [[fromX, fromY], [toX, toY]] = [pen.centre(cells[step - 1]), pen.centre(cells[step])];
    const angle = Math.atan2(toY - fromY, toX - fromX);
    const x = (fromX + toX) / 2 - Math.sin(angle) * width * 1.3;
    const y = (fromY + toY) / 2 + Math.cos(angle) * width * 1.3;
    return { x, y, angle };
  };

  polyline(pen, cells.subarray(0, 1));
  for (let step = 1; step < cells.length; step++) {
    const { x, y } = middleOf(step);
    pen.context.lineTo(x, y);
  }
  pen.context.lineTo(...pen.centre(cells[cells.length - 1]));
  const stepsBetweenArrows = Math.ceil(pen.length(3, 36) / pen.view.size);
  for (let step = Math.ceil(stepsBetweenArrows / 2); step < cells.length; step += stepsBetweenArrows) {
    const { x, y, angle } = middleOf(step);
    pen.chevron([x, y], angle, width * 2.6);
  }
  strokeWithCasing(pen, width);
  if (isGrowing) pen.disc(cells[cells.length - 1], width * 2.4, pen.theme.path);
}

/** @param {Pen} pen @param {Int32Array} cells */
export function drawWaypoints(pen, cells) {
  const width = pen.length(0.08, 1.5);
  polyline(pen, cells);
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
