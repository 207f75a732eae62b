// Draws a fleet: its closures, and each robot's path, goal and stops in a colour of its own.
import { areAdjacent, centreOfCell } from '../maze/shape.js';

/** @import { Activity, Plan, Trip } from '../fleet/plan.js' */
/** @import { Maze } from '../maze/maze.js' */
/** @import { Spot } from '../maze/shape.js' */
/** @import { Pen } from './pen.js' */

/** In a larger fleet, only the robot that is selected or under the cursor has its path drawn, and robots shrink with their cells. */
const SMALL_FLEET = 25;
const GOLDEN_ANGLE = 137.5;
/** The least radius that has room for a number, in CSS pixels. */
const NUMBER_PIXELS = 6;
/** The legend in index.html shows the same signs. @type {Partial<Record<Activity, string>>} */
const SIGNS = { turning: '↻', loading: '↓', waiting: '…', stuck: '!' };

/** @param {number} index */
const colourOf = (index) => `oklch(0.6 0.16 ${250 + index * GOLDEN_ANGLE})`;

/**
 * Where each robot is drawn, in columns and rows. Without a plan, robots stand on their starts.
 * @param {Maze} maze @param {Plan | undefined} plan @param {number} moment @returns {(Spot | null)[]} null for one that has left
 */
export function robotSpots(maze, plan, moment) {
  return maze.starts.map((start, index) => {
    const trip = plan?.trips[index];
    if (!trip) return centreOfCell(maze, start);
    return trip.activityAt(Math.floor(moment)) === 'left' ? null : trip.spotAt(moment);
  });
}

/** @param {Pen} pen @param {{plan?: Plan, moment: number, cursor: number, editor: {selected: number, hasPairs: boolean}}} scene */
export function drawFleet(pen, { plan, moment, cursor, editor: { selected, hasPairs } }) {
  const { context, maze } = pen;
  const [tick, isSmall] = [Math.floor(moment), maze.starts.length <= SMALL_FLEET];
  const radius = pen.length(0.42, isSmall ? NUMBER_PIXELS : 2);
  drawClosures(pen, tick);
  plan?.trips.forEach((trip, index) => {
    const standsOut = index === selected || [trip.path[0], trip.path[tick], trip.path.at(-1)].includes(cursor);
    context.globalAlpha = standsOut || selected < 0 ? 1 : 0.3;
    if (isSmall || standsOut) drawPath(pen, trip.path.subarray(tick), colourOf(index), standsOut);
  });
  context.globalAlpha = 1;
  maze.starts.forEach((cell, index) => pen.disc(cell, radius * 0.3, colourOf(index)));
  // Where robots share their goals, only the plan says which robot ends where.
  maze.goals.forEach((cell, index) => drawGoal(pen, cell, radius, hasPairs ? index : undefined));
  if (!hasPairs) plan?.trips.forEach(({ path, isStuck }, index) => isStuck || drawGoal(pen, path[path.length - 1], radius, index));
  const order = [...maze.starts.keys()].sort((one, other) => Number(one === selected) - Number(other === selected));
  for (const index of order) drawStops(pen, index, index === selected);
  const spots = robotSpots(maze, plan, moment);
  for (const index of order) {
    const [spot, isSelected] = [spots[index], index === selected];
    if (!spot) continue;
    const size = isSelected ? pen.length(0.48, NUMBER_PIXELS + 2) : radius;
    drawRobot(pen, [spot[0] * pen.view.size, spot[1] * pen.view.size], { index, radius: size, isSelected, trip: plan?.trips[index], moment });
  }
}

/** A closure is faint while it is not in force. @param {Pen} pen @param {number} tick */
function drawClosures(pen, tick) {
  const { context, view: { size } } = pen;
  for (const { cells, fromTick, untilTick } of pen.maze.closures) {
    context.globalAlpha = fromTick <= tick && tick < untilTick ? 0.6 : 0.15;
    context.beginPath();
    for (const [x, y] of cells.map((cell) => pen.centre(cell))) context.rect(x - size / 2, y - size / 2, size, size);
    pen.fill(pen.theme.goal);
  }
}

