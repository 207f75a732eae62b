import { byId } from '../dom.js';
import { addStop } from '../fleet/robots.js';
import { isWarehouse } from '../fleet/shift.js';
import { reshape } from '../maze/shape-tools.js';
import { ask } from './dialogs.js';
import { say } from './notice.js';

/** @import { Workspace } from '../workspace.js' */

const MIN_WRAPPED_SIDE = 3;

const listFormat = new Intl.ListFormat('en-GB');

/** The controls for the shape of the maze's cells and its edges, and for picking its places by name. */
export class ShapePanel {
  #hex = byId('hex', HTMLSelectElement);
  #wrap = byId('wrap', HTMLSelectElement);
  #picker = byId('place-picker', HTMLFormElement);
  #workspace;
  #editor;
  /** Those in the list of suggestions. @type {unknown} */
  #listed = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    this.#editor = workspace.editor;
    this.#hex.addEventListener('change', () => this.#reshape(this.#hex.value));
    this.#wrap.addEventListener('change', () => this.#editor.edit((maze) => (maze.wrap = this.#wrap.value)));
    this.#picker.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#pick(byId('place', HTMLInputElement));
    });
  }

  refresh() {
    const { hex, wrap, width, height, places } = this.#editor.maze;
    this.#hex.value = hex;
    this.#wrap.value = wrap;
    this.#wrap.disabled = Boolean(hex) || Math.min(width, height) < MIN_WRAPPED_SIDE;
    this.#picker.hidden = !places.length;
    byId('shift', HTMLElement).hidden = !isWarehouse(this.#editor.maze);
    if (places !== this.#listed) byId('place-names', HTMLElement).replaceChildren(...places.map(({ name }) => new Option(name)));
    this.#listed = places;
  }

  /** A change that would lose something is made in a copy, and only if the user agrees. @param {string} hex */
  async #reshape(hex) {
    const maze = this.#editor.maze.copy();
    const losses = reshape(maze, hex);
    if (!losses.length) return this.#editor.edit((present) => reshape(present, hex));
    if (await ask('reshape-dialog', `These cells have no place for some of the maze’s ${listFormat.format(losses)}.`)) {
      const title = `${this.#workspace.draft.title}, ${hex ? 'hexagons' : 'squares'}`;
      this.#workspace.open({ maze, title, isEdited: true }, 'new');
    }
    this.refresh();
  }

  /** Takes one name, or a list of them. They become goals, or stops of the selected robot once it has a goal. @param {HTMLInputElement} input */
  #pick(input) {
    const { places } = this.#editor.maze;
    /** @param {string} name */
    const find = (name) => places.find((place) => place.name === name) ?? places.find((place) => place.name.toLowerCase() === name.toLowerCase());
    const text = input.value.trim();
    const names = find(text) ? [text] : text.split(/[\s,;]+/u).filter(Boolean);
    const unknown = names.filter((name) => !find(name));
    const [cells, { selected }] = [names.flatMap((name) => find(name)?.cell ?? []), this.#editor];
    this.#editor.edit((maze) => {
      if (selected in maze.goals) for (const cell of cells) addStop(maze, selected, cell);
      else maze.goals = [...new Set([...maze.goals, ...cells])];
    });
    input.value = unknown.join(', ');
    if (unknown.length) say(`The maze has no place named “${unknown[0]}”.`);
  }
}
