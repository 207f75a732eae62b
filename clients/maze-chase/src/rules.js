// What one tick does to a round. Nothing here is random or reads a clock, and nothing looks for a path.

import { ahead, between, distance, holds, same } from './cells.js';
import { advanceGate, isShut, newGate } from './gate.js';
import { WATER_COST, cellsOf, symbolAt } from './levels.js';

/**
 * @import {Direction, Point} from './cells.js'
 * @import {Gate} from './gate.js'
 * @import {Level} from './levels.js'
 */

/**
 * @typedef {object} Mover
 * @property {Point} was where it was a tick ago
 * @property {Point} at where it is; a spider is mostly between two cells
 * @property {Direction} heading
 */

/**
 * @typedef {Mover & {from: Point, to: Point, progress: number}} Spider
 * @typedef {{score: number, lives: number}} Tally
 * @typedef {'playing' | 'caught' | 'lost' | 'cleared'} Outcome
 */

/**
 * @typedef {object} Round
 * @property {Level} level
 * @property {Tally} tally
 * @property {Mover} bee
 * @property {Spider[]} spiders
 * @property {Gate} gate
 * @property {Point[]} flowers
 * @property {Point[]} honey
 * @property {number} shyTicks how much longer the spiders are harmless
 */

const LIVES = 3;
const POINTS = { flower: 10, honey: 50 };
const SHY_TICKS = 30;
const REACH = 0.6;

/**
 * @param {Level} level
 * @param {Tally} tally
 * @returns {Round}
 */
export function newRound(level, tally = { score: 0, lives: LIVES }) {
  return { level, tally, flowers: cellsOf(level, '*'), honey: cellsOf(level, 'H'), ...startingPlaces(level) };
}

/**
 * @param {Level} level
 * @returns {Pick<Round, "bee" | "spiders" | "gate" | "shyTicks">}
 */
export function startingPlaces(level) {
  const [start] = cellsOf(level, 'B');
  return {
    bee: { was: start, at: start, heading: 'North' },
    spiders: cellsOf(level, 'S').map((home) => ({
      was: home,
      at: home,
      from: home,
      to: home,
      progress: 1,
      heading: 'South',
    })),
    gate: newGate(level),
    shyTicks: 0,
  };
}

/**
 * @param {Round} round
 * @param {{bee: Direction[], spiders: (Direction | undefined)[]}} moves the bee takes the first of its own that is open
 * @returns {Outcome}
 */
export function advance(round, moves) {
  fly(round, moves.bee);
  round.spiders.forEach((spider, index) => crawl(spider, moves.spiders[index], round.level));
  // The gate moves last, so the next moves are asked for and made with the gate in one state.
  advanceGate(round.gate, [round.bee, ...round.spiders]);
  gather(round);
  if (round.flowers.length === 0) {
    return 'cleared';
  }
  if (round.shyTicks === 0 && round.spiders.some((spider) => meet(spider, round.bee))) {
    round.tally.lives--;
    return round.tally.lives > 0 ? 'caught' : 'lost';
  }
  return 'playing';
}

/** @type {(round: Round, cell: Point) => boolean} */
export const isOpen = ({ level, gate }, cell) => symbolAt(level, cell) !== '#' && !(isShut(gate) && same(cell, gate.cell));

/** @type {(round: Round, wishes: Direction[]) => void} */
function fly(round, wishes) {
  const { bee } = round;
  const open = wishes.find((direction) => isOpen(round, ahead(bee.at, direction)));
  bee.was = bee.at;
  if (open) {
    bee.heading = open;
    bee.at = ahead(bee.at, open);
  }
}

/** @type {(spider: Spider, next: Direction | undefined, level: Level) => void} */
function crawl(spider, next, level) {
  spider.progress += level.spiderPace / (symbolAt(level, spider.to) === '~' ? WATER_COST : 1);
  if (spider.progress > 1 && next) {
    spider.from = spider.to;
    spider.to = ahead(spider.from, next);
    spider.heading = next;
    spider.progress--;
  }
  spider.progress = Math.min(spider.progress, 1);
  spider.was = spider.at;
  spider.at = between(spider.from, spider.to, spider.progress);
}

/** @param {Round} round */
function gather(round) {
  const { at } = round.bee;
  round.shyTicks = Math.max(round.shyTicks - 1, 0);
  if (holds(round.flowers, at)) {
    round.flowers = round.flowers.filter((cell) => !same(cell, at));
    round.tally.score += POINTS.flower;
  }
  if (holds(round.honey, at)) {
    round.honey = round.honey.filter((cell) => !same(cell, at));
    round.tally.score += POINTS.honey;
    round.shyTicks = SHY_TICKS;
  }
}

/**
 * Looks in the middle of the tick too, or two that meet head-on could pass through each other.
 * @type {(a: Mover, b: Mover) => boolean}
 */
const meet = (a, b) =>
  [0.5, 1].some((share) => distance(between(a.was, a.at, share), between(b.was, b.at, share)) < REACH);