/** @param {Pen} pen @param {Int32Array} cells @param {string} colour @param {boolean} isBold */
function drawPath(pen, cells, colour, isBold) {
  pen.context.beginPath();
  cells.forEach((cell, step) => pen.context[step && areAdjacent(pen.maze, cells[step - 1], cell) ? 'lineTo' : 'moveTo'](...pen.centre(cell)));
  pen.stroke(colour, isBold ? pen.length(0.2, 2.5) : pen.length(0.07, 1));
}

/** @param {Pen} pen @param {number} cell @param {number} radius @param {number} [index] of its robot */
function drawGoal(pen, cell, radius, index) {
  const [x, y] = pen.centre(cell);
  pen.context.beginPath();
  pen.context.rect(x - radius, y - radius, radius * 2, radius * 2);
  pen.fill(pen.theme.casing);
  pen.stroke(index === undefined ? pen.theme.ink : colourOf(index), pen.length(0.09, 1));
  if (index !== undefined) label(pen, String(index + 1), [x, y], radius, colourOf(index));
}

/** The stops of the selected robot are numbered in their order. @param {Pen} pen @param {number} index @param {boolean} isSelected */
function drawStops(pen, index, isSelected) {
  const { context } = pen;
  const reach = isSelected ? pen.length(0.6, 1.5 * NUMBER_PIXELS) : pen.length(0.34, 3);
  pen.maze.robots[index]?.stops.forEach(({ cell }, rank) => {
    const [x, y] = pen.centre(cell);
    context.beginPath();
    for (const [across, down] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) context.lineTo(x + across * reach, y + down * reach);
    context.closePath();
    pen.stroke(pen.theme.casing, reach * 0.3);
    pen.fill(colourOf(index));
    if (isSelected) label(pen, String(rank + 1), [x, y], reach * 0.7, 'white');
  });
}

/** @param {Pen} pen @param {Spot} centre @param {{index: number, radius: number, isSelected: boolean, trip?: Trip, moment: number}} robot */
function drawRobot(pen, [x, y], { index, radius, isSelected, trip, moment }) {
  const { context, theme } = pen;
  // The outline comes to a point in the direction that the robot faces.
  const [angle, gap] = trip ? [trip.angleAt(moment), 0.8] : [0, 0];
  context.beginPath();
  context.arc(x, y, radius, angle + gap, angle - gap + 2 * Math.PI);
  if (trip) context.lineTo(x + 1.45 * radius * Math.cos(angle), y + 1.45 * radius * Math.sin(angle));
  context.closePath();
  if (isSelected || trip?.isStuck) pen.stroke(isSelected ? theme.ink : theme.goal, Math.max(radius * 0.7, 4 * devicePixelRatio));
  pen.stroke(theme.casing, radius * 0.3);
  pen.fill(colourOf(index));
  label(pen, String(index + 1), [x, y], radius, 'white');

  const sign = trip && SIGNS[trip.isStuck ? 'stuck' : trip.activityAt(Math.floor(moment))];
  if (!sign || radius < NUMBER_PIXELS * devicePixelRatio) return;
  const size = Math.max(radius * 0.45, NUMBER_PIXELS * devicePixelRatio);
  const offset = 0.65 * (radius + size);
  context.beginPath();
  context.arc(x + offset, y - offset, size, 0, 2 * Math.PI);
  pen.stroke(theme.casing, size * 0.3);
  pen.fill(trip.isStuck ? theme.goal : theme.ink);
  label(pen, sign, [x + offset, y - offset], size, theme.casing);
}

/** Writes in a circle, if that is large enough. @param {Pen} pen @param {string} text @param {Spot} centre @param {number} radius @param {string} colour */
function label(pen, text, centre, radius, colour) {
  if (radius >= NUMBER_PIXELS * devicePixelRatio) pen.label(text, centre, radius, colour);
}
