import { thumbnailOf } from '../board/thumbnail.js';
import { byId, onClick } from '../dom.js';
import { exampleShift } from '../fleet/shift.js';
import { EXAMPLES } from '../maze/examples.js';
import { mazeFrom } from '../maze/fields.js';
import { generate } from '../maze/generators.js';
import { readLink } from '../store/link.js';
import { say, withProgress } from './notice.js';
import { Opener } from './opener.js';

/** @import { Client } from '../api/client.js' */
/** @import { KeptMaze, ListedMaze } from '../api/types.js' */
/** @import { Opening, Workspace } from '../workspace.js' */

/** In the menu, the value of a maze of the service's is this and its id. */
const SERVED = '/';

/** Where mazes come from: the menu, the generators and the page's address. Files come through its opener too. */
export class Sources {
  #client;
  #workspace;
  /** @type {ListedMaze[] | null} */
  #catalog = null;

  /** @param {Client} client @param {Workspace} workspace */
  constructor(client, workspace) {
    this.#client = client;
    this.#workspace = workspace;
    /** @type {Opener<{maze: KeptMaze, settings: string}, Opening>} */
    this.opener = new Opener(workspace.keeper, {
      noun: 'maze',
      examples: () => ({
        'To explore': EXAMPLES.map(({ title }) => new Option(title, title)),
        'From the service': (this.#catalog ?? []).map(({ mazeId, width, height }) => new Option(`${mazeId} (${width} × ${height})`, SERVED + mazeId)),
      }),
      example: (entry) => this.#example(entry),
      picture: ({ maze }) => thumbnailOf(mazeFrom(maze)),
      reopened: (summary, { maze, settings }) => ({ ...summary, maze: mazeFrom(maze), settings: new URLSearchParams(settings) }),
      linked: (hash) => this.#linked(hash),
      show: (opening, entry) => workspace.open(opening, entry),
    });
  }

  start() {
    onClick('generate', () => this.opener.open(async () => generated()));
    onClick('shift', () => this.opener.open(async () => exampleShift(this.#workspace.editor.maze)));
    onClick('delete', () => this.opener.open(() => this.#delete()));
    this.opener.start();
    this.#loadCatalog();
  }

  /** Fetches what the service could not give before. */
  resume() {
    if (!this.#catalog) this.#loadCatalog();
    this.opener.resume();
  }

  /** A failure shows in the search that every maze starts, so it is not reported twice. */
  async #loadCatalog() {
    this.#catalog = await this.#client.catalog().catch(() => null);
    this.opener.menu.refresh();
  }

  /** @param {string} [entry] of the menu @returns {Promise<Opening>} */
  async #example(entry) {
    if (!entry?.startsWith(SERVED)) return example(entry, this.#workspace.editor.isFleet);
    const id = entry.slice(1);
    return { ...openingOf(await withProgress(`Opening ${id}…`, this.#client.maze(id)), id), example: entry };
  }

  /** The service reads the link's maze, and so checks it. @param {string} hash @returns {Promise<Opening>} */
  async #linked(hash) {
    const { fields, settings } = await readLink(hash);
    const { starts, goals, robots, closures, ...cells } = fields;
    const kept = await withProgress('Opening the link…', this.#client.readFields(cells));
    return { maze: mazeFrom({ ...kept, starts, goals, robots, closures }), title: 'Maze from a link', settings, suggestion: '' };
  }

  async #delete() {
    const { draft, keeper } = this.#workspace;
    await keeper.deletePresent();
    say(`“${draft.title}” is deleted. Undo brings it back.`);
    return example(undefined, this.#workspace.editor.isFleet);
  }
}

/** In Fleet mode, an example that names no mode of its own opens as any other map. @param {string} [wanted] its title @returns {Opening} */
function example(wanted, isFleet = false) {
  const { title, hint, settings, maze } = EXAMPLES.find((each) => each.title === wanted) ?? EXAMPLES[0];
  const values = new URLSearchParams(settings);
  const bringsSettings = !isFleet || values.has('problem') || values.has('mode');
  return { title, hint, example: title, maze: mazeFrom(maze), settings: bringsSettings ? values : undefined, suggestion: settings };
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
