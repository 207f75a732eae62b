// The spiders' minds. One flow field steers them all, and the service returns only the step of each.

/**
 * @import {Direction} from './cells.js'
 * @import {KeptMaze, Schemas} from '../../javascript/mazeway.js'
 * @import {Round} from './rules.js'
 */

/** Above 1, a far refuge is worth passing the bee for, so a spider does not hide in the nearest dead end. */
const FEAR = 1.2;

/**
 * Each spider is in the others' way, so they come at the bee from different sides.
 * @param {KeptMaze} maze
 * @param {Round} round
 * @param {AbortSignal} [signal]
 * @returns {Promise<(Direction | undefined)[]>} each spider's next step, if it has one
 */
export async function spiderMoves(maze, { bee, spiders, shyTicks }, signal) {
  const at = spiders.map((spider) => spider.to);
  const goals = shyTicks > 0 ? refuges(await maze.distances({ start: bee.at }, signal)) : [bee.at];
  const { actions } = await maze.distances({ goals, blocked: at, at }, signal);
  return actions.map((action) => /** @type {Direction | ''} */ (action) || undefined);
}

/**
 * A flee map. Every cell is a goal, and it costs the more the nearer it is to the bee.
 * @param {Schemas['DistancesReply']} range the costs from the bee
 */
function refuges({ x = 0, y = 0, width = 1, costs }) {
  const farthest = Math.max(...costs);
  return costs.flatMap((cost, index) =>
    cost < 0 ? [] : [{ x: x + (index % width), y: y + Math.floor(index / width), cost: FEAR * (farthest - cost) }],
  );
}
