import { EXAMPLES } from './examples.js';
import { parseEdges } from './parse.js';
import { EDGE_LENGTH } from './positions.js';

/** @import * as Force from 'd3-force' */
/** @import { Edge } from './parse.js' */
/** @import { Positions } from './positions.js' */
/** @import { Graph } from './question.js' */

/** @typedef {Force.SimulationNodeDatum & {name: string}} Placed */

const TICKS = 300;
/** A layout of more would hold up typing. */
const MAX_NODES = 200;
const MAX_EDGES = 1000;
/** Romania keeps its map through a few edits, while a small example must match edge for edge. */
const LEAST_SHARE_OF_EXAMPLE = 0.85;

// These are no modules. Each adds to the global d3, and needs those before it.
for (const name of ['d3-dispatch', 'd3-quadtree', 'd3-timer', 'd3-force']) await import(`../../webjars/${name}/dist/${name}.min.js`);
const d3 = /** @type {typeof Force} */ (Reflect.get(globalThis, 'd3'));

/** The same for all edges between two nodes. @param {Edge} edge */
export const pairOf = ({ from, to }) => (from < to ? `${from}\n${to}` : `${to}\n${from}`);

/**
 * Nodes stay where they were put. The others are laid out by forces, from left to right, or left out if the graph is too large.
 * @param {Graph} graph
 * @returns {Positions}
 */
export function layOut({ names, edges, positions }) {
  const isSmall = names.length <= MAX_NODES && edges.length <= MAX_EDGES;
  const given = positions.size || !isSmall ? positions : examplePositions(edges);
  if (!isSmall || names.every((name) => given.has(name))) return given;

  /** @type {Placed[]} */
  const nodes = names.map((name, index) => {
    const [fx, fy] = given.get(name) ?? [];
    return { name, fx, fy, x: (index * EDGE_LENGTH) / 3, y: EDGE_LENGTH * Math.sin(2 * index) };
  });
  const links = edges.filter(({ from, to }) => from !== to).map(({ from, to }) => ({ source: from, target: to }));
  const [centreX, centreY] = [0, 1].map((axis) => [...given.values()].reduce((sum, spot) => sum + spot[axis] / given.size, 0));
  d3.forceSimulation(nodes)
    .force('edges', d3.forceLink(links).id((node) => /** @type {Placed} */ (node).name).distance(EDGE_LENGTH))
    .force('repulsion', d3.forceManyBody().strength(-900))
    .force('x', d3.forceX(centreX).strength(0.02))
    .force('y', d3.forceY(centreY).strength(0.1))
    .stop()
    .tick(TICKS);
  return new Map(nodes.map(({ name, x = 0, y = 0 }) => [name, [Math.round(x), Math.round(y)]]));
}

/** Those of the example that joins nearly the same pairs of nodes, if there is one. @param {Edge[]} edges @returns {Positions} */
function examplePositions(edges) {
  const pairs = new Set(edges.map(pairOf));
  const names = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const example = EXAMPLES.find(({ values }) => {
    const own = parseEdges(values.edges, false).map(pairOf);
    return own.filter((pair) => pairs.has(pair)).length >= LEAST_SHARE_OF_EXAMPLE * new Set([...own, ...pairs]).size;
  });
  return new Map(Object.entries(example?.positions ?? {}).filter(([name]) => names.has(name)));
}
