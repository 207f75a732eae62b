// Turns the form's text into a graph, and the graph into a request.
import { needsBudget, USUAL_BUDGET } from '../search/algorithms.js';
import { rulesOf } from './exam.js';
import { parseEdges, parseEstimates, parseLoneNodes, parseNames } from './parse.js';
import { parseCorners, parsePositions } from './positions.js';

/** @import { TypedEdge } from './parse.js' */
/** @import { Positions, Spot } from './positions.js' */

/**
 * @typedef {object} Graph
 * @property {string[]} names
 * @property {TypedEdge[]} edges
 * @property {Map<string, number>} estimates
 * @property {string[]} starts
 * @property {string[]} goals
 * @property {Positions} positions of the nodes that a file or a drag has placed
 * @property {Spot[]} corners of the area that was in view at the last drag
 */

/** @param {URLSearchParams} values @returns {Graph} */
export function graphOf(values) {
  /** @param {string} field */
  const text = (field) => values.get(field) ?? '';
  const edges = parseEdges(text('edges'), values.has('directed'));
  const names = new Set([...edges.flatMap(({ from, to }) => [from, to]), ...parseLoneNodes(text('edges'))]);
  const positions = new Map([...parsePositions(text('positions'))].filter(([name]) => names.has(name)));
  return {
    names: [...names],
    edges,
    estimates: parseEstimates(text('h')),
    starts: parseNames(text('start')),
    goals: parseNames(text('goal')),
    positions,
    corners: positions.size ? parseCorners(text('view')) : [],
  };
}

/** Throws the mistakes that the service would name by its own fields. @param {Graph} graph */
export function checkNames({ names, edges, estimates, starts, goals }) {
  if (!edges.length) throw new Error('There are no edges. Type some, or pick an example.');
  const known = new Set(names);
  for (const [role, given] of Object.entries({ start: starts, goal: goals, 'heuristic value': [...estimates.keys()] })) {
    if (!given.length && role !== 'heuristic value') throw new Error(`There is no ${role}. Type the name of a node.`);
    const unknown = given.find((name) => !known.has(name));
    const alike = names.find((name) => name.toLowerCase() === unknown?.toLowerCase());
    if (unknown) throw new Error(`The ${role} names “${unknown}”, which no edge has.${alike ? ` Did you mean “${alike}”?` : ''}`);
  }
  const lacking = names.find((name) => estimates.size && !estimates.has(name) && !goals.includes(name));
  if (lacking) throw new Error(`“${lacking}” has no heuristic value. Give one for every node but the goals, or for none.`);
}

/** @param {Graph} graph @param {URLSearchParams} values */
export function requestOf({ names, edges, estimates, starts, goals }, values) {
  const directed = edges.some(({ isDirected }) => isDirected);
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const listed = new Set([...estimates.keys(), ...names.filter((name) => !joined.has(name))]);
  const algorithm = values.get('algorithm') ?? '';
  /** @param {string} field */
  const number = (field) => (values.has(field) ? Number(values.get(field)) : undefined);
  return {
    algorithm,
    ...rulesOf(values),
    heuristicWeight: number('heuristicWeight'),
    depthLimit: number('depthLimit'),
    maxExpansions: needsBudget(algorithm) ? USUAL_BUDGET : undefined,
    includeSteps: true,
    starts,
    goals,
    directed,
    edges: edges.flatMap(({ from, to, cost, isDirected }) =>
      directed && !isDirected ? [{ from, to, cost }, { from: to, to: from, cost }] : [{ from, to, cost }],
    ),
    nodes: listed.size ? Array.from(listed, (name) => ({ name, h: estimates.get(name) })) : undefined,
  };
}
