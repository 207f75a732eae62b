import { byId, onClick } from '../dom.js';
import { say } from '../panels/notice.js';
import { Opener } from '../panels/opener.js';
import { newDraft, newId } from '../store/drafts.js';
import { Keeper } from '../store/keeper.js';
import { MAX_LINK_LENGTH, valuesIn } from '../store/link.js';
import { inStorage } from '../store/storage.js';
import { pictureOf } from './drawing.js';
import { EXAMPLES } from './examples.js';
import { positionsText } from './positions.js';
import { upgraded } from './upgrade.js';

/** @import { Entry } from '../panels/opener.js' */
/** @import { Draft } from '../store/drafts.js' */
/** @import { Drawing } from './drawing.js' */

/** @typedef {Partial<Draft> & {values: URLSearchParams}} Opening */

/** Version 1 kept a single graph, in this item of the local storage. */
const SINGLE_GRAPH_ITEM = 'mazeway.graph';

/** The fields that make the graph itself. The others only say how to search it. */
const GRAPH_FIELDS = ['edges', 'directed', 'h', 'start', 'goal'];

/** The graph in the form. Each graph is kept in the browser as an entry of its own, with the form's fields as a query string. */
export class GraphWorkspace {
  form = byId('graph-form', HTMLFormElement);
  keeper = new Keeper('mazeway-graphs', () => {
    const values = String(allFields(this.form));
    const link = values.length <= MAX_LINK_LENGTH ? new URL(`#${values}`, location.href) : null;
    return { content: () => values, link: async () => link };
  });
  /** @type {Opener<string, Opening>} */
  opener = new Opener(this.keeper, {
    noun: 'graph',
    examples: () => ({ 'To explore': EXAMPLES.map(({ title }) => new Option(title, title)) }),
    example: async (entry) => example(entry),
    picture: (content) => pictureOf(storedValues(content)),
    reopened: (summary, content) => ({ ...summary, values: storedValues(content) }),
    linked: async (hash) => ({ title: 'Graph from a link', values: upgraded(valuesIn(hash)) }),
    show: (opening, entry) => this.#show(opening, entry),
  });
  #listener;

  /** @param {{onOpen: () => void, onEdit: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  async start() {
    this.form.addEventListener('submit', (event) => event.preventDefault());
    for (const part of [this.form, byId('graph-fields', HTMLElement)]) part.addEventListener('input', (event) => this.#edited(event));
    onClick('new-graph', () => this.opener.open(async () => ({ title: 'New graph', values: new URLSearchParams() })));
    onClick('delete', () => this.#delete());
    const unmoved = await this.#moveSingleGraph();
    this.opener.start();
    if (unmoved && !location.hash) this.opener.open(async () => unmoved, 'same');
  }

  /** All nodes are kept where they are, so that a later edit moves none of them. @param {Drawing} drawing */
  keepPositions({ positions, view }) {
    this.#fill(Object.entries({ positions: positionsText(positions), view: view.corners.flat().join(' ') }));
    this.#keep(true);
  }

  /** @param {Event} event */
  #edited({ target }) {
    this.#listener.onEdit();
    this.#keep(GRAPH_FIELDS.includes(/** @type {HTMLInputElement} */ (target).name));
  }

  /** @param {boolean} isEdit of the graph, and not only of its settings */
  #keep(isEdit) {
    if (isEdit) Object.assign(this.keeper.draft, { isEdited: true, revision: newId() });
    this.keeper.keep();
  }

  /** @param {Opening} opening @param {Entry} entry */
  #show({ values, ...known }, entry) {
    this.form.reset();
    this.#fill(values);
    this.keeper.show(newDraft(known));
    this.#listener.onOpen();
    if (entry !== 'untouched') this.keeper.opened(entry, Boolean(known.id));
  }

  /** @param {Iterable<[string, string]>} values */
  #fill(values) {
    for (const [name, value] of values) {
      const control = this.form.elements.namedItem(name);
      if (control && 'value' in control) control.value = value;
    }
  }

  async #delete() {
    if (!confirm(`Delete “${this.keeper.draft.title}” from this browser?`)) return;
    await this.keeper.deletePresent();
    say('The graph is deleted.');
    this.opener.open(async () => example(), 'same');
  }

  /** Makes an entry of the graph that version 1 kept. If that cannot be stored, it stays where it is, and is returned. */
  async #moveSingleGraph() {
    const content = inStorage(() => localStorage.getItem(SINGLE_GRAPH_ITEM));
    if (!content) return undefined;
    const draft = newDraft({ title: 'My graph', isEdited: true });
    try {
      await this.keeper.drafts.save(draft, content);
      localStorage.removeItem(SINGLE_GRAPH_ITEM);
      return undefined;
    } catch {
      return { title: draft.title, values: storedValues(content) };
    }
  }
}

/** Also those that the present algorithm does not support. @param {HTMLFormElement} form */
function allFields(form) {
  const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
  return new URLSearchParams(controls.filter(({ name, value }) => name && value).map(({ name, value }) => [name, value]));
}

/** @param {string} content */
function storedValues(content) {
  return upgraded(new URLSearchParams(content));
}

/** @param {string} [wanted] its title @returns {Opening} */
function example(wanted) {
  const { title, values } = EXAMPLES.find((each) => each.title === wanted) ?? EXAMPLES[0];
  return { title, example: title, values: new URLSearchParams(values) };
}
