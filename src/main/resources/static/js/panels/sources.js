import { ServiceError } from '../api/client.js';
import { byId, element, onClick } from '../dom.js';
import { readLink } from '../link.js';
import { EXAMPLES } from '../maze/examples.js';
import { mazeFrom } from '../maze/fields.js';
import { generate } from '../maze/generators.js';
import { askForLayout, askForReadingOptions } from './dialogs.js';
import { clearError, showError } from './notice.js';
import { isTyping } from './tools.js';

/** @import { Client } from '../api/client.js' */
/** @import { KeptMaze } from '../api/types.js' */
/** @import { Maze } from '../maze/maze.js' */

/**
 * @typedef {object} Opening
 * @property {Maze} maze
 * @property {string} title
 * @property {string} [hint]
 * @property {URLSearchParams} [settings] left out, the present ones stay
 */

/** Where mazes come from: examples, generators, files, pasted text and links. */
export class Sources {
  #menu = byId('example', HTMLSelectElement);
  #client;
  #onOpen;
  /** @type {File[]} */
  #files = [];
  #latest = 0;

  /** @param {Client} client @param {(opening: Opening) => void} onOpen */
  constructor(client, onOpen) {
    this.#client = client;
    this.#onOpen = onOpen;
    this.#menu.addEventListener('change', () => this.openExample(this.#menu.value));
    onClick('generate', () => this.#generate());
    onClick('reading-options', () => this.#openWithOptions());
    onClick('paste', async () => this.#openText(await askForLayout()));
    this.#listenForFiles();
  }

  /** @param {{mazeId: string, width: number, height: number}[]} catalog */
  offer(catalog) {
    const own = EXAMPLES.map(({ title }) => new Option(title, title));
    const served = catalog.map(({ mazeId: id, width, height }) => new Option(`${id} (${width} × ${height})`, `/${id}`));
    this.#menu.replaceChildren(
      element('option', { value: '', hidden: true }, 'Choose an example'),
      element('optgroup', { label: 'To explore' }, ...own),
      element('optgroup', { label: 'From the service' }, ...served),
    );
  }

  /** @param {string} choice an example's title, or a slash and a catalog id */
  openExample(choice = EXAMPLES[0].title) {
    const example = EXAMPLES.find(({ title }) => title === choice);
    return this.#open(async () => {
      if (!example) return openingOf(await this.#client.maze(choice.slice(1)), choice.slice(1));
      const maze = mazeFrom(await this.#client.readFields(example.maze));
      return { ...example, maze, settings: new URLSearchParams(example.settings) };
    }, choice);
  }

  /** The service reads the link's maze, and so checks it. @param {string} hash */
  openLink(hash) {
    return this.#open(async () => {
      const { fields, settings } = await readLink(hash);
      const { starts, goals, ...cells } = fields;
      const kept = await this.#client.readFields(cells);
      return { maze: mazeFrom({ ...kept, starts, goals }), title: 'Maze from a link', settings };
    });
  }

  /** @param {() => Promise<Opening>} load @returns {Promise<unknown>} the failure, if there was one */
  async #open(load, choice = '') {
    const ticket = ++this.#latest;
    try {
      const opening = await load();
      if (ticket !== this.#latest) return null;
      this.#menu.value = choice;
      this.#onOpen(opening);
      return null;
    } catch (error) {
      if (ticket !== this.#latest) return null;
      showError(error);
      return error;
    }
  }

  #generate() {
    const [kind] = byId('kind', HTMLSelectElement).selectedOptions;
    const [width, height] = byId('size', HTMLSelectElement).value.split('×').map(Number);
    this.#open(async () => ({ maze: generate(kind.value, width, height), title: kind.text }));
  }

  #listenForFiles() {
    const picker = byId('file', HTMLInputElement);
    onClick('open-file', () => picker.click());
    picker.addEventListener('change', () => {
      this.#openFiles([...(picker.files ?? [])]);
      picker.value = '';
    });
    document.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.add('dropping');
    });
    document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
    document.addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      document.body.classList.remove('dropping');
      this.#openFiles([...event.dataTransfer.files]);
    });
    document.addEventListener('paste', (event) => {
      if (isTyping(event) || !event.clipboardData) return;
      if (event.clipboardData.files.length) this.#openFiles([...event.clipboardData.files]);
      else this.#openText(event.clipboardData.getData('text/plain'));
    });
  }

  /** @param {string | null} text */
  #openText(text) {
    if (text) this.#openFiles([new File([text], 'Pasted maze')]);
  }

  /** @param {File[]} files */
  #openFiles(files) {
    if (!files.length) return;
    this.#files = files;
    byId('reading-form', HTMLFormElement).reset();
    byId('reading-options', HTMLElement).hidden = false;
    this.#readFiles(new URLSearchParams());
  }

  /** @param {URLSearchParams} options */
  async #readFiles(options) {
    const title = this.#files.map(({ name }) => name).join(', ');
    const failure = await this.#open(async () => openingOf(await this.#client.readFiles(this.#files, options), title));
    if (!(failure instanceof ServiceError)) return;
    // A spreadsheet of unknown numbers is invalid_maze, but its message names the same options.
    if (failure.code === 'walls_unknown' || failure.message.includes('wallTiles') || options.size > 0) {
      clearError();
      await this.#openWithOptions(failure.message);
    }
  }

  /** @param {string} [reason] */
  async #openWithOptions(reason) {
    const options = await askForReadingOptions(reason);
    if (options) await this.#readFiles(options);
  }
}

/** A maze with the settings that the service would assume for its format. @param {KeptMaze} kept @param {string} title */
function openingOf(kept, title) {
  const { format } = kept.maze;
  const settings = new URLSearchParams(format === 'pacman' && kept.goals.length > 1 ? 'problem=tour&algorithm=auto' : '');
  if (format === 'movingai') settings.set('diagonal', 'both_sides_open');
  return { maze: mazeFrom(kept), title, settings };
}
