// Edits a fleet. A robot is a start, with the goal and the entry of `maze.robots` that have the same index.

/** @import { Action } from '../maze/editor.js' */
/** @import { Maze } from '../maze/maze.js' */

/** @typedef {{cell: number, dwell: number}} Stop */
/** @typedef {{stops: Stop[], heading?: string}} Robot */
/** @typedef {{cells: number[], fromTick: number, untilTick: number}} Closure */

const USUAL_DWELL = 2;
const USUAL_CLOSURE_TICKS = 20;

/** The entry to change, which is added if the robot had none. @param {Maze} maze @param {number} index */
export function robotOf(maze, index) {
  while (maze.robots.length <= index) maze.robots.push({ stops: [] });
  return maze.robots[index];
}

/** Whether a cell is open, or is a shelf with a face. @param {Maze} maze @param {number} cell */
export function canBeServed(maze, cell) {
  return maze.isOpen(cell) || Boolean(maze.tiles[maze.cells[cell]].faces);
}

/** @param {Maze} maze @param {number} index @param {number} cell */
export function addStop(maze, index, cell) {
  robotOf(maze, index).stops.push({ cell, dwell: USUAL_DWELL });
}

/** The open cells of one drag become one closure. @param {Maze} maze @param {number} from @returns {Action} */
export function drawClosure(maze, from) {
  const others = maze.closures;
  /** @type {Set<number>} */
  const cells = new Set();
  /** @param {number} cell */
  const enter = (cell) => {
    if (!maze.isOpen(cell)) return;
    cells.add(cell);
    // A robot needs time to leave, or there is no plan at all.
    const fromTick = maze.starts.some((start) => cells.has(start)) ? USUAL_CLOSURE_TICKS : 0;
    maze.closures = [...others, { cells: [...cells], fromTick, untilTick: fromTick + USUAL_CLOSURE_TICKS }];
  };
  enter(from);
  return { holdsMark: false, enter };
}

/** Removes the stops and closures of a cell, and tells whether it had any. @param {Maze} maze @param {number} cell */
export function eraseStopsAndClosures(maze, cell) {
  const hadAny = maze.robots.some(({ stops }) => stops.some((stop) => stop.cell === cell)) || maze.closures.some(({ cells }) => cells.includes(cell));
  for (const robot of maze.robots) robot.stops = robot.stops.filter((stop) => stop.cell !== cell);
  for (const closure of maze.closures) closure.cells = closure.cells.filter((other) => other !== cell);
  maze.closures = maze.closures.filter(({ cells }) => cells.length);
  return hadAny;
}
