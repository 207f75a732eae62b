import { inStorage } from './storage.js';

/** @typedef {() => Promise<URL | null>} Linking Gives null for what is too large for a link. */

/** Browsers limit how often the address may change. */
const PAUSE_MILLIS = 500;
/** In the tab's session storage: the draft that the page had when it was left. */
const LEFT_DRAFT_ITEM = 'mazeway.leftDraft';

/** The browser's history. Each entry names a draft, and its address is the link to it if it fits one. */
export class Address {
  #onLink;
  #timer = 0;
  #latest = 0;

  /** @param {(hasLink: boolean) => void} onLink */
  constructor(onLink) {
    this.#onLink = onLink;
    // If the address is updated while a reload is under way, Chromium loads the old address and drops the entry's state.
    addEventListener('pagehide', () => inStorage(() => sessionStorage.setItem(LEFT_DRAFT_ITEM, this.draftId ?? '')));
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    const left = navigation?.type === 'reload' && inStorage(() => sessionStorage.getItem(LEFT_DRAFT_ITEM));
    if (left && !this.draftId) this.name(left);
  }

  /** @returns {string | undefined} */
  get draftId() {
    return history.state?.draftId;
  }

  /** Adds an entry, so that Back returns to the present one. */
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

  /** @param {Linking} linking */
  updateSoon(linking) {
    this.cancel();
    this.#timer = setTimeout(() => this.update(linking), PAUSE_MILLIS);
  }

  /** @param {Linking} linking */
  async update(linking) {
    this.cancel();
    const ticket = this.#latest;
    const link = await linking();
    if (ticket === this.#latest) {
      history.replaceState(history.state, '', link ?? location.pathname);
      this.#onLink(link !== null);
    }
    return link;
  }
}
