import { isTemporary } from '../api/errors.js';
import { KEPT, Menu } from './menu.js';
import { clearError, showError } from './notice.js';

/** @import { Summary } from '../store/drafts.js' */
/** @import { Keeper } from '../store/keeper.js' */

/** @typedef {'new' | 'same' | 'untouched'} Entry Of the browser's history. A link that failed to open stays untouched. */

/**
 * What differs between mazes and graphs.
 * @template Content, Opening
 * @typedef {object} Page
 * @property {string} noun
 * @property {() => Record<string, HTMLOptionElement[]>} examples by the title of their group
 * @property {(entry?: string) => Promise<Opening>} example the one with that value in the menu, or else the first
 * @property {(content: Content) => Element} picture
 * @property {(summary: Summary, content: Content) => Opening} reopened
 * @property {(hash: string) => Promise<Opening>} linked
 * @property {(opening: Opening, entry: Entry) => void} show
 */

/**
 * Opens a maze or a graph from the menu, the page's address or any other source, and reports a failure.
 * @template Content, Opening
 */
export class Opener {
  #keeper;
  #page;
  #latest = 0;
  /** An opening that an outage or a missing key has stopped. @type {(() => void) | null} */
  #postponed = null;

  /** @param {Keeper<Content>} keeper @param {Page<Content, Opening>} page */
  constructor(keeper, page) {
    this.#keeper = keeper;
    this.#page = page;
    this.menu = new Menu(keeper, { ...page, open: (entry) => this.open(() => this.#chosen(entry)) });
  }

  start() {
    addEventListener('popstate', () => this.#openAddress());
    this.#openAddress();
  }

  resume() {
    this.#postponed?.();
  }

  /**
   * Shows what is loaded, unless the user has asked for something else by the time it is there.
   * @param {() => Promise<Opening | null>} load gives null if the user gave up
   * @param {Entry} entry
   */
  async open(load, entry = 'new') {
    const ticket = ++this.#latest;
    const [keeper, page] = [this.#keeper, this.#page];
    this.#postponed = null;
    clearError();
    try {
      const opening = await load();
      if (opening && ticket === this.#latest) page.show(opening, entry);
    } catch (error) {
      if (ticket !== this.#latest) return;
      if (!keeper.draft.id) page.show(await this.#lastUsed(), 'untouched');
      const retry = () => this.open(load, entry);
      const { revision } = keeper.draft;
      // A user who has gone on editing is not taken away from that work unasked.
      const offer = () => showError(new Error(`The service is back, but the ${page.noun} that you asked for is not open yet.`), retry);
      if (isTemporary(error)) this.#postponed = () => (keeper.draft.revision === revision ? retry() : offer());
      showError(error, isTemporary(error) ? retry : undefined, `The ${page.noun} could not be opened.`);
    }
    this.menu.refresh();
  }

  /** The draft of this entry in the browser's history, else its link, else the latest work. */
  #openAddress() {
    const { address, draft } = this.#keeper;
    const [{ draftId }, { hash }] = [address, location];
    address.cancel();
    this.open(async () => {
      if (draftId === draft.id) return null;
      return (await this.#kept(draftId)) ?? (hash ? this.#page.linked(hash) : this.#lastUsed());
    }, 'same');
  }

  /** @param {string} entry of the menu */
  async #chosen(entry) {
    if (!entry.startsWith(KEPT)) return this.#page.example(entry);
    return (await this.#kept(entry.slice(1))) ?? Promise.reject(new Error(`That ${this.#page.noun} has been deleted.`));
  }

  /** @param {string | undefined} draftId */
  async #kept(draftId) {
    const kept = await this.#keeper.load(draftId);
    return kept && this.#page.reopened(kept.summary, kept.content);
  }

  async #lastUsed() {
    const [latest] = await this.#keeper.drafts.list();
    return (await this.#kept(latest?.id)) ?? this.#page.example();
  }
}
