// The gardens: # hedge, ~ water, * flower, H honey, = the gate, B the bee, S a spider's web.
// A row that is open at both ends is a tunnel. A gate stands between two junctions, so shutting it makes no dead end.

/**
 * @import {Maze, Point} from '../../javascript/mazeway.js'
 * @typedef {{name: string, spiderPace: number, rows: string[]}} Level the pace is a share of the bee's
 */

export const WIDTH = 15;
export const HEIGHT = 13;

/** Spiders wade through water, and the autopilot, which shares their maze, prefers dry land too. */
export const WATER_COST = 3;

/** @type {Level[]} */
export const LEVELS = [
  {
    name: 'The lily pond',
    spiderPace: 0.5,
    rows: [
      '###############',
      '#S.*.*.*#*.*.S#',
      '#.###.#.#.###.#',
      '#*#H.*#*.*.*#*#',
      '#.#.###.###.#.#',
      '.*.*.*~~~*.*.*.',
      '#.###.~~~.###.#',
      '#*.*#*~~~*#*.*#',
      '#.#.#.###.#.#.#',
      '#*#*.*.*.*.*#*#',
      '#.#####=###.#.#',
      '#*.*.*.B.*.*.H#',
      '###############',
    ],
  },
  {
    name: 'Two pools',
    spiderPace: 0.55,
    rows: [
      '###############',
      '#S.*.*#H.*.*.S#',
      '#.###.#.#####.#',
      '#*.*#*.*~~~*.*#',
      '###.###.~~~.###',
      '.*.*.*#*~~~*.*.',
      '#.###.#.###.#.#',
      '#*#H.*=B.*#*#*#',
      '#.#.#####.#.#.#',
      '#*.*~~~*#*.*.*#',
      '#.#.~~~.#.###.#',
      '#*.*~~~*.*.*.S#',
      '###############',
    ],
  },
  {
    name: 'The knot garden',
    spiderPace: 0.5,
    rows: [
      '###############',
      '#S.*.*.*.*.*.S#',
      '#.#####~#####.#',
      '#*#*.*.*.*.H#*#',
      '#.#.###=###.#.#',
      '#*.*#*.*.*#*~*#',
      '..#.#.#B#.#.#..',
      '#*~*#*.*.*#*.*#',
      '#.#.###.###.#.#',
      '#*#H.*.*.*.*#*#',
      '#.#####~#####.#',
      '#S.*.*.*.*.*.S#',
      '###############',
    ],
  },
];

/** @type {(level: Level, cell: Point) => string} */
export const symbolAt = (level, { x, y }) => level.rows[y]?.[x] ?? '#';

/** @type {(level: Level, symbol: string) => Point[]} */
export const cellsOf = (level, symbol) =>
  level.rows.flatMap((row, y) => [...row].flatMap((found, x) => (found === symbol ? [{ x, y }] : [])));

/** @type {(level: Level, y: number) => boolean} */
export const hasTunnel = (level, y) => symbolAt(level, { x: 0, y }) !== '#';

/** @type {(level: Level) => Maze} */
export const mazeOf = (level) => ({
  layout: level.rows,
  legend: [{ symbol: '~', cost: WATER_COST }, ...[...'*H=BS'].map((symbol) => ({ symbol }))],
  wrap: 'x',
});
