// Draws starts, goals, the frontier and the cursor. Each has a shape of its own, so that colour is not all that tells them apart.

/** @import { Pen } from './pen.js' */

/** The least radius of a mark, in CSS pixels. */
export const MARK_PIXELS = 6.5;
const NUMBERED_MARK_PIXELS = 8;
/** More goals than this are dots, until the view is zoomed in far enough for their numbers. */
const MANY_GOALS = 40;
const THIRD_TURN = (2 * Math.PI) / 3;

/**
 * @param {Pen} pen
 * @param {{goals: number[], visited?: Int32Array}} marks `visited` is in a tour's order
 */
export function drawMarks(pen, { goals, visited = new Int32Array() }) {
  const radius = pen.length(0.48, MARK_PIXELS);
  const numbers = new Map(Array.from(visited, (cell, index) => [cell, index + 1]));
  const areCrowded = goals.length > MANY_GOALS;
  const hasRoomForNumbers = !areCrowded || pen.view.size >= 2 * NUMBERED_MARK_PIXELS * devicePixelRatio;
  if (goals !== pen.maze.goals) {
    pen.context.globalAlpha = 0.25;
    for (const cell of pen.maze.goals) dot(pen, cell);
    pen.context.globalAlpha = 1;
  }
  for (const cell of goals) {
    const number = numbers.get(cell);
    if (number && hasRoomForNumbers) numberedGoal(pen, cell, number);
    else if (areCrowded) dot(pen, cell);
    else goal(pen, cell, radius);
  }
  for (const cell of pen.maze.starts) start(pen, cell, radius);
}

/** @param {Pen} pen @param {Iterable<number>} cells */
export function drawFaults(pen, cells) {
  for (const cell of cells) cross(pen, cell, pen.length(0.48, MARK_PIXELS));
}

/** @param {Pen} pen @param {number[]} cells */
export function drawFrontier(pen, cells) {
  const side = pen.length(0.5, 1);
  pen.context.beginPath();
  for (const [x, y] of cells.map((cell) => pen.centre(cell))) pen.context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.3);
  pen.stroke(pen.theme.frontier, pen.length(0.13, 1));
}

/** @param {Pen} pen @param {number} cell */
export function drawCursor(pen, cell) {
  const [[x, y], side] = [pen.centre(cell), pen.length(1, 6)];
  pen.context.beginPath();
  pen.context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.15);
  pen.stroke(pen.theme.casing, 4 * devicePixelRatio);
  pen.stroke(pen.theme.accent, 2 * devicePixelRatio);
}

/** @param {Pen} pen @param {number} cell */
function dot(pen, cell) {
  pen.disc(cell, pen.length(0.22, 1.5), pen.theme.goal);
}

/** @param {Pen} pen @param {number} cell @param {number} radius */
function goal(pen, cell, radius) {
  pen.disc(cell, radius, pen.theme.goal);
  pen.circle(cell, radius * 0.4);
  pen.stroke(pen.theme.casing, radius * 0.24);
}

/** @param {Pen} pen @param {number} cell @param {number} number */
function numberedGoal(pen, cell, number) {
  const radius = pen.length(0.48, NUMBERED_MARK_PIXELS);
  pen.disc(cell, radius, pen.theme.goal);
  pen.label(String(number), pen.centre(cell), radius, pen.theme.casing);
}

/** @param {Pen} pen @param {number} cell @param {number} radius */
function start(pen, cell, radius) {
  const [x, y] = pen.centre(cell);
  pen.disc(cell, radius, pen.theme.start);
  pen.context.beginPath();
  for (const angle of [0, THIRD_TURN, -THIRD_TURN]) {
    pen.context.lineTo(x + radius * 0.55 * Math.cos(angle), y + radius * 0.55 * Math.sin(angle));
  }
  pen.fill(pen.theme.casing);
}

/** @param {Pen} pen @param {number} cell @param {number} radius */
function cross(pen, cell, radius) {
  const [[x, y], arm] = [pen.centre(cell), radius * 0.8];
  pen.context.beginPath();
  for (const slope of [arm, -arm]) {
    pen.context.moveTo(x - arm, y - slope);
    pen.context.lineTo(x + arm, y + slope);
  }
  pen.stroke(pen.theme.casing, radius * 0.55);
  pen.stroke(pen.theme.ink, radius * 0.35);
}
