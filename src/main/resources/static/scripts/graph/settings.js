import { byId, filledFields, showWhen } from '../dom.js';
import { ALGORITHMS, supports } from '../search/algorithms.js';
import { isOrderedByDepth, rulesOf, rulesText } from './exam.js';

/** The field `convention` is asked as the question that it decides for the algorithm. */
const GOAL_TEST = { label: 'Goal test', berkeley: 'When expanded', textbook: 'When generated' };
const REOPENING = { label: 'Expanded nodes', berkeley: 'Stay closed', textbook: 'May be reopened' };

const algorithm = byId('algorithm', HTMLSelectElement);
algorithm.append(...ALGORITHMS.map(({ name, title }) => new Option(title, name, name === 'astar', name === 'astar')));

/** Offers the algorithms that show their steps, and returns the fields that apply to the chosen one. @param {HTMLFormElement} form */
export function applyingFields(form) {
  for (const option of algorithm.options) option.hidden = option.disabled = !supports(option.value, 'includeSteps');
  if (!supports(algorithm.value, 'includeSteps')) algorithm.value = 'astar';
  const name = algorithm.value;
  showWhen({
    repeatedStates: supports(name, 'repeatedStates'),
    tieBreak: supports(name, 'tieBreak'),
    heuristicWeight: supports(name, 'heuristicWeight'),
    limited: name === 'dls',
  });
  showWhen({ convention: supports(name, 'repeatedStates') && !filledFields(form).has('repeatedStates') });
  for (const [part, text] of Object.entries(isOrderedByDepth(name) ? GOAL_TEST : REOPENING)) {
    byId(`convention-${part}`, HTMLElement).textContent = text;
  }
  const values = filledFields(form);
  byId('graph-description', HTMLElement).textContent = ALGORITHMS.find((each) => each.name === name)?.description ?? '';
  byId('rules', HTMLElement).textContent = rulesText(name, rulesOf(values));
  return values;
}
