// Tells where each robot of a plan is at any moment, and what it is doing.
import { areAdjacent, centreOfCell, DIRECTIONS, stepOf } from '../maze/shape.js';

/** @import { Point } from '../api/types.js' */
/** @import { Maze } from '../maze/maze.js' */
/** @import { Spot } from '../maze/shape.js' */
/** @import { Stop } from './robots.js' */

/** @typedef {{path: Point[], actions: string[], cost?: number, reached?: boolean, visits?: {tick: number}[]}} AgentReply */

/**
 * @typedef {object} FleetReply
 * @property {'found' | 'unsolvable' | 'over_budget'} status
 * @property {string} [budget]
 * @property {boolean} optimal
 * @property {number} [cost]
 * @property {number} [lowerBound]
 * @property {number} [makespan]
 * @property {AgentReply[]} agents
 * @property {number[]} [stuckAgents]
 * @property {number[]} [unreachableAgents]
 * @property {{elapsedMicros: number}} stats
 */

/** @typedef {{trips: Trip[], ticks: number}} Plan */
/** @typedef {'moving' | 'turning' | 'loading' | 'waiting' | 'arrived' | 'left' | 'stuck'} Activity */

/** @param {FleetReply} reply @param {Maze} maze @param {{leaves: boolean, makesStops: boolean}} rules @returns {Plan} */
export function planOf({ agents }, maze, { leaves, makesStops }) {
  const trips = agents.map((agent, index) => {
    const { stops = [], heading } = maze.robots[index] ?? {};
    return new Trip(maze, agent, { stops: makesStops ? stops : [], heading, leaves });
  });
  // The reply's makespan leaves out stuck robots, which may still move aside.
  return { trips, ticks: Math.max(0, ...trips.map(({ actions }) => actions.length)) + Number(leaves) };
}

/** One robot's part of a plan. A moment is a tick with its fraction. */
export class Trip {
  #maze;
  #leaves;
  #angles;

  /** @param {Maze} maze @param {AgentReply} agent @param {{stops: Stop[], heading?: string, leaves: boolean}} asked */
  constructor(maze, { path, actions, cost, reached, visits = [] }, { stops, heading, leaves }) {
    this.#maze = maze;
    this.#leaves = leaves;
    this.#angles = anglesOf(maze, actions, heading);
    this.path = Int32Array.from(path, (point) => maze.cellOf(point));
    this.actions = actions;
    this.cost = cost;
    this.isStuck = reached === false;
    /** A stop that is never served has an infinite tick. */
    this.stops = stops.map((stop, index) => ({ ...stop, tick: visits[index]?.tick ?? Infinity }));
  }

  /** The stop that is being served, or else the next one. @param {number} tick */
  stopAt(tick) {
    return this.stops.find((stop) => tick < stop.tick + stop.dwell);
  }

  /** @param {number} tick @returns {Activity} */
  activityAt(tick) {
    if (tick >= this.actions.length) return this.isStuck ? 'stuck' : this.#leaves && tick > this.actions.length ? 'left' : 'arrived';
    if (this.actions[tick] === 'Turn') return 'turning';
    if (this.actions[tick] !== 'Wait') return 'moving';
    return tick >= (this.stopAt(tick)?.tick ?? Infinity) ? 'loading' : 'waiting';
  }

  /** A slow step is spread evenly over its ticks. @param {number} moment @returns {Spot} */
  spotAt(moment) {
    const [maze, { actions, path }] = [this.#maze, this];
    let begin = Math.min(Math.floor(moment), actions.length);
    let end = Math.min(begin + 1, actions.length);
    while (actions[begin] === 'Continue') begin--;
    while (actions[end] === 'Continue') end++;
    const part = end > begin ? (moment - begin) / (end - begin) : 0;
    const crossesSeam = DIRECTIONS.includes(actions[begin]) && !areAdjacent(maze, path[begin], path[end]);
    const share = crossesSeam ? Math.round(part) : part;
    const [[x1, y1], [x2, y2]] = [path[begin], path[end]].map((cell) => centreOfCell(maze, cell));
    return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
  }

  /** The way that the robot faces, in radians clockwise from the east. @param {number} moment */
  angleAt(moment) {
    const tick = Math.min(Math.floor(moment), this.actions.length);
    const [before, after = before] = this.#angles.subarray(tick, tick + 2);
    return this.actions[tick] === 'Turn' ? before + (after - before) * (moment - tick) : after;
  }
}

/** The angle at each tick. The `Turn` actions before a step share its turn equally. @param {Maze} maze @param {string[]} actions @param {string} [heading] */
function anglesOf(maze, actions, heading) {
  /** @param {string} direction */
  const angleOf = (direction) => Math.atan2(stepOf(maze, direction)[1], stepOf(maze, direction)[0]);
  /** @param {string | undefined} action */
  const isStep = (action) => DIRECTIONS.includes(action ?? '');
  const angles = new Float64Array(actions.length + 1);
  angles[0] = angleOf([heading, ...actions].find(isStep) ?? 'East');
  actions.forEach((action, tick) => {
    angles[tick + 1] = isStep(action) ? angleOf(action) : angles[tick];
    if (action !== 'Turn') return;
    let [step, turns] = [tick, 0];
    for (; step < actions.length && !isStep(actions[step]); step++) turns += Number(actions[step] === 'Turn');
    const rest = step < actions.length ? angleOf(actions[step]) - angles[tick] : 0;
    angles[tick + 1] += Math.atan2(Math.sin(rest), Math.cos(rest)) / turns;
  });
  return angles;
}
