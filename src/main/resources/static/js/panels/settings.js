import { byId, element, filledFields } from '../dom.js';
import { titleOf } from './results.js';

/** @import { Algorithm } from '../api/types.js' */
/** @typedef {{path: string, fields: object, algorithms: string[], compares: boolean}} Question */

const FIRST_CHOICE = 'astar';
const FIRST_RIVALS = ['bfs', 'ucs', 'greedy', 'astar'];
const CHOICES_OF_ALGORITHM = ['mode', 'algorithm', 'compare'];

/** The form that says what to search for, and how. Its controls are named after the request's fields. */
export class Settings {
  #form = byId('settings', HTMLFormElement);
  /** @type {Algorithm[]} */
  #algorithms = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#form.addEventListener('submit', (event) => event.preventDefault());
    this.#form.addEventListener('input', () => {
      this.#showWhatApplies();
      onChange();
    });
  }

  /** @param {Algorithm[]} algorithms */
  offer(algorithms) {
    this.#algorithms = algorithms;
    /** @param {string} type @param {string} name @param {string[]} chosen */
    const chips = (type, name, chosen) =>
      algorithms.map(({ name: value, description }) => {
        const input = element('input', { type, name, value, defaultChecked: chosen.includes(value) });
        return element('label', { title: description }, input, titleOf(value));
      });
    byId('algorithm-chips', HTMLElement).replaceChildren(...chips('radio', 'algorithm', [FIRST_CHOICE]));
    byId('compare-chips', HTMLElement).replaceChildren(...chips('checkbox', 'compare', FIRST_RIVALS));
  }

  get values() {
    return filledFields(this.#form);
  }

  /** What is left out takes its default. @param {URLSearchParams} values */
  set values(values) {
    this.#form.reset();
    for (const control of this.#controls) {
      if (!values.has(control.name)) continue;
      if (control instanceof HTMLInputElement && control.type !== 'number') {
        control.checked = values.getAll(control.name).includes(control.value);
      } else {
        control.value = values.get(control.name) ?? '';
      }
    }
    this.#showWhatApplies();
  }

  /** One search, or a batch with a query for each algorithm. @returns {Question} */
  question() {
    const { values } = this;
    /** @type {Record<string, unknown>} */
    const fields = {};
    for (const { name, type, value } of this.#controls) {
      if (!values.has(name) || CHOICES_OF_ALGORITHM.includes(name)) continue;
      fields[name] = type === 'number' ? Number(value) : type === 'checkbox' || value;
    }
    const algorithms = this.#chosen().map(({ name }) => name);
    if (!this.#compares) {
      return { path: 'api/search', fields: { algorithm: algorithms[0], ...fields }, algorithms, compares: false };
    }
    const { depthLimit, ...shared } = fields;
    const queries = algorithms.map((algorithm) => (algorithm === 'dls' ? { algorithm, depthLimit } : { algorithm }));
    return { path: 'api/search/batch', fields: { queries, ...shared }, algorithms, compares: true };
  }

  get #controls() {
    return [...this.#form.querySelectorAll('select'), ...this.#form.querySelectorAll('input')];
  }

  get #compares() {
    return this.values.get('mode') === 'compare';
  }

  #chosen() {
    const group = this.#compares ? 'compare' : 'algorithm';
    const checked = [...this.#form.querySelectorAll('input')].filter((input) => input.name === group && input.checked);
    return this.#algorithms.filter(({ name }) => checked.some(({ value }) => value === name));
  }

  /** Hides the controls whose data-when does not hold, and disables them, which keeps them out of the request. */
  #showWhatApplies() {
    const chosen = this.#chosen();
    const isPath = this.values.get('problem') === 'path';
    /** @type {Record<string, boolean>} */
    const holds = {
      single: !this.#compares,
      compare: this.#compares,
      path: isPath,
      tour: !isPath,
      informed: chosen.some(({ usesHeuristic }) => usesHeuristic),
      limited: chosen.some(({ name }) => name === 'dls'),
    };
    for (const part of this.#form.querySelectorAll('[data-when]')) {
      const isOff = !holds[part.getAttribute('data-when') ?? ''];
      part.toggleAttribute('hidden', isOff);
      part.toggleAttribute('disabled', isOff);
      if (isOff && part instanceof HTMLOptionElement) part.selected = false;
    }
    byId('description', HTMLElement).textContent = chosen[0]?.description ?? '';
  }
}
