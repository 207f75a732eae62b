import { byId } from './dom.js';
import { fleetFieldsOf } from './fleet/fields.js';
import { Editor } from './maze/editor.js';
import { fieldsOf, keptFormOf } from './maze/fields.js';
import { History } from './maze/history.js';
import { addMissingMarks } from './maze/marks.js';
import { FLOOR } from './maze/tiles.js';
import { say } from './panels/notice.js';
import { newDraft, newId } from './store/drafts.js';
import { Keeper } from './store/keeper.js';
import { linkTo } from './store/link.js';

/** @import { Maze } from './maze/maze.js' */
/** @import { Settings } from './panels/settings.js' */
/** @import { Draft } from './store/drafts.js' */

/** @typedef {{draft: Draft, maze: Maze, settings: URLSearchParams}} State */

/**
 * A maze to work on. With `settings`, all settings are replaced. With a `suggestion` alone, the user's own choices stay, and so does Fleet mode.
 * @typedef {Partial<Draft> & {maze: Maze, title: string, settings?: URLSearchParams}} Opening
 */

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen another maze is shown
 * @property {() => void} onEdit
 */

const USUAL_HINT = 'Draw on the maze, or drag the start and the goal. It is solved again as you go.';
const FLEET_HINT = 'Place a start and a goal for each robot. Click a robot to follow it.';

/** The present maze. Every change to it, and every opening of another, can be undone and is kept in the browser. */
export class Workspace {
  editor = new Editor({
    onBegin: (maze) => {
      this.#history.record({ ...this.#state, maze });
      this.#wasEdited = this.draft.isEdited;
    },
    onChange: () => this.#edited(true),
    onCancel: () => {
      Object.assign(this.editor.maze, this.#history.discard()?.maze);
      this.#edited(this.#wasEdited);
    },
    onRefusal: say,
  });
  keeper = new Keeper('mazeway', () => {
    const { maze, settings } = this.#state;
    return {
      content: () => ({ maze: keptFormOf(maze), settings: String(settings) }),
      size: { width: maze.width, height: maze.height },
      link: () => linkTo({ ...fieldsOf(maze), ...fleetFieldsOf(maze) }, settings),
    };
  });
  /** @type {History<State>} */
  #history = new History();
  /** Whether the draft had been edited before the present stroke. */
  #wasEdited = false;
  #settings;
  #listener;

  /** @param {Settings} settings @param {Listener} listener */
  constructor(settings, listener) {
    this.#settings = settings;
    this.#listener = listener;
  }

  /** @returns {Draft} */
  get draft() {
    return this.keeper.draft;
  }

  get isEmpty() {
    return !this.draft.id;
  }

  /**
   * @param {Opening} opening
   * @param {'new' | 'same' | 'untouched'} entry of the browser's history. A link that failed to open stays untouched.
   */
  open({ maze, settings, ...known }, entry) {
    if (!this.isEmpty) this.#history.record(this.#state);
    const { suggestion } = this.draft;
    const draft = newDraft({ hint: USUAL_HINT, suggestion, ...known });
    if (!known.id) addMissingMarks(maze);
    const values = settings ?? this.#settings.withSuggestion(suggestion, draft.suggestion);
    if (!settings && (this.#settings.isFleet || known.suggestion?.includes('problem=fleet'))) {
      values.set('problem', 'fleet');
      draft.hint = FLEET_HINT;
    }
    this.#show({ draft, maze, settings: values });
    if (entry !== 'untouched') this.keeper.opened(entry, Boolean(known.id));
  }

  /** The cleared maze is a new one, so that the drawing stays in the browser. */
  clear() {
    if (this.isEmpty) return;
    const maze = this.editor.maze.copy();
    maze.cells.fill(FLOOR);
    maze.walls.fill(0);
    Object.assign(maze, { links: [], places: [], robots: [], closures: [] });
    this.open({ maze, title: 'Empty' }, 'new');
  }

  undo() {
    this.#restore(this.#history.undo(this.#snapshot()));
  }

  redo() {
    this.#restore(this.#history.redo(this.#snapshot()));
  }

  /** @returns {State} */
  get #state() {
    return { draft: this.draft, maze: this.editor.maze, settings: this.#settings.values };
  }

  #snapshot() {
    return { ...this.#state, maze: this.editor.maze.copy() };
  }

  /** Undoing a stroke leaves the settings and the zoom alone. @param {State | undefined} state */
  #restore(state) {
    if (!state) return;
    if (state.draft === this.draft) {
      Object.assign(this.editor.maze, state.maze);
      this.#edited(true);
    } else {
      this.#show(state);
      this.keeper.address.push();
      this.keeper.keep();
    }
  }

  /** @param {State} state */
  #show({ draft, maze, settings }) {
    this.keeper.show(draft);
    this.editor.maze = maze;
    this.#settings.values = settings;
    this.#showHistory();
    this.#listener.onOpen();
  }

  /** @param {boolean} isEdited */
  #edited(isEdited) {
    Object.assign(this.draft, { isEdited, revision: newId() });
    this.keeper.keep();
    this.#showHistory();
    this.#listener.onEdit();
  }

  #showHistory() {
    byId('undo', HTMLButtonElement).disabled = !this.#history.canUndo;
    byId('redo', HTMLButtonElement).disabled = !this.#history.canRedo;
  }
}
