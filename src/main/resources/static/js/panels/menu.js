import { byId, element } from '../dom.js';
import { EXAMPLES } from '../maze/examples.js';

/** @import { ListedMaze } from '../api/types.js' */
/** @import { Draft, Drafts } from '../store/drafts.js' */
/** @import { Workspace } from '../workspace.js' */

/** An entry's value is an example's title, or one of these and an id. */
export const [SERVED, KEPT] = ['/', '#'];

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** An untouched example is in the menu already. @param {Draft} draft */
const isOwn = ({ isEdited, example }) => isEdited || !example;

/** The menu of mazes: those kept in this browser, the page's examples and the service's. */
export class Menu {
  select = byId('example', HTMLSelectElement);
  /** @type {ListedMaze[] | null} */
  catalog = null;
  #drafts;
  #workspace;

  /** @param {Drafts} drafts @param {Workspace} workspace */
  constructor(drafts, workspace) {
    this.#drafts = drafts;
    this.#workspace = workspace;
  }

  /** Lists what there is now, and selects the present maze. */
  async refresh() {
    const kept = (await this.#drafts.list()).filter(isOwn);
    const groups = {
      'Kept in this browser': kept.map(
        ({ id, title, width, height, savedAt }) =>
          new Option(`${title} (${width} × ${height}), ${when.format(savedAt)}`, KEPT + id),
      ),
      'To explore': EXAMPLES.map(({ title }) => new Option(title, title)),
      'From the service': (this.catalog ?? []).map(
        ({ mazeId, width, height }) => new Option(`${mazeId} (${width} × ${height})`, SERVED + mazeId),
      ),
    };
    this.select.replaceChildren(
      element('option', { value: '', hidden: true }, 'Choose a maze'),
      ...Object.entries(groups)
        .filter(([, options]) => options.length)
        .map(([label, options]) => element('optgroup', { label }, ...options)),
    );
    const { draft } = this.#workspace;
    const isKept = kept.some(({ id }) => id === draft.id);
    this.select.value = isKept ? KEPT + draft.id : draft.example;
    byId('delete', HTMLButtonElement).disabled = !isKept;
  }
}
