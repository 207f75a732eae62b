// Arithmetic on the cells of a grid.

/**
 * @typedef {import('./mazeway.js').Point} Point
 * @typedef {'North' | 'South' | 'East' | 'West'} Direction
 */

/** @type {Record<Direction, Point>} */
export const STEPS = {
  North: { x: 0, y: -1 },
  South: { x: 0, y: 1 },
  East: { x: 1, y: 0 },
  West: { x: -1, y: 0 },
};

/** @type {(cell: Point, direction: Direction, steps?: number) => Point} */
export const ahead = (cell, direction, steps = 1) => ({
  x: cell.x + STEPS[direction].x * steps,
  y: cell.y + STEPS[direction].y * steps,
});

/** @type {(cell: Point) => Point[]} */
export const neighbours = (cell) => Object.values(STEPS).map((step) => ({ x: cell.x + step.x, y: cell.y + step.y }));

/** @type {(a: Point, b: Point) => boolean} */
export const same = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(cells: Point[], cell: Point) => boolean} */
export const holds = (cells, cell) => cells.some((other) => same(other, cell));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
