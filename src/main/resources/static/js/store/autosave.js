import { keptFormOf } from '../maze/fields.js';

/** @import { State } from '../workspace.js' */
/** @import { Draft, Drafts } from './drafts.js' */

/** Writing a maze with more cells than this at every move of the pointer would slow the stroke. */
const LARGE_MAZE_CELLS = 300_000;
const LARGE_MAZE_PAUSE_MILLIS = 500;

/** Writes every change to the browser's storage, and warns before the page is left with a drawing that is not there. */
export class Autosave {
  #drafts;
  #onResult;
  /** @type {Map<Draft, State>} */
  #waiting = new Map();
  /** @type {Set<Draft>} */
  #unsaved = new Set();
  /** @type {Promise<void> | null} */
  #writing = null;

  /** @param {Drafts} drafts @param {(isSaved: boolean) => void} onResult */
  constructor(drafts, onResult) {
    this.#drafts = drafts;
    this.#onResult = onResult;
    addEventListener('beforeunload', (event) => {
      if ([...this.#unsaved].some(({ isEdited }) => isEdited)) event.preventDefault();
    });
  }

  /** @param {State} state */
  save(state) {
    this.#waiting.set(state.draft, state);
    this.#unsaved.add(state.draft);
    this.#writing ??= this.#writeAll().finally(() => (this.#writing = null));
  }

  /** Resolves once no write is under way. */
  async settled() {
    await this.#writing;
  }

  /** A Map's iterator also yields the entries that are added while it runs. */
  async #writeAll() {
    for (const [draft, first] of this.#waiting) {
      if (first.maze.cells.length > LARGE_MAZE_CELLS) {
        await new Promise((resolve) => setTimeout(resolve, LARGE_MAZE_PAUSE_MILLIS));
      }
      const { maze, settings } = this.#waiting.get(draft) ?? first;
      this.#waiting.delete(draft);
      const saved = await this.#drafts.save(draft, { maze: keptFormOf(maze), settings: String(settings) }).catch(() => null);
      Object.assign(draft, saved);
      if (saved && !this.#waiting.has(draft)) this.#unsaved.delete(draft);
      this.#onResult(saved !== null);
    }
  }
}
