// A fleet in the playground is the maze's starts and goals, paired in their order.
import { fieldsOf } from '../maze/fields.js';
import { Mistake } from '../search/checks.js';
import { fleetFieldsOf } from './fields.js';
import { canBeServed } from './robots.js';

/** @import { Maze } from '../maze/maze.js' */
/** @import { Fields } from '../panels/settings.js' */

/** Whether the service assigns the goals. Such a squad makes no stops, and serves no shelves. @param {Fields} fields */
export const isSquad = ({ squad }) => squad === 'any' || squad === 'gather';

/** @param {Maze} maze @param {Fields} fields */
export function fleetRequest(maze, fields) {
  const { squad, apart, effort, turnTicks, tickCost } = fields;
  const { starts, goals, ...cells } = fieldsOf(maze);
  const { robots = [], closures } = fleetFieldsOf(maze);
  return {
    partial: true,
    atGoal: squad === 'station' ? 'leave' : undefined,
    following: apart ? false : undefined,
    effort,
    turnTicks,
    tickCost,
    gatherAt: squad === 'gather' ? goals[0] : undefined,
    goals: squad === 'any' ? goals : undefined,
    closures,
    ...cells,
    agents: starts.map((start, index) => ({
      start,
      heading: maze.hex ? undefined : robots[index]?.heading,
      ...(!isSquad(fields) && { stops: robots[index]?.stops, goal: goals[squad ? 0 : index] }),
    })),
  };
}

/** @param {Maze} maze @param {Fields} fields */
export function checkFleet(maze, fields) {
  const [{ starts, goals }, { squad }] = [maze, fields];
  if (!starts.length || !goals.length) {
    throw Object.assign(new Mistake('Place a start and a goal for each robot, or scatter some robots.'), { isHint: true });
  }
  const stops = maze.robots.flatMap((robot) => robot.stops.map(({ cell }) => cell));
  const walled = isSquad(fields) ? goals.filter((cell) => !maze.isOpen(cell)) : [...goals, ...stops].filter((cell) => !canBeServed(maze, cell));
  if (walled.length) {
    const rule = isSquad(fields) ? 'With this choice of Goals, a goal must be on the floor.' : 'A goal or a stop must be on the floor or on a shelf.';
    throw new Mistake(`${rule} Move or erase the crossed ones.`, walled);
  }
  if (starts.length > goals.length && (!squad || squad === 'any')) {
    throw new Mistake('The crossed starts have no goal yet. Place one for each with the Goal tool.', starts.slice(goals.length));
  }
  if (goals.length > starts.length && !squad) {
    throw new Mistake('The crossed goals have no start yet. Place one for each with the Start tool.', goals.slice(starts.length));
  }
}
