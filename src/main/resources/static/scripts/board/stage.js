import { byId, onClick } from '../dom.js';
import { describeTile } from '../maze/tiles.js';
import { statesAfter, valuesText } from '../search/steps.js';
import { Board } from './board.js';
import { Camera } from './camera.js';
import { robotSpots } from './fleet.js';
import { listenToKeys } from './keyboard.js';
import { GroundLayer } from './layers.js';
import { listenToPointers } from './pointer.js';
import { readTheme } from './theme.js';

/** @import { Run } from '../api/types.js' */
/** @import { Plan } from '../fleet/plan.js' */
/** @import { Editor } from '../maze/editor.js' */
/** @import { Spot } from '../maze/shape.js' */
/** @import { NodeState } from '../search/steps.js' */
/** @typedef {{run?: Run, plan?: Plan, faults: Iterable<number>, caption: (Node | string)[]}} Showing */

const ZOOM_STEP = 1.6;
/** In cells, from a robot's centre. */
const ROBOT_REACH = 0.6;

/** The boards, and what they share: the maze, the camera, the cursor and the moment of the replay. */
export class Stage {
  theme = readTheme();
  position = 0;
  /** The same with its fraction. */
  moment = 0;
  cursor = -1;
  /** On a tour of the corners, they take the place of the goals. @type {number[] | null} */
  corners = null;
  /** What the steps up to this moment say about the cells. @type {Map<number, NodeState>} */
  states = new Map();
  #container = byId('boards', HTMLElement);
  #readout = byId('readout', HTMLElement);
  /** @type {Board[]} */
  #boards = [];
  /** @type {Showing[]} */
  #showings = [];
  #isPressed = false;
  #isFrameDue = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.camera = new Camera(this.maze);
    this.ground = new GroundLayer(this.maze, this.theme);
    onClick('zoom-in', () => this.zoom(1));
    onClick('zoom-out', () => this.zoom(-1));
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.theme = readTheme();
      this.ground = new GroundLayer(this.maze, this.theme);
      this.show(this.#showings);
    });
  }

  get maze() {
    return this.editor.maze;
  }

  get plan() {
    return this.#showings[0]?.plan;
  }

  /**
   * Selects the robot that is drawn nearest a spot, and tells whether the press should do nothing else.
   * Before and after the replay a robot covers a start or a goal, which the tools must still reach.
   * @param {Spot} spot @param {number} reach in cells
   */
  selectRobotAt([x, y], reach) {
    const { editor, plan, moment } = this;
    if (!editor.isFleet) return false;
    const distances = robotSpots(this.maze, plan, moment).map((spot) => (spot ? Math.hypot(spot[0] - x, spot[1] - y) : Infinity));
    const least = Math.min(...distances);
    if (least > Math.max(reach, ROBOT_REACH)) return false;
    const index = distances.indexOf(least);
    editor.select(index);
    const last = plan?.trips[index]?.path.at(-1) ?? -1;
    const coversMark = moment === 0 || (moment === plan?.ticks && this.maze.marksWith(last));
    return editor.tool === 'stop' || !coversMark;
  }

  /** Starts afresh with the editor's new maze. */
  reset() {
    this.camera = new Camera(this.maze);
    this.ground = new GroundLayer(this.maze, this.theme);
    this.#container.style.setProperty('--aspect', String(this.maze.width / this.maze.height));
    this.corners = null;
    this.pointAt(-1);
  }

  /** On a narrow screen the controls that open a maze are far below the boards. */
  scrollIntoView() {
    if (this.#container.getBoundingClientRect().top < 0) this.#container.closest('section')?.scrollIntoView();
  }

  /** While a pointer is down no board comes or goes, which would move the others under it. @param {boolean} isPressed */
  setPressed(isPressed) {
    this.#isPressed = isPressed;
    if (!isPressed && this.#boards.length !== this.#showings.length) this.show(this.#showings);
  }

  /** @param {Showing[]} showings one for each board */
  show(showings) {
    this.#showings = showings;
    if (this.#isPressed && showings.length !== this.#boards.length) {
      for (const board of this.#boards) board.show({ faults: [], caption: [] });
      return this.redraw();
    }
    for (const board of this.#boards.splice(showings.length)) board.remove();
    while (this.#boards.length < showings.length) {
      const board = new Board(this);
      listenToPointers(board, this);
      listenToKeys(board, this);
      this.#boards.push(board);
      this.#container.append(board.figure);
    }
    showings.forEach((showing, index) => this.#boards[index].show(showing));
    this.redraw();
  }

  mazeChanged() {
    this.ground.mazeChanged();
    this.pointAt(this.cursor);
  }

  /** @param {number} position @param {number} moment */
  seek(position, moment) {
    this.position = position;
    this.moment = moment;
    const { steps = [], stepsTruncated } = this.#showings[0]?.run?.reply ?? {};
    this.states = statesAfter(steps, position, (point) => this.maze.cellOf(point));
    // Past the recorded steps, a cell that was waiting may have been expanded or found more cheaply.
    if (stepsTruncated && position > steps.length) this.states = new Map([...this.states].filter(([, state]) => !state.isWaiting));
    this.pointAt(this.cursor);
  }

  /** @param {number} steps in, or out if negative */
  zoom(steps) {
    this.camera.zoomBy(ZOOM_STEP ** steps);
    this.redraw();
  }

  /** @param {number} cell -1 for none */
  pointAt(cell) {
    this.cursor = cell;
    const text = cell < 0 ? `${this.maze.width} × ${this.maze.height} cells` : this.#describe(cell);
    // A screen reader would say the same text again at every frame of the replay.
    if (text !== this.#readout.textContent) this.#readout.textContent = text;
    this.redraw();
  }

  redraw() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      for (const board of this.#boards) board.draw();
    });
  }

  /** @param {number} cell */
  #describe(cell) {
    const { maze } = this;
    const { x, y } = maze.pointOf(cell);
    const marks = maze.marksWith(cell);
    const role = marks === maze.starts ? 'start, ' : 'goal, ';
    const state = this.states.get(cell);
    const values = state ? `; ${state.isWaiting ? 'waiting' : 'expanded'}, ${valuesText(state)}` : '';
    const names = maze.namesOf(cell).map((name) => `${name}, `).join('');
    return `x ${x}, y ${y}: ${names}${marks ? role : ''}${describeTile(maze.tiles[maze.cells[cell]])}${values}`;
  }
}
