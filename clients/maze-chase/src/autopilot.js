// Flies a tour of the flowers, and asks for a new one when a spider gets in the way or the gate opens or shuts.

import { distance, holds, same } from './cells.js';
import { isShut } from './gate.js';
import { cellsOf } from './levels.js';
import { isOpen } from './rules.js';

/**
 * @import {Direction, Point} from './cells.js'
 * @import {KeptMaze, Reply} from '../../javascript/mazeway.js'
 * @import {Round} from './rules.js'
 * @typedef {{from: Point, to: Point, direction: Direction}} Leg
 */

const LOOKAHEAD = 3;

export class Autopilot {
  /** @type {Leg[]} */
  #legs = [];
  #plannedWithGateShut = false;

  /** The cells that it means to fly through. */
  get route() {
    return this.#legs.map((leg) => leg.to);
  }

  /**
   * @param {KeptMaze} maze
   * @param {Round} round
   * @param {AbortSignal} [signal]
   * @returns {Promise<Direction | undefined>} nothing when the bee is cornered
   */
  async nextMove(maze, round, signal) {
    const start = round.bee.at;
    if (this.#legs.length > 0 && same(this.#legs[0].to, start)) {
      this.#legs.shift();
    }
    const danger = await dangerousCells(maze, round, signal);
    const onCourse = this.#legs.length > 0 && same(this.#legs[0].from, start);
    const shut = isShut(round.gate);
    const outdated = !onCourse || shut !== this.#plannedWithGateShut;
    if (outdated || this.route.slice(0, LOOKAHEAD).some((cell) => holds(danger, cell))) {
      this.#legs = legsOf(await plan(maze, { round, blocked: danger }, signal));
      this.#plannedWithGateShut = shut;
    }
    return this.#legs[0]?.direction;
  }
}

/**
 * A tour of the flowers that no spider guards, or else a flight from the spiders.
 * @param {KeptMaze} maze
 * @param {{round: Round, blocked: Point[]}} scene
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
async function plan(maze, { round, blocked }, signal) {
  const start = round.bee.at;
  const tour = await maze.search({ problem: 'tour', start, goals: round.flowers, blocked, partial: true }, signal);
  return tour.actions?.length ? tour : maze.search({ start, goal: refuge(round), blocked, partial: true }, signal);
}

/**
 * The cells that a spider can reach as soon as the bee. A spider's step may be nearly over, so it gets one for free.
 * @type {(maze: KeptMaze, round: Round, signal?: AbortSignal) => Promise<Point[]>}
 */
async function dangerousCells(maze, round, signal) {
  const { bee, spiders, level, shyTicks } = round;
  if (spiders.length === 0) {
    return [];
  }
  const at = [...'.~*HBS='].flatMap((symbol) => cellsOf(level, symbol)).filter((cell) => isOpen(round, cell));
  const { costs } = await maze.matrix({ from: [bee.at, ...spiders.map((spider) => spider.to)], to: at }, signal);
  const [ours, ...theirs] = costs;
  return at.filter((_, cell) => ours[cell] >= shyTicks && theirs.some((steps) => (steps[cell] - 1) / level.spiderPace <= ours[cell]));
}

/** @type {(round: Round) => Point} */
function refuge({ level, spiders }) {
  /** @type {(cell: Point) => number} */
  const safety = (cell) => Math.min(...spiders.map((spider) => distance(spider.at, cell)));
  return cellsOf(level, '*').reduce((best, cell) => (safety(cell) > safety(best) ? cell : best));
}

/** @type {(reply: Reply) => Leg[]} */
const legsOf = ({ actions = [], path = [] }) =>
  actions.map((action, step) => ({
    from: path[step],
    to: path[step + 1],
    direction: /** @type {Direction} */ (action),
  }));
