// Arithmetic on the cells of a grid whose left and right edges are joined, as `wrap: 'x'` joins them for the service.

import { WIDTH } from './levels.js';

/**
 * @typedef {import('../../javascript/mazeway.js').Point} Point
 * @typedef {'North' | 'South' | 'East' | 'West'} Direction
 */

/** @type {Record<Direction, Point>} */
export const STEPS = {
  North: { x: 0, y: -1 },
  South: { x: 0, y: 1 },
  East: { x: 1, y: 0 },
  West: { x: -1, y: 0 },
};

/** @type {(x: number) => number} */
const wrapped = (x) => x - WIDTH * Math.floor(x / WIDTH);

/**
 * How far `to` lies east of `from`, the shorter way round.
 * @type {(from: Point, to: Point) => number}
 */
const eastward = (from, to) => to.x - from.x - WIDTH * Math.round((to.x - from.x) / WIDTH);

/** @type {(cell: Point, step: Point) => Point} */
const moved = (cell, step) => ({ x: wrapped(cell.x + step.x), y: cell.y + step.y });

/** @type {(cell: Point, direction: Direction) => Point} */
export const ahead = (cell, direction) => moved(cell, STEPS[direction]);

/** @type {(a: Point, b: Point) => boolean} */
export const same = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(cells: Point[], cell: Point) => boolean} */
export const holds = (cells, cell) => cells.some((other) => same(other, cell));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(eastward(a, b), a.y - b.y);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => moved(from, { x: eastward(from, to) * share, y: (to.y - from.y) * share });

/**
 * The same path, running on past the edge where it would jump to the other side.
 * @type {(path: Point[]) => Point[]}
 */
export function unwrapped(path) {
  let last = path[0];
  return path.map((point) => (last = { x: last.x + eastward(last, point), y: point.y }));
}
