// Translates the wording of an exam into the fields of a request.
import { supports } from '../search/algorithms.js';

/** @typedef {Partial<Record<'repeatedStates' | 'successorOrder' | 'convention' | 'tieBreak', string>>} Rules */

/** The others order their frontier by cost or by the heuristic, and always test the goal as a node leaves it. @param {string} algorithm */
export const isOrderedByDepth = (algorithm) => ['bfs', 'dfs', 'dls', 'ids'].includes(algorithm);

/**
 * Whoever chooses an order of successors is following an exam, so the choices left open are made as the usual key makes them.
 * @param {URLSearchParams} values the form's fields that apply to its algorithm
 * @returns {Rules}
 */
export function rulesOf(values) {
  const { algorithm, repeatedStates, successorOrder, convention, tieBreak } = Object.fromEntries(values);
  const testsOnRemoval = !repeatedStates && (convention ? convention === 'berkeley' : Boolean(successorOrder));
  const hasConventions = supports(algorithm, 'convention');
  const breaksTiesByName = successorOrder === 'name' && supports(algorithm, 'tieBreak') && !isOrderedByDepth(algorithm);
  return {
    // With a depth limit, only tree search tests the goal as a node leaves the frontier.
    repeatedStates: testsOnRemoval && !hasConventions && isOrderedByDepth(algorithm) ? 'skip_ancestors' : repeatedStates,
    successorOrder,
    convention: testsOnRemoval && hasConventions ? 'berkeley' : undefined,
    tieBreak: tieBreak ?? (breaksTiesByName ? 'name' : undefined),
  };
}

/** The rules in words, to compare with those of the exam. @param {string} algorithm @param {Rules} rules */
export function rulesText(algorithm, { repeatedStates, successorOrder, convention, tieBreak }) {
  if (!supports(algorithm, 'repeatedStates')) return '';
  const testsOnGeneration = isOrderedByDepth(algorithm) && !repeatedStates && !convention;
  const isLastFirst = isOrderedByDepth(algorithm) && algorithm !== 'bfs' && !successorOrder && !tieBreak;
  return [
    `The goal is tested when a node ${testsOnGeneration ? 'is generated' : 'leaves the frontier'}.`,
    convention && 'No state is expanded twice.',
    repeatedStates === 'allow' && 'Every successor is added, so a cycle can keep the search from ending.',
    repeatedStates === 'skip_ancestors' && 'Only the states on the current path are skipped.',
    isLastFirst && 'The successor that is listed last is explored first.',
    tieBreak === 'name' && 'Ties are broken alphabetically.',
  ].filter(Boolean).join(' ');
}
