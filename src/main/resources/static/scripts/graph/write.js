// Writes a graph that the service has read as the text of the form, where it can be edited like a typed one.
import { EDGE_LENGTH, medianLength, positionsText } from './positions.js';

/** @import { GraphFields } from '../api/types.js' */
/** @import { Positions } from './positions.js' */

/** The text has an edge on each line, so a name cannot hold a line break. @param {string} name */
const oneLine = (name) => name.normalize().replace(/[\n\r\u2028\u2029]+/gu, ' ');

/** @param {string} name */
const quoted = (name) => `"${oneLine(name).replaceAll('"', '""')}"`;

/** @param {string} name */
const typed = (name) => (/^[\p{L}\d_]+$/u.test(name) ? name : quoted(name));

/** The start is the first node, and the goal is one that is the most steps from it. @param {GraphFields} graph */
export function valuesOf({ directed, edges = [], nodes = [] }) {
  if (!edges.length) throw new Error('That graph has no edges.');
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const edgeLines = edges.map(({ from, to, cost = 1 }) => `${typed(from)} ${directed ? '->' : '-'} ${typed(to)} ${cost}`);
  const loneNodes = nodes.flatMap(({ name }) => (joined.has(name) ? [] : quoted(name)));
  return new URLSearchParams({
    edges: [...edgeLines, ...loneNodes].join('\n'),
    h: nodes.flatMap(({ name, h }) => (h === undefined ? [] : `${typed(name)} ${h}`)).join('\n'),
    start: typed(edges[0].from),
    goal: typed(farthestFrom(edges[0].from, { directed, edges })),
    positions: positionsText(scaledPositions({ edges, nodes })),
  });
}

/** A file's coordinates are in any unit, and its y points up, as on a map. @param {Required<Omit<GraphFields, 'directed'>>} graph @returns {Positions} */
function scaledPositions({ edges, nodes }) {
  /** @type {Positions} */
  const given = new Map(nodes.flatMap(({ name, x, y }) => (x === undefined || y === undefined ? [] : [[name, [x, y]]])));
  const scale = EDGE_LENGTH / medianLength(edges, given);
  if (scale === Infinity) return new Map();
  const [[left, top]] = given.values();
  return new Map(Array.from(given, ([name, [x, y]]) => [oneLine(name), [(x - left) * scale, (top - y) * scale]]));
}

/** @param {string} start @param {Required<Omit<GraphFields, 'nodes'>>} graph */
function farthestFrom(start, { directed, edges }) {
  /** @type {Map<string, string[]>} */
  const successors = new Map(edges.flatMap(({ from, to }) => [[from, []], [to, []]]));
  for (const { from, to } of edges) {
    successors.get(from)?.push(to);
    if (!directed) successors.get(to)?.push(from);
  }
  // A Set's iterator also yields what is added while it runs, which makes this a breadth-first search.
  const reached = new Set([start]);
  for (const name of reached) for (const next of successors.get(name) ?? []) reached.add(next);
  return [...reached][reached.size - 1];
}
