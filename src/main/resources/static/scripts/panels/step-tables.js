import { byId, element } from '../dom.js';
import { MAX_LISTED_FRONTIER, numberText, weightIn } from '../search/steps.js';
import { visitOrderOf } from './visit-order.js';

/** @import { Step } from '../api/types.js' */

/** @typedef {Record<string, string | number | undefined>} Row By the titles of its columns. */

/** The expansions up to the moment of the replay, the frontier at that moment, and in the end the order of visits. */
export class StepTables {
  #container = byId('step-tables', HTMLElement);
  /** @type {HTMLTableRowElement[]} */
  #rows = [];
  /** @type {(Row[] | undefined)[]} */
  #frontiers = [];
  #expansions = element('div', { className: 'rows', tabIndex: 0, role: 'group', ariaLabel: 'Expansions' });
  #heading = element('h3');
  #frontier = element('div', { className: 'rows', tabIndex: 0, role: 'group', ariaLabel: 'Frontier' });
  /** @type {HTMLElement | undefined} */
  #visitOrder;
  #shown = -1;

  /**
   * @template Node
   * @param {{problem?: string, steps?: Step<Node>[], stepsTruncated?: boolean, visited?: Node[][], visitedTruncated?: boolean}} reply
   * @param {(node: Node) => string} nameOf
   */
  load({ problem = 'path', steps = [], stepsTruncated, visited = [], visitedTruncated = false }, nameOf) {
    const table = tableOf(
      steps.map(({ node, parent, g, h, f, limit, side, goalsLeft }, index) => ({
        Step: index + 1,
        Side: side,
        Node: nameOf(node),
        From: parent === undefined ? '–' : nameOf(parent),
        'Goals left': goalsLeft,
        g,
        h,
        f,
        Limit: limit,
      })),
    );
    this.#rows = [...table.tBodies[0].rows];
    const weight = weightIn(steps);
    this.#frontiers = steps.map(({ frontier, f }) =>
      frontier?.map(({ node, goalsLeft, g, h }) => ({
        Node: nameOf(node),
        'Goals left': goalsLeft,
        g,
        h,
        f: f === undefined ? f : g + weight * (h ?? 0),
      })),
    );
    this.#shown = -1;
    this.#expansions.replaceChildren(table);
    // A tour's visits are those of its goals, which have a list of their own.
    const hasOrder = problem === 'path' && visited.length > 0;
    this.#visitOrder = hasOrder ? visitOrderOf(visited.map((round) => round.map(nameOf)), visitedTruncated) : undefined;
    const parts = [
      this.#visitOrder,
      steps.length && element('div', {}, element('h3', {}, 'Expanded'), this.#expansions),
      this.#frontiers[0] && element('div', {}, this.#heading, this.#frontier),
      stepsTruncated && element('p', { className: 'note' }, `Values and the frontier are known for the first ${steps.length} steps.`),
    ];
    this.#container.replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
  }

  /** Later steps stay hidden, so that a student can work out the next. @param {number} position */
  seek(position) {
    const count = Math.min(position, this.#rows.length);
    this.#visitOrder?.toggleAttribute('hidden', position <= count);
    if (count === this.#shown) return;
    this.#shown = count;
    this.#rows.forEach((row, index) => {
      row.hidden = index >= count;
      row.ariaCurrent = index === count - 1 ? 'step' : null;
    });
    const waiting = this.#frontiers[count - 1] ?? [];
    const which = waiting.length < MAX_LISTED_FRONTIER ? 'Frontier' : `First ${MAX_LISTED_FRONTIER} of the frontier`;
    this.#heading.textContent = count ? `${which} after step ${count}, next at the top` : which;
    this.#frontier.replaceChildren(count && !waiting.length ? 'Empty' : tableOf(waiting));
    this.#expansions.scrollTop = this.#expansions.scrollHeight;
  }
}

/** A column without any value is left out. @param {Row[]} rows */
function tableOf(rows) {
  const titles = Object.keys(rows[0] ?? {}).filter((title) => rows.some((row) => row[title] !== undefined));
  /** @param {Row[string]} value */
  const cell = (value) => element('td', {}, typeof value === 'number' ? numberText(value) : (value ?? '∞'));
  const head = element('tr', {}, ...titles.map((title) => element('th', { scope: 'col' }, title)));
  const body = rows.map((row) => element('tr', {}, ...titles.map((title) => cell(row[title]))));
  return element('table', {}, element('thead', {}, head), element('tbody', {}, ...body));
}
