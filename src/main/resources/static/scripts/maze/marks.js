import { bitOf, neighbourOf, opposite, sidesOf } from './shape.js';

/** @import { Maze } from './maze.js' */

/** Gives a maze the start and the goal that it lacks, far apart on connected ground. @param {Maze} maze */
export function addMissingMarks(maze) {
  if (maze.starts.length && maze.goals.length) return;
  const marks = [...maze.starts, ...maze.goals].filter((cell) => maze.isOpen(cell));
  const region = largestRegion(maze, marks.length ? marks : maze.cells.keys());
  if (!maze.starts.length) maze.starts = nearest(maze, region, 0.1, 0.25);
  // In a warehouse, the goals are for the user to pick.
  if (!maze.goals.length && !maze.hasShelves) maze.goals = nearest(maze, region, 0.9, 0.75);
}

/** Replaces the marks by up to so many starts and as many goals, all on different cells of connected ground. @param {Maze} maze @param {number} count */
export function scatterMarks(maze, count) {
  const cells = largestRegion(maze, maze.cells.keys());
  const take = () => cells.splice(Math.floor(Math.random() * cells.length), 1)[0];
  const length = Math.min(count, Math.floor(cells.length / 2));
  maze.starts = Array.from({ length }, take);
  maze.goals = Array.from({ length }, take);
  maze.robots = [];
}

/** @param {Maze} maze @param {Iterable<number>} seeds */
function largestRegion(maze, seeds) {
  const seen = new Uint8Array(maze.cells.length);
  const sides = sidesOf(maze);
  /** @type {Map<number, number[]>} */
  const linked = new Map();
  for (const { from, to } of maze.links.filter(({ oneWay }) => !oneWay)) {
    linked.set(from, [...(linked.get(from) ?? []), to]).set(to, [...(linked.get(to) ?? []), from]);
  }
  /** @type {number[]} */
  let largest = [];
  for (const seed of seeds) {
    if (seen[seed] || !maze.isOpen(seed)) continue;
    /** @type {number[]} */
    const region = [];
    /** @param {number} cell */
    const add = (cell) => {
      if (!maze.isOpen(cell) || seen[cell]) return;
      seen[cell] = 1;
      region.push(cell);
    };
    add(seed);
    for (const cell of region) {
      for (const side of sides) {
        const next = neighbourOf(maze, cell, side);
        if (!(maze.walls[cell] & bitOf(side) || maze.walls[next] & bitOf(opposite(side)))) add(next);
      }
      linked.get(cell)?.forEach(add);
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

/**
 * The unmarked cell nearest a spot given in fractions of the maze's size, as a list that is empty without one.
 * @param {Maze} maze @param {number[]} cells @param {number} across @param {number} down
 */
function nearest(maze, cells, across, down) {
  /** @type {number[]} */
  let best = [];
  let least = Infinity;
  for (const cell of cells) {
    const distance = (maze.column(cell) - across * maze.width) ** 2 + (maze.row(cell) - down * maze.height) ** 2;
    if (distance < least && !maze.marksWith(cell)) [best, least] = [[cell], distance];
  }
  return best;
}
