// Mistakes that the page can point to on the board, before it asks the service.

/** @import { Maze } from '../maze/maze.js' */
/** @import { Question } from '../panels/settings.js' */

/** A reason not to search, with the cells at fault. */
export class Mistake extends Error {
  /** @param {string} message @param {number[]} cells */
  constructor(message, cells = []) {
    super(message);
    this.cells = cells;
  }
}

/** @param {Maze} maze @param {Question} question */
export function checkMarks(maze, { fields, algorithms }) {
  const { problem, agentSize = 1, goalRadius = 0, partial = false } = fields;
  if (!algorithms.length) throw new Mistake('Choose at least one algorithm.');
  if (!maze.starts.length) throw new Mistake('There is no start. Place one with the Start tool.');
  if (problem !== 'corners' && !maze.goals.length) throw new Mistake('There is no goal. Place one with the Goal tool.');
  if (problem !== 'path' && maze.starts.length > 1) {
    throw new Mistake('A tour has one start. Erase the others.', maze.starts.slice(1));
  }

  /** @param {string} kind @param {number[]} cells @param {string} remedy */
  const requireRoom = (kind, cells, remedy) => {
    const blocked = cells.filter((cell) => !maze.hasRoom(cell, agentSize));
    if (!blocked.length) return;
    const { x, y } = maze.pointOf(blocked[0]);
    const fault = maze.isOpen(blocked[0]) ? `has no room for an Agent size of ${agentSize}` : 'is on a wall';
    throw new Mistake(`The ${kind} at x ${x}, y ${y} ${fault}. ${remedy}`, blocked);
  };
  requireRoom('start', maze.starts, 'Drag it elsewhere.');
  if (goalRadius > 0 || partial) return;
  if (problem === 'corners') requireRoom('corner', maze.corners(), 'Set a Goal radius to pass near it.');
  else requireRoom('goal', maze.goals, 'Set a Goal radius to stop beside it, or drag it elsewhere.');
}
