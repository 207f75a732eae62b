// Where the cells of a maze lie, as squares or as hexagons. Lengths are in columns and rows.
import { STEPS } from './tiles.js';

/** @import { Maze } from './maze.js' */

/** @typedef {[number, number]} Spot */

/** Clockwise from the east, as the bits of a cell's thin walls are numbered too. */
export const DIRECTIONS = ['East', 'SouthEast', 'South', 'SouthWest', 'West', 'NorthWest', 'North', 'NorthEast'];

/** Hexagons interlock, and so reach this far beyond their line. */
const OVERHANG = 1 / 6;

/** @param {string} direction */
export const bitOf = (direction) => 1 << DIRECTIONS.indexOf(direction);

/** @param {string} direction */
export const opposite = (direction) => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % DIRECTIONS.length];

/** The directions of a cell's sides. @param {{hex: string}} maze */
export function sidesOf({ hex }) {
  return DIRECTIONS.filter((direction) => {
    const [across, down] = STEPS[direction];
    return hex ? (hex.endsWith('rows') ? across : down) : !(across && down);
  });
}

/** @param {Maze} maze @returns {Spot} */
export function extentOf({ width, height, hex }) {
  if (!hex) return [width, height];
  return hex.endsWith('rows') ? [width + 0.5, height + 2 * OVERHANG] : [width + 2 * OVERHANG, height + 0.5];
}

/** Whether two cells touch, so that the step between them crosses no link or seam. @param {Maze} maze @param {number} from @param {number} to */
export function areAdjacent(maze, from, to) {
  return Math.abs(maze.column(from) - maze.column(to)) <= 1 && Math.abs(maze.row(from) - maze.row(to)) <= 1;
}

/** @param {Maze} maze @param {number} cell */
export const centreOfCell = (maze, cell) => centreOf(maze, maze.column(cell), maze.row(cell));

/** @param {{hex: string}} maze @param {number} column @param {number} row @returns {Spot} */
function centreOf({ hex }, column, row) {
  if (!hex) return [column + 0.5, row + 0.5];
  /** @param {number} line */
  const shift = (line) => (Math.abs(line % 2) === Number(hex.startsWith('odd')) ? 1 : 0.5);
  return hex.endsWith('rows') ? [column + shift(row), row + 0.5 + OVERHANG] : [column + 0.5 + OVERHANG, row + shift(column)];
}

/** The column and row under a spot, which may lie outside the maze. @param {Maze} maze @param {number} x @param {number} y @returns {Spot} */
export function placeAt(maze, x, y) {
  if (!maze.hex) return [Math.floor(x), Math.floor(y)];
  /** @param {Spot} place */
  const distance = (place) => Math.hypot(...centreOf(maze, ...place).map((along, axis) => along - [x, y][axis]));
  const near = [-1, 0].flatMap((across) => [-1, 0].map((down) => /** @type {Spot} */ ([Math.floor(x) + across, Math.floor(y) + down])));
  near.push([Math.floor(x) + 1, Math.floor(y)], [Math.floor(x), Math.floor(y) + 1]);
  return near.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

/** From a cell's centre to that of its neighbour. @param {{hex: string}} maze @param {string} direction @returns {Spot} */
export function stepOf({ hex }, direction) {
  const [across, down] = STEPS[direction];
  if (!hex || !(across && down)) return [across, down];
  return hex.endsWith('rows') ? [across / 2, down] : [across, down / 2];
}

/** The ends of a side, from its cell's centre. @param {{hex: string}} maze @param {string} direction @returns {[Spot, Spot]} */
export function endsOf(maze, direction) {
  const [across, down] = stepOf(maze, direction);
  if (!maze.hex) return [[(across + down) / 2, (down - across) / 2], [(across - down) / 2, (down + across) / 2]];
  // A corner is the middle of the three centres around it.
  const sides = sidesOf(maze);
  const [before, after] = [5, 1].map((turn) => stepOf(maze, sides[(sides.indexOf(direction) + turn) % sides.length]));
  return [[(across + before[0]) / 3, (down + before[1]) / 3], [(across + after[0]) / 3, (down + after[1]) / 3]];
}

/** The cell across a side, or -1. @param {Maze} maze @param {number} cell @param {string} direction */
export function neighbourOf(maze, cell, direction) {
  if (!maze.hex && !maze.wrap) return maze.cellAt(maze.column(cell) + STEPS[direction][0], maze.row(cell) + STEPS[direction][1]);
  const [[x, y], [across, down]] = [centreOfCell(maze, cell), stepOf(maze, direction)];
  const [column, row] = placeAt(maze, x + across, y + down);
  return maze.cellAt(
    ['x', 'both'].includes(maze.wrap) ? (column + maze.width) % maze.width : column,
    ['y', 'both'].includes(maze.wrap) ? (row + maze.height) % maze.height : row,
  );
}

/** The side of a cell across which another lies, if any. @param {Maze} maze @param {number} cell @param {number} other */
export function sideBetween(maze, cell, other) {
  return sidesOf(maze).find((side) => neighbourOf(maze, cell, side) === other);
}

/** The side of a cell whose middle is near a spot, if any. @param {Maze} maze @param {number} cell @param {number} x @param {number} y */
export function sideNear(maze, cell, x, y) {
  const [centreX, centreY] = centreOfCell(maze, cell);
  return sidesOf(maze).find((side) => {
    const [across, down] = stepOf(maze, side);
    return Math.hypot(centreX + across / 2 - x, centreY + down / 2 - y) < (maze.hex ? 0.24 : 0.33);
  });
}

/** @param {Maze} maze @param {number} cell @param {string} side */
export function hasThinWall(maze, cell, side) {
  return Boolean(maze.walls[cell] & bitOf(side) || maze.walls[neighbourOf(maze, cell, side)] & bitOf(opposite(side)));
}
