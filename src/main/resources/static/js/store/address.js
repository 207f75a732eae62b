import { fieldsOf } from '../maze/fields.js';
import { linkTo } from './link.js';

/** @import { State } from '../workspace.js' */

/** Browsers limit how often the address may change. */
const PAUSE_MILLIS = 500;

/** The browser's history. Each entry names a draft, and its address is the link to it if the maze fits one. */
export class Address {
  #onLink;
  #timer = 0;
  #latest = 0;

  /** @param {(hasLink: boolean) => void} onLink */
  constructor(onLink) {
    this.#onLink = onLink;
  }

  /** @returns {string | undefined} */
  get draftId() {
    return history.state?.draftId;
  }

  /** Adds an entry, so that Back returns to the present maze. */
  push() {
    history.pushState(null, '', location.pathname);
  }

  /** @param {string} draftId */
  name(draftId) {
    if (draftId !== this.draftId) history.replaceState({ draftId }, '');
  }

  /** Stops an update that is under way from landing on the entry that Back or a link has led to. */
  cancel() {
    clearTimeout(this.#timer);
    this.#latest++;
  }

  /** @param {State} state */
  updateSoon(state) {
    this.cancel();
    this.#timer = setTimeout(() => this.update(state), PAUSE_MILLIS);
  }

  /** @param {State} state @returns {Promise<URL | null>} the link, if the maze fits one */
  async update({ maze, settings }) {
    this.cancel();
    const ticket = this.#latest;
    const link = await linkTo(fieldsOf(maze), settings);
    if (ticket === this.#latest) {
      history.replaceState(history.state, '', link ?? location.pathname);
      this.#onLink(link !== null);
    }
    return link;
  }
}
