import { addStop, canBeServed, drawClosure, eraseStopsAndClosures } from '../fleet/robots.js';
import { layArrows } from './lanes.js';
import { Maze } from './maze.js';
import { sideBetween } from './shape.js';
import { drawLink, drawThinWalls, eraseAround } from './shape-tools.js';
import { FLOOR, FOREST, WALL, WATER } from './tiles.js';

/** @import { Spot } from './shape.js' */

/**
 * A press, and the drag that may follow.
 * @typedef {object} Stroke
 * @property {boolean} holdsMark
 * @property {(column: number, row: number, spot?: Spot) => void} moveTo the place may be outside the maze; a pointer also has an exact spot
 * @property {() => void} cancel
 */
/**
 * What a stroke does in each cell that it crosses, and along the exact way of a pointer.
 * @typedef {{holdsMark: boolean, enter: (cell: number) => void, sweep?: (spot: Spot) => void}} Action
 */

/**
 * @typedef {object} Listener
 * @property {(before: Maze) => void} onBegin a stroke makes its first change
 * @property {() => void} onChange
 * @property {() => void} onCancel
 * @property {(reason: string) => void} onRefusal
 */

/** @type {Record<string, number>} */
const TILE_OF_TOOL = { wall: WALL, forest: FOREST, water: WATER };
/** @type {Action} */
const NOTHING = { holdsMark: false, enter() {} };

/** Changes the maze with the chosen tool. Starts and goals lie on top of the tiles, and never change them. */
export class Editor {
  maze = new Maze(1, 1);
  tool = 'wall';
  /** The Start tool then moves the start, and adds none. */
  hasOneStart = false;
  /** A start and a goal may then share a cell, and stops and closures are in sight. */
  isFleet = false;
  /** Each start then belongs with the goal of the same number, and Erase removes both. */
  hasPairs = false;
  onSelect = () => {};
  #selected = -1;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** The index of the robot that gets new stops, or -1. */
  get selected() {
    return this.isFleet && this.#selected < this.maze.starts.length ? this.#selected : -1;
  }

  /** @param {number} index */
  select(index) {
    this.#selected = index;
    this.onSelect();
  }

  /** Makes a change that is no stroke, as one step of Undo. @param {(maze: Maze) => void} change */
  edit(change) {
    const before = this.maze.copy();
    change(this.maze);
    if (this.maze.equals(before)) return;
    this.#listener.onBegin(before);
    this.#listener.onChange();
  }

  /** @param {number} cell @param {Spot} [spot] where the pointer is @returns {Stroke} */
  press(cell, spot) {
    const { maze } = this;
    const before = maze.copy();
    const action = this.#begin(cell, spot);
    let hasChanged = false;
    const report = () => {
      // A press that changes nothing must not cost a step of Undo, nor all of Redo.
      if (!hasChanged && maze.equals(before)) return;
      if (!hasChanged) this.#listener.onBegin(before);
      hasChanged = true;
      this.#listener.onChange();
    };
    report();
    let last = [maze.column(cell), maze.row(cell)];
    return {
      holdsMark: action.holdsMark,
      moveTo: (toColumn, toRow, toSpot) => {
        const [target, to] = [[toColumn, toRow], maze.cellAt(toColumn, toRow)];
        if (maze !== this.maze || (String(target) === String(last) && !action.sweep)) return;
        const isNeighbour = maze.hex && to >= 0 && sideBetween(maze, to, maze.cellAt(last[0], last[1]));
        for (const [column, row] of isNeighbour ? [target] : line(last, target)) {
          if (maze.cellAt(column, row) >= 0) action.enter(maze.cellAt(column, row));
        }
        if (toSpot) action.sweep?.(toSpot);
        last = target;
        report();
      },
      cancel: () => hasChanged && this.#listener.onCancel(),
    };
  }

