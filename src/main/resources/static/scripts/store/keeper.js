import { byId } from '../dom.js';
import { Address } from './address.js';
import { Autosave } from './autosave.js';
import { Drafts, newDraft } from './drafts.js';

/** @import { Linking } from './address.js' */
/** @import { Snapshot } from './autosave.js' */
/** @import { Draft } from './drafts.js' */

/**
 * Keeps the present maze or graph: in the browser's storage, and in the page's address.
 * @template Content
 */
export class Keeper {
  /** It has no id until something is opened. */
  draft = newDraft({ id: '' });
  address = new Address((hasLink) => (byId('no-link', HTMLElement).hidden = hasLink));
  /** Called when the list of kept entries may have changed. */
  onStored = () => {};
  /** @type {Drafts<Content>} */
  drafts;
  /** @type {Autosave<Content>} */
  #autosave;
  #present;

  /** @param {string} database @param {() => Snapshot<Content> & {link: Linking}} present */
  constructor(database, present) {
    this.#present = present;
    this.drafts = new Drafts(database);
    this.drafts.onClose = () => this.keep();
    this.#autosave = new Autosave(this.drafts, (isSaved) => {
      byId('not-kept', HTMLElement).hidden = isSaved;
      // A draft that was stored as a copy has a new id and title.
      this.show(this.draft);
      if (this.address.draftId) this.address.name(this.draft.id);
      this.onStored();
    });
  }

  /** @param {Draft} draft */
  show(draft) {
    this.draft = draft;
    byId('title', HTMLElement).textContent = draft.title;
    byId('hint', HTMLElement).textContent = draft.hint;
  }

  /**
   * Records that the present draft was opened.
   * @param {'new' | 'same'} entry of the browser's history @param {boolean} isStored whether it came from the storage
   */
  opened(entry, isStored) {
    if (entry === 'new') this.address.push();
    this.address.name(this.draft.id);
    this.link();
    if (isStored) this.drafts.markUsed(this.draft.id);
    else this.#autosave.save(this.draft, this.#present());
  }

  /** Keeps the present draft as it is now. */
  keep() {
    if (!this.draft.id) return;
    const present = this.#present();
    this.address.name(this.draft.id);
    this.address.updateSoon(present.link);
    this.#autosave.save(this.draft, present);
  }

  link() {
    return this.address.update(this.#present().link);
  }

  /** @param {string | undefined} id */
  async load(id) {
    await this.#autosave.settled();
    return id ? this.drafts.load(id) : null;
  }

  /** @param {string} id @param {string} title */
  async rename(id, title) {
    await this.drafts.rename(id, title);
    if (id === this.draft.id) this.show(Object.assign(this.draft, { title, isNamed: true }));
    this.onStored();
  }

  async deletePresent() {
    const { draft } = this;
    await this.#autosave.settled();
    await this.drafts.delete(draft.id);
  }
}
