// Reasons why there is no path, which the page can point to on the board.

import { fieldsOf } from '../maze/fields.js';

/** @import { Reply } from '../api/types.js' */
/** @import { Maze } from '../maze/maze.js' */
/** @import { Fields, Question } from '../panels/settings.js' */

/** A reason not to search, with the cells at fault. */
export class Mistake extends Error {
  /** Whether the user has only not begun yet. */
  isHint = false;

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
  if (problem !== 'corners' && !maze.goals.length) {
    throw maze.hasShelves
      ? Object.assign(new Mistake('Nothing is picked yet. Click some shelves, or add them by name.'), { isHint: true })
      : new Mistake('There is no goal. Place one with the Goal tool.');
  }
  if (problem !== 'path' && maze.starts.length > 1) {
    throw new Mistake('A tour has one start. Erase the others.', maze.starts.slice(1));
  }

  /** @param {string} kind @param {number[]} cells @param {string} remedy */
  const requireRoom = (kind, cells, remedy) => {
    const blocked = cells.filter((cell) => !maze.hasRoom(cell, agentSize) && !maze.tiles[maze.cells[cell]].faces);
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

/**
 * Asks whether there would be a way if every tile could be left in any direction.
 * @param {Maze} maze @param {Fields} fields @param {(request: object) => Promise<Reply>} search
 */
export async function areOneWaysTheCause(maze, { problem, returnToStart, diagonal, agentSize, goalRadius, partial }, search) {
  if (!maze.traits().hasOneWays) return false;
  const { goals, legend, ...rest } = fieldsOf(maze);
  const request = {
    ...rest,
    legend: legend?.map((tile) => ({ ...tile, exits: undefined })),
    goals: problem === 'corners' ? undefined : goals,
    problem,
    returnToStart,
    diagonal,
    agentSize,
    goalRadius,
    partial,
    effort: 0,
    firstSteps: 0,
  };
  return search(request).then(({ status }) => status === 'found', () => false);
}
