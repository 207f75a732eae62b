import { byId, element } from '../dom.js';
import { titleOf } from '../search/algorithms.js';

/** @import { Reply } from '../api/types.js' */
/** @typedef {{asked: string, reply: Reply, blamesOneWays?: boolean, budgetAdvice?: string}} Outcome */
/** @typedef {{title: string, of: (reply: Reply) => number | undefined, format: (value: number) => string}} Measure */
/** @typedef {{id: string, title: string, value?: number, format: Measure['format']}} Figure */
/** @typedef {{verdict: HTMLElement, remarks: unknown[], figures: Figure[]}} Summary Remarks that are empty are left out. */

const { format: decimal } = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const { format: rounded } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** @param {number} cost */
const costText = (cost) => (cost < 1 ? rounded(cost) : decimal(cost));
/** @param {number} micros */
const timeText = (micros) => (micros < 1000 ? `${rounded(micros)} µs` : `${rounded(micros / 1000)} ms`);

/** @type {Measure[]} */
const MEASURES = [
  { title: 'Cost', of: (reply) => reply.cost, format: costText },
  { title: 'Steps', of: (reply) => (reply.cost === undefined ? undefined : reply.actions?.length), format: decimal },
  { title: 'Expanded', of: (reply) => reply.stats?.expanded, format: decimal },
  { title: 'Frontier', of: (reply) => reply.stats?.maxFrontier, format: decimal },
  { title: 'Time', of: (reply) => reply.stats?.elapsedMicros, format: timeText },
];

/** @param {Outcome} outcome */
function nameOf({ asked, reply: { algorithm = asked } }) {
  return algorithm === asked ? titleOf(asked) : `${titleOf(asked)}: ${titleOf(algorithm)}`;
}

/** @param {Reply} reply */
function verdictOf(reply) {
  const thing = reply.problem === 'path' ? 'path' : 'tour';
  const verdict = {
    found: reply.optimal ? `Least-cost ${thing}` : `A ${thing}, maybe not the cheapest`,
    unreachable: `No ${thing} exists`,
    cutoff: `No ${thing} within the depth limit`,
    over_budget: `Ran out of ${reply.budget}`,
    error: 'Could not run',
  }[reply.status];
  return reply.partial ? `${verdict}; this comes closest` : verdict;
}

/** @param {Outcome} outcome */
function remarksOn({ reply: { status, budget, lowerBound, optimal, traceTruncated, unreachableGoals }, blamesOneWays, budgetAdvice }) {
  const usualAdvice = budget === 'expansions' ? 'set a higher limit on expansions' : 'try a faster algorithm, or a smaller problem';
  return [
    ...(unreachableGoals?.length ? ['the crossed goals are out of reach'] : []),
    ...(blamesOneWays ? ['the one-way tiles are the cause: without them there is a way'] : []),
    ...(status === 'over_budget' ? [budgetAdvice ?? usualAdvice] : []),
    ...(lowerBound && !optimal ? [`no tour costs under ${costText(lowerBound)}`] : []),
    ...(traceTruncated ? ['only the first expansions are drawn'] : []),
  ];
}

/** @param {Reply} reply */
function badge(reply) {
  const tone = reply.status !== 'found' ? 'bad' : reply.optimal ? 'good' : 'fair';
  return element('span', { className: `verdict ${tone}` }, verdictOf(reply));
}

/** The heading of one board among several. @param {Outcome} outcome */
export function captionOf(outcome) {
  const { status, cost = 0, optimal } = outcome.reply;
  const verdict = badge(outcome.reply);
  if (status === 'found') verdict.textContent = `cost ${costText(cost)}${optimal ? ', proved least' : ''}`;
  return [element('strong', {}, nameOf(outcome)), verdict];
}

/** @param {Outcome[]} outcomes @param {boolean} compares */
export function showResults(outcomes, compares) {
  show(compares ? [table(outcomes)] : outcomes.flatMap(summaryOf));
}

/** @param {Summary} parts */
export function showSummary(parts) {
  show(summary(parts));
}

export function showSearching() {
  show([element('p', { role: 'status', className: 'verdict searching' }, 'Searching…')], true);
}

/** @param {string} text */
export function showHint(text) {
  show([element('p', { role: 'status', className: 'verdict' }, text)]);
}

/** @param {HTMLElement} box */
export function showFailure(box) {
  show([box]);
}

/** @param {HTMLElement[]} content */
function show(content, isBusy = false) {
  const results = byId('results', HTMLElement);
  results.replaceChildren(...content);
  results.ariaBusy = String(isBusy);
}

/** @param {Outcome} outcome */
function summaryOf(outcome) {
  const figures = MEASURES.map(({ title, of, format }) => ({ id: title.toLowerCase(), title, value: of(outcome.reply), format }));
  return summary({ verdict: badge(outcome.reply), remarks: [nameOf(outcome), ...remarksOn(outcome)], figures });
}

/** @param {Summary} parts */
function summary({ verdict, remarks, figures }) {
  const entries = figures.map(({ id, title, value, format }) =>
    element('div', {}, element('dt', {}, title), element('dd', { id }, value === undefined ? '–' : format(value))),
  );
  return [element('p', { role: 'status' }, verdict, element('small', {}, remarks.filter(Boolean).join(' · '))), element('dl', {}, ...entries)];
}

/** @param {Outcome[]} outcomes */
function table(outcomes) {
  const titles = ['Algorithm', ...MEASURES.map(({ title }) => title)];
  const head = element('tr', {}, ...titles.map((title) => element('th', { scope: 'col' }, title)));
  const replies = outcomes.map(({ reply }) => reply);
  const rows = outcomes.map((outcome) => {
    const { error } = outcome.reply;
    const cells = error
      ? [element('td', { colSpan: MEASURES.length, className: 'refusal' }, error.summary ?? error.detail)]
      : MEASURES.map((measure) => measureCell(measure, outcome.reply, replies));
    const remarks = remarksOn(outcome).map((remark) => element('small', {}, remark));
    return element('tr', {}, element('th', { scope: 'row' }, nameOf(outcome), ...remarks), ...cells);
  });
  return element('table', { ariaLabel: 'Comparison' }, element('thead', {}, head), element('tbody', {}, ...rows));
}

/** A figure over a bar. The least among those that found a way stands out. @param {Measure} measure @param {Reply} reply @param {Reply[]} all */
function measureCell({ of, format }, reply, all) {
  const value = of(reply);
  if (value === undefined) return element('td', {}, '–');
  const least = Math.min(...all.filter(({ status }) => status === 'found').map((other) => of(other) ?? Infinity));
  const most = Math.max(...all.map((other) => of(other) ?? 0));
  const isBest = reply.status === 'found' && format(value) === format(least);
  const cell = element('td', { className: isBest ? 'bar best' : 'bar' }, format(value));
  cell.style.setProperty('--share', String(most ? value / most : 0));
  return cell;
}
