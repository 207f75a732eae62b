// The spiders' minds: each is one query, and all of them travel in one batch.

import { ahead } from './cells.js';
import { HEIGHT, WIDTH } from './levels.js';
import { MazewayError } from './mazeway.js';

/**
 * @import {Direction} from './cells.js'
 * @import {KeptMaze, Query} from './mazeway.js'
 * @import {Round} from './rules.js'
 */

const AMBUSH_STEPS = 4;

/** @type {(round: Round) => Query} */
const follow = ({ bee }) => ({ goal: bee.at });

/**
 * Goes round the other spiders, and so comes from another side.
 * @type {(round: Round) => Query}
 */
const flank = ({ bee, spiders }) => ({ goal: bee.at, blocked: spiders.map((spider) => spider.to) });

/**
 * Aims ahead of the bee. That may be in a hedge, which `partial` allows.
 * @type {(round: Round) => Query}
 */
function ambush({ bee }) {
  const { x, y } = ahead(bee.at, bee.heading, AMBUSH_STEPS);
  return { goal: { x: Math.min(Math.max(x, 0), WIDTH - 1), y: Math.min(Math.max(y, 0), HEIGHT - 1) } };
}

const TACTICS = [follow, ambush, flank];

/**
 * @param {KeptMaze} maze
 * @param {Round} round
 * @param {AbortSignal} [signal]
 * @returns {Promise<(Direction | undefined)[]>} each spider's next step, if it has one
 */
export async function spiderMoves(maze, round, signal) {
  const queries = round.spiders.map((spider, index) => ({
    start: spider.to,
    ...(round.shyTicks > 0 ? { goal: spider.home } : TACTICS[index % TACTICS.length](round)),
  }));
  const results = await maze.batch({ partial: true, includePath: false, queries }, signal);
  return results.map((result) => {
    if (result.status === 'error') {
      throw new MazewayError(result.error);
    }
    return /** @type {Direction | undefined} */ (result.actions[0]);
  });
}
