// The mazes kept in this browser, in IndexedDB. Later releases must go on reading what is stored here.

/** @import { KeptMaze } from '../api/types.js' */

/**
 * What the page knows of a maze besides its cells.
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} title
 * @property {string} hint
 * @property {string} example its entry in the menu of examples, or empty
 * @property {string} suggestion the settings that came with it, as in a link
 * @property {boolean} isEdited
 */
/** @typedef {Draft & {width: number, height: number, savedAt: number, revision: string}} Summary */
/** @typedef {{maze: KeptMaze, settings: string}} Content */

/** A maze that was drawn on stays until the user deletes it. */
const MOST_UNEDITED = 20;

/** Not crypto.randomUUID, which a page on plain HTTP does not have. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open('mazeway', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('summaries', { keyPath: 'id' });
    request.result.createObjectStore('contents');
  };
  return resultOf(request);
}

export class Drafts {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** The revision of each draft that this tab last read or wrote. @type {Map<string, string>} */
  #seen = new Map();

  /** Newest first. A browser that allows no storage has none. @returns {Promise<Summary[]>} */
  list() {
    return this.#transact('readonly', ({ summaries }) => newestFirst(summaries)).catch(() => []);
  }

  /** @param {string} id @returns {Promise<{summary: Summary, content: Content} | null>} */
  load(id) {
    return this.#transact('readonly', async ({ summaries, contents }) => {
      const [summary, content] = await Promise.all([resultOf(summaries.get(id)), resultOf(contents.get(id))]);
      if (!summary) return null;
      this.#seen.set(id, summary.revision);
      return { summary, content };
    }).catch(() => null);
  }

  /** If another tab has changed the draft meanwhile, this one gets a new id, and both stay. @param {Draft} draft @param {Content} content */
  async save(draft, content) {
    const revision = newId();
    await this.#transact('readwrite', async ({ summaries, contents }) => {
      const all = await newestFirst(summaries);
      const stored = all.find(({ id }) => id === draft.id);
      if (stored && stored.revision !== this.#seen.get(draft.id)) draft.id = newId();
      const { width, height } = content.maze;
      summaries.put({ ...draft, width, height, savedAt: Date.now(), revision });
      contents.put(content, draft.id);
      for (const { id } of all.filter((other) => !other.isEdited && other !== stored).slice(MOST_UNEDITED - 1)) {
        summaries.delete(id);
        contents.delete(id);
      }
    });
    this.#seen.set(draft.id, revision);
  }

  /** @param {string} id */
  delete(id) {
    return this.#transact('readwrite', async (stores) => Object.values(stores).forEach((store) => store.delete(id)));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: {summaries: IDBObjectStore, contents: IDBObjectStore}) => Promise<T>} work
   */
  async #transact(mode, work) {
    const transaction = (await (this.#database ??= openDatabase())).transaction(['summaries', 'contents'], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = { summaries: transaction.objectStore('summaries'), contents: transaction.objectStore('contents') };
    const [result] = await Promise.all([work(stores), committed]);
    return result;
  }
}

/** @param {IDBObjectStore} summaries @returns {Promise<Summary[]>} */
async function newestFirst(summaries) {
  return (await resultOf(summaries.getAll())).sort((one, other) => other.savedAt - one.savedAt);
}
