import { byId, element, filledFields, showWhen } from '../dom.js';
import { needsBudget, supports, USUAL_BUDGET } from '../search/algorithms.js';
import { Mistake } from '../search/checks.js';
import { AlgorithmChips } from './algorithm-chips.js';

/** @import { Traits } from '../maze/maze.js' */
/** @typedef {Record<string, unknown> & {problem?: string, agentSize?: number, goalRadius?: number, partial?: boolean}} Fields */
/** @typedef {{path: string, fields: Fields, algorithms: string[], compares: boolean}} Question */

/** The mode that shows each problem. @type {Record<string, string | undefined>} */
const MODES = { tour: 'tour', corners: 'tour', fleet: 'fleet' };
const CHOICES_OF_ALGORITHM = ['mode', 'algorithm', 'compare'];

/**
 * The form that says what to search for, and how. Its controls are named after the request's fields.
 * A part of the page with `data-when` shows, and counts, only while that condition holds.
 */
export class Settings {
  #form = byId('settings', HTMLFormElement);
  #warning = element('p', { className: 'warning' });
  #chips;
  /** @type {Traits} */
  #traits = { hasOneWays: false, hasSeveralCosts: false, hasLinks: false, isHex: false, isShaped: false, goalCount: 1 };

  /** @param {() => void} onChange */
  constructor(onChange) {
    const changed = () => {
      this.#showWhatApplies();
      onChange();
    };
    this.#chips = new AlgorithmChips(changed);
    this.#form.addEventListener('submit', (event) => event.preventDefault());
    // The choice of mode belongs to the form but stands outside it.
    for (const part of [this.#form, byId('modes', HTMLElement)]) part.addEventListener('input', changed);
    this.#showWhatApplies();
  }

  /** All settings as a link holds them, also those that do not apply at the moment. */
  get values() {
    const filled = this.#controls.filter((control) => (isChoice(control) ? control.checked : control.value));
    const values = withProblem(new URLSearchParams(filled.map(({ name, value }) => [name, value])));
    values.set('algorithm', this.#chips.wanted);
    return values;
  }

  /** What is left out takes its default. @param {URLSearchParams} given */
  set values(given) {
    const values = new URLSearchParams(given);
    if (given.get('problem') === 'corners') values.set('visit', 'corners');
    values.set('problem', MODES[given.get('problem') ?? ''] ?? 'path');
    this.#form.reset();
    for (const control of this.#controls.filter(({ name }) => values.has(name))) {
      if (isChoice(control)) control.checked = values.getAll(control.name).includes(control.value);
      else control.value = values.get(control.name) ?? '';
    }
    this.#chips.want(values.get('algorithm'));
    this.#showWhatApplies();
  }

  /**
   * The settings for another maze. What only came with the last one gives way, and the user's own choices stay.
   * @param {string} before @param {string} now the settings that each maze suggests
   */
  withSuggestion(before, now) {
    const { values } = this;
    if (before === now) return values;
    for (const [name, value] of new URLSearchParams(before)) {
      if (!CHOICES_OF_ALGORITHM.includes(name) && values.get(name) === value) values.delete(name);
    }
    for (const [name, value] of new URLSearchParams(now)) values.set(name, value);
    return values;
  }

  /** @param {string} mode */
  set mode(mode) {
    const { values } = this;
    values.set('problem', mode);
    this.values = values;
  }

  get isTour() {
    return MODES[this.#applying.get('problem') ?? ''] === 'tour';
  }

  get isFleet() {
    return this.#applying.get('problem') === 'fleet';
  }

  /** Whether each robot of a fleet has a goal of its own. */
  get hasPairs() {
    return this.isFleet && !this.#applying.has('squad');
  }

  /** @param {Traits} traits of the maze */
  fitTo(traits) {
    this.#traits = traits;
    this.#showWhatApplies();
  }

  /** One search, or a batch with a query for each algorithm. @returns {Question} */
  question() {
    const values = this.#applying;
    /** @type {Fields} */
    const fields = {};
    for (const { name, type } of this.#controls) {
      if (!values.has(name) || CHOICES_OF_ALGORITHM.includes(name)) continue;
      fields[name] = type === 'number' ? Number(values.get(name)) : type === 'checkbox' || values.get(name);
    }
    if (this.isFleet) return { path: 'api/fleet', fields, algorithms: [], compares: false };
    const algorithms = this.#chips.chosen(this.#compares).map(({ name }) => name);
    const { steps, depthLimit, ...shared } = fields;
    const queries = algorithms.map((algorithm) => ({
      algorithm,
      depthLimit: algorithm === 'dls' ? depthLimit : undefined,
      maxExpansions: needsBudget(algorithm) && !shared.maxExpansions ? USUAL_BUDGET : undefined,
    }));
    if (this.#compares) return { path: 'api/search/batch', fields: { queries, ...shared }, algorithms, compares: true };
    const includeSteps = (!steps && supports(algorithms[0], 'includeSteps')) || undefined;
    return { path: 'api/search', fields: { ...queries[0], ...shared, includeSteps }, algorithms, compares: false };
  }

  /** The message also stands under its field, since on a narrow screen the results are out of view. */
  checkNumbers() {
    this.#warning.remove();
    for (const input of this.#form.querySelectorAll('input')) {
      const { validity, step, min, max } = input;
      // A step that is given only sets how far the arrows go.
      const isOffStep = step && validity.stepMismatch && !validity.rangeUnderflow && !validity.rangeOverflow;
      if (!input.willValidate || validity.valid || isOffStep) continue;
      const range = `${min} to ${Number(max).toLocaleString('en')}`;
      this.#warning.textContent = `${input.parentElement?.textContent} must be a ${step ? '' : 'whole '}number from ${range}.`;
      input.parentElement?.after(this.#warning);
      throw new Mistake(this.#warning.textContent);
    }
  }

  get #controls() {
    return [...this.#form.elements].filter((part) => part instanceof HTMLInputElement || part instanceof HTMLSelectElement);
  }

  get #applying() {
    return withProblem(filledFields(this.#form));
  }

  get #compares() {
    return !this.isFleet && this.#applying.get('mode') === 'compare';
  }

  /** The options decide which algorithms can run, and those decide which further options apply. */
  #showWhatApplies() {
    const { isHex, isShaped } = this.#traits;
    const [isTour, compares] = [this.isTour, this.#compares];
    showWhen({ fleet: this.isFleet, search: !this.isFleet });
    showWhen({ path: !isTour, tour: isTour, single: !compares, compare: compares });
    showWhen({ squares: !isHex, metric: !isTour && !isHex, unshaped: !isShaped });
    showWhen({ diagonal: this.#applying.has('diagonal') });
    this.#chips.fitTo({ values: this.#applying, traits: this.#traits }, compares);
    const chosen = this.#chips.chosen(compares);
    const allowsTreeSearch = !isTour && !this.#applying.has('partial') && !this.#applying.has('convention');
    showWhen({
      heuristic: chosen.some(({ name }) => supports(name, 'heuristic')),
      heuristicWeight: chosen.some(({ name }) => supports(name, 'heuristicWeight')),
      includeSteps: !compares && chosen.every(({ name }) => supports(name, 'includeSteps')),
      repeatedStates: allowsTreeSearch && chosen.every(({ name }) => supports(name, 'repeatedStates')),
      tieBreak: chosen.every(({ name }) => supports(name, 'tieBreak')),
      limited: chosen.some(({ name }) => name === 'dls'),
    });
  }
}

/** To the service and in links, a tour of the corners is a problem of its own. @param {URLSearchParams} values */
function withProblem(values) {
  if (values.get('problem') === 'tour' && values.has('visit')) values.set('problem', 'corners');
  values.delete('visit');
  return values;
}

/** @param {Element} control @returns {control is HTMLInputElement & {type: 'radio' | 'checkbox'}} */
function isChoice(control) {
  return control.matches('[type=radio], [type=checkbox]');
}
