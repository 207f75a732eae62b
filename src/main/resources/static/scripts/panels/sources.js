import { isTemporary } from '../api/errors.js';
import { thumbnailOf } from '../board/thumbnail.js';
import { byId, onClick } from '../dom.js';
import { EXAMPLES } from '../maze/examples.js';
import { mazeFrom } from '../maze/fields.js';
import { generate } from '../maze/generators.js';
import { readLink } from '../store/link.js';
import { KEPT, Menu } from './menu.js';
import { clearError, say, showError, withProgress } from './notice.js';

/** @import { Client } from '../api/client.js' */
/** @import { KeptMaze, ListedMaze } from '../api/types.js' */
/** @import { Summary } from '../store/drafts.js' */
/** @import { Opening, Workspace } from '../workspace.js' */

/** In the menu, the value of a maze of the service's is this and its id. */
const SERVED = '/';

/** Where mazes come from: the menu, the generators and the page's address. Files come through {@link open} too. */
export class Sources {
  #client;
  #workspace;
  #latest = 0;
  /** @type {ListedMaze[] | null} */
  #catalog = null;
  /** An opening that an outage or a missing key has stopped. @type {(() => void) | null} */
  #postponed = null;

  /** @param {Client} client @param {Workspace} workspace */
  constructor(client, workspace) {
    this.#client = client;
    this.#workspace = workspace;
    this.menu = new Menu(workspace.keeper, {
      examples: () => ({
        'To explore': EXAMPLES.map(({ title }) => new Option(title, title)),
        'From the service': (this.#catalog ?? []).map(({ mazeId, width, height }) => new Option(`${mazeId} (${width} × ${height})`, SERVED + mazeId)),
      }),
      picture: ({ maze }) => thumbnailOf(mazeFrom(maze)),
      open: (entry) => this.open(() => this.#chosen(entry)),
    });
  }

  start() {
    onClick('generate', () => this.open(async () => generated()));
    onClick('delete', () => this.open(() => this.#delete()));
    addEventListener('popstate', () => this.#openAddress());
    this.#openAddress();
    this.#loadCatalog();
  }

  /** Fetches what the service could not give before. */
  resume() {
    if (!this.#catalog) this.#loadCatalog();
    this.#postponed?.();
  }

  /**
   * Opens a maze, unless the user has asked for another by the time it is there.
   * @param {() => Promise<Opening | null>} load gives null if the user gave up
   * @param {'new' | 'same'} entry of the browser's history
   */
  async open(load, entry = 'new') {
    const ticket = ++this.#latest;
    const workspace = this.#workspace;
    this.#postponed = null;
    clearError();
    try {
      const opening = await load();
      if (opening && ticket === this.#latest) workspace.open(opening, entry);
    } catch (error) {
      if (ticket !== this.#latest) return;
      if (workspace.isEmpty) workspace.open(await this.#lastUsed(), 'untouched');
      const retry = () => this.open(load, entry);
      const { revision } = workspace.draft;
      // A user who has gone on drawing is not taken to another maze unasked.
      const offer = () => showError(new Error('The service is back, but the maze that you asked for is not open yet.'), retry);
      if (isTemporary(error)) this.#postponed = () => (workspace.draft.revision === revision ? retry() : offer());
      showError(error, isTemporary(error) ? retry : undefined);
    }
    this.menu.refresh();
  }

  /** The draft of this entry in the browser's history, else its link, else the latest work. */
  #openAddress() {
    const { address, draft } = this.#workspace.keeper;
    const [{ draftId }, { hash }] = [address, location];
    address.cancel();
    this.open(async () => {
      if (draftId === draft.id) return null;
      return (await this.#kept(draftId)) ?? (hash ? this.#linked(hash) : this.#lastUsed());
    }, 'same');
  }

  /** A failure shows in the search that every maze starts, so it is not reported twice. */
  async #loadCatalog() {
    this.#catalog = await this.#client.catalog().catch(() => null);
    this.menu.refresh();
  }

  /** @param {string} entry of the menu @returns {Promise<Opening | null>} */
  async #chosen(entry) {
    const id = entry.slice(1);
    if (entry.startsWith(KEPT)) return (await this.#kept(id)) ?? Promise.reject(new Error('That maze has been deleted.'));
    if (!entry.startsWith(SERVED)) return example(entry);
    return { ...openingOf(await withProgress(`Opening ${id}…`, this.#client.maze(id)), id), example: entry };
  }

  /** @param {string | undefined} draftId */
  async #kept(draftId) {
    return reopened(await this.#workspace.keeper.load(draftId));
  }

  async #lastUsed() {
    return reopened(await this.#workspace.keeper.loadLastUsed()) ?? example();
  }

  /** The service reads the link's maze, and so checks it. @param {string} hash @returns {Promise<Opening>} */
  async #linked(hash) {
    const { fields, settings } = await readLink(hash);
    const { starts, goals, ...cells } = fields;
    const kept = await withProgress('Opening the link…', this.#client.readFields(cells));
    return { maze: mazeFrom({ ...kept, starts, goals }), title: 'Maze from a link', settings, suggestion: '' };
  }

  async #delete() {
    const { draft, keeper } = this.#workspace;
    await keeper.deletePresent();
    say(`“${draft.title}” is deleted. Undo brings it back.`);
    return example();
  }
}

/** @param {{summary: Summary, content: {maze: KeptMaze, settings: string}} | null} kept @returns {Opening | null} */
function reopened(kept) {
  return kept && { ...kept.summary, maze: mazeFrom(kept.content.maze), settings: new URLSearchParams(kept.content.settings) };
}

/** @param {string} [wanted] its title @returns {Opening} */
function example(wanted) {
  const { title, hint, settings, maze } = EXAMPLES.find((each) => each.title === wanted) ?? EXAMPLES[0];
  return { title, hint, example: title, maze: mazeFrom(maze), settings: new URLSearchParams(settings), suggestion: settings };
}

/** @returns {Opening} */
function generated() {
  const [kind] = byId('kind', HTMLSelectElement).selectedOptions;
  const [width, height] = byId('size', HTMLSelectElement).value.split('×').map(Number);
  return { maze: generate(kind.value, width, height), title: kind.text };
}

/** A maze with the settings that the service would assume for its format. @param {KeptMaze} kept @param {string} title @returns {Opening} */
export function openingOf(kept, title) {
  const { format } = kept.maze;
  const maze = mazeFrom(kept);
  if (maze.hasShelves) {
    // A named goal on the floor, such as a packing station, is nothing to pick.
    maze.goals = maze.goals.filter((cell) => !(maze.isOpen(cell) && maze.namesOf(cell).length));
    const hint = 'Click shelves, or add them by name. The list under the maze is the picking order.';
    return { maze, title, hint, suggestion: 'problem=tour&algorithm=auto&returnToStart=on' };
  }
  const tour = format === 'pacman' && kept.goals.length > 1 ? 'problem=tour' : '';
  return { maze, title, suggestion: format === 'movingai' ? 'diagonal=both_sides_open' : tour };
}