  /** @param {number} cell @param {Spot} [spot] @returns {Action} */
  #begin(cell, spot) {
    const { maze, tool } = this;
    if (tool === 'thinWall') return drawThinWalls(maze, cell, spot);
    if (tool === 'link') return maze.isOpen(cell) ? drawLink(maze, cell) : this.#refuse('A link cannot end on a wall.');
    if (tool === 'closure') return drawClosure(maze, cell);
    if (tool === 'stop') return this.#addStop(cell);
    const ofTool = tool === 'start' ? maze.starts : tool === 'goal' ? maze.goals : undefined;
    // A robot that has arrived on another's start is the one that the press means.
    const isOnOwnGoal = maze.goals[this.selected] === cell && maze.starts[this.selected] !== cell;
    const marks = this.#marksAt(cell, ofTool ?? (isOnOwnGoal ? maze.goals : undefined));
    if (marks) return tool === 'erase' ? this.#remove(marks, marks.indexOf(cell)) : this.#carry(marks, cell);
    if (ofTool) return this.#place(ofTool, cell);
    if (tool === 'erase' && this.isFleet && eraseStopsAndClosures(maze, cell)) {
      return { holdsMark: false, enter: (next) => void eraseStopsAndClosures(maze, next) };
    }
    if (tool === 'oneWay') return layArrows(maze, cell);
    if (tool === 'erase') return maze.isShelf(cell) ? this.#refuse('Erase leaves shelves. The Wall tool replaces one.') : erase(maze, cell);
    // Starting on the tool's own tile rubs it out, so that one tool both draws and corrects.
    return paint(maze, cell, maze.cells[cell] === TILE_OF_TOOL[tool] ? FLOOR : TILE_OF_TOOL[tool]);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#listener.onRefusal(reason);
    return NOTHING;
  }

  /** @param {number[]} marks @param {number} cell */
  #place(marks, cell) {
    const isStart = marks === this.maze.starts;
    if (isStart && !this.maze.isOpen(cell)) return this.#refuse('A start cannot stand on a wall.');
    marks[isStart && this.hasOneStart ? 0 : marks.length] = cell;
    if (isStart) this.select(marks.length - 1);
    return this.#carry(marks, cell);
  }

  /** The marks that take up a cell. In a fleet, a mark is only in the way of its own kind. @param {number} cell @param {number[]} [kind] */
  #marksAt(cell, kind) {
    if (!this.isFleet || !kind) return this.maze.marksWith(cell);
    return kind.includes(cell) ? kind : undefined;
  }

  /** A goal may lie on a wall, such as a shelf. @param {number[]} marks @param {number} from @returns {Action} */
  #carry(marks, from) {
    const [{ maze }, index] = [this, marks.indexOf(from)];
    return {
      holdsMark: true,
      enter: (cell) => {
        if ((marks === maze.goals || maze.isOpen(cell)) && !this.#marksAt(cell, marks)) marks[index] = cell;
      },
    };
  }

  /** @param {number[]} marks @param {number} index */
  #remove(marks, index) {
    const { starts, goals, robots } = this.maze;
    if (this.hasPairs || marks === starts) for (const list of [starts, robots]) list.splice(index, 1);
    if (this.hasPairs || marks === goals) goals.splice(index, 1);
    this.select(-1);
    return NOTHING;
  }

  /** @param {number} cell */
  #addStop(cell) {
    if (this.selected < 0) return this.#refuse('Click a robot first, and then its stops.');
    if (!canBeServed(this.maze, cell)) return this.#refuse('A stop must be on the floor or on a shelf.');
    addStop(this.maze, this.selected, cell);
    return NOTHING;
  }
}

/** @param {Maze} maze @param {number} from @param {number} tile @returns {Action} */
function paint(maze, from, tile) {
  /** @param {number} cell */
  const enter = (cell) => {
    if (tile !== WALL || !maze.marksWith(cell)) maze.cells[cell] = tile;
  };
  enter(from);
  return { holdsMark: false, enter };
}

/** @param {Maze} maze @param {number} from @returns {Action} */
function erase(maze, from) {
  /** @param {number} cell */
  const enter = (cell) => {
    if (!maze.isShelf(cell)) maze.cells[cell] = FLOOR;
    eraseAround(maze, cell);
  };
  enter(from);
  return { holdsMark: false, enter };
}

/**
 * The places after one up to another, joined side to side: a quick drag leaves no gap for a diagonal step.
 * @param {number[]} from @param {number[]} to
 */
function* line([column, row], [lastColumn, lastRow]) {
  const [across, down] = [lastColumn - column, lastRow - row];
  for (let x = 0, y = 0; x < Math.abs(across) || y < Math.abs(down); ) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) x++;
    else y++;
    yield [column + x * Math.sign(across), row + y * Math.sign(down)];
  }
}
