// What the recorded steps of a search say about each node at a moment of the replay.

/** @import { Step } from '../api/types.js' */

/** @typedef {{g: number, h?: number, f?: number, isWaiting: boolean}} NodeState */

/** A step lists no more of its frontier than this. */
export const MAX_LISTED_FRONTIER = 50;

export const { format: numberText } = new Intl.NumberFormat('en', { maximumFractionDigits: 3, useGrouping: false });

/**
 * The nodes that the first steps have met. A step lists only the front of a long frontier, so a node that was seen
 * waiting counts as waiting until it is expanded, or a new round of iterative deepening begins.
 * @template Node, Key
 * @param {Step<Node>[]} steps
 * @param {number} count
 * @param {(node: Node) => Key} keyOf
 * @returns {Map<Key, NodeState>}
 */
export function statesAfter(steps, count, keyOf) {
  /** @type {Map<Key, NodeState>} */
  const states = new Map();
  const weight = weightIn(steps);
  for (const [index, { node, g, h, f, frontier = [] }] of steps.slice(0, count).entries()) {
    if (beginsRound(steps, index)) states.clear();
    states.set(keyOf(node), { g, h, f, isWaiting: false });
    // Of a node's entries, the first to leave counts. Berkeley's search also keeps those of nodes that it has expanded.
    for (const next of frontier.toReversed()) {
      const known = states.get(keyOf(next.node));
      if (known && !known.isWaiting && known.g <= next.g) continue;
      const sum = f === undefined || next.h === undefined ? undefined : next.g + weight * next.h;
      states.set(keyOf(next.node), { g: next.g, h: next.h, f: sum, isWaiting: true });
    }
  }
  return states;
}

/** Whether the search starts again at this step, with a new limit. @param {Step<unknown>[]} steps @param {number} index */
export function beginsRound(steps, index) {
  return steps[index].parent === undefined && steps[index].limit !== steps[index - 1]?.limit;
}

/** The weight of the heuristic, as f = g + weight × h shows it. @param {Step<unknown>[]} steps */
export function weightIn(steps) {
  const { g = 0, h = 1, f = 1 } = steps.find((step) => step.h && step.f !== undefined) ?? {};
  return (f - g) / h;
}

/** @param {{g?: number, h?: number, f?: number}} state */
export function valuesText({ g, h, f }) {
  const known = Object.entries({ g, h, f }).flatMap(([name, value]) => (value === undefined ? [] : `${name} ${numberText(value)}`));
  return known.join(', ');
}
