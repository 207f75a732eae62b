import { Maze } from './maze.js';
import { FLOOR, FOREST, ONE_WAYS, WALL, WATER } from './tiles.js';

/** @typedef {{moveTo: (cell: number) => void, holdsMark: boolean}} Stroke A press, and the drag that may follow. */

/** @type {Record<string, number>} */
const TILE_OF_TOOL = { wall: WALL, erase: FLOOR, forest: FOREST, water: WATER };
const MOST_UNDO_CELLS = 16_000_000;
const MOST_UNDO_STEPS = 100;

/** Changes the maze with the chosen tool, and can take changes back. */
export class Editor {
  maze = new Maze(1, 1);
  tool = 'wall';
  /** @type {Maze[]} */
  #history = [];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {Maze} maze */
  open(maze) {
    this.maze = maze;
    this.#history = [];
  }

  undo() {
    const earlier = this.#history.pop();
    if (!earlier) return;
    Object.assign(this.maze, earlier);
    this.#onChange();
  }

  clear() {
    this.#remember();
    this.maze.cells.fill(FLOOR);
    this.#onChange();
  }

  /** @param {number} cell @returns {Stroke} */
  press(cell) {
    this.#remember();
    const stroke = this.#begin(cell);
    this.#onChange();
    let last = cell;
    return {
      holdsMark: stroke.holdsMark,
      moveTo: (target) => {
        if (target < 0 || target === last) return;
        for (const next of cellsBetween(this.maze, last, target)) stroke.moveTo(next);
        last = target;
        this.#onChange();
      },
    };
  }

  #remember() {
    const room = Math.min(MOST_UNDO_STEPS, Math.ceil(MOST_UNDO_CELLS / this.maze.cells.length));
    this.#history = [...this.#history, this.maze.copy()].slice(-room);
  }

  /** @param {number} cell @returns {Stroke} */
  #begin(cell) {
    const { maze, tool } = this;
    const marks = maze.marksWith(cell);
    if (marks && tool !== 'erase') return carry(maze, marks, cell);
    if (tool === 'start' || tool === 'goal') {
      const added = tool === 'start' ? maze.starts : maze.goals;
      added.push(cell);
      if (!maze.isOpen(cell)) maze.cells[cell] = FLOOR;
      return carry(maze, added, cell);
    }
    if (marks && marks.length > 1) marks.splice(marks.indexOf(cell), 1);
    else if (marks) return carry(maze, marks, cell);
    if (tool === 'oneWay') return layArrows(maze, cell);
    // Starting on the tool's own tile rubs it out, so that one tool both draws and corrects.
    return paint(maze, cell, maze.cells[cell] === TILE_OF_TOOL[tool] ? FLOOR : TILE_OF_TOOL[tool]);
  }
}

/** @param {Maze} maze @param {number[]} marks @param {number} from @returns {Stroke} */
function carry(maze, marks, from) {
  const index = marks.indexOf(from);
  return {
    holdsMark: true,
    moveTo(cell) {
      if (maze.isOpen(cell) && !maze.marksWith(cell)) marks[index] = cell;
    },
  };
}

/** @param {Maze} maze @param {number} from @param {number} tile @returns {Stroke} */
function paint(maze, from, tile) {
  /** @param {number} cell */
  const moveTo = (cell) => {
    if (tile !== WALL || !maze.marksWith(cell)) maze.cells[cell] = tile;
  };
  moveTo(from);
  return { holdsMark: false, moveTo };
}

/** A press turns an arrow; a drag lays arrows along its way. @param {Maze} maze @param {number} from @returns {Stroke} */
function layArrows(maze, from) {
  const [east, south, west, north] = ONE_WAYS;
  maze.cells[from] = ONE_WAYS[(ONE_WAYS.indexOf(maze.cells[from]) + 1) % ONE_WAYS.length];
  let last = from;
  return {
    holdsMark: false,
    moveTo(cell) {
      const [forward, back] = maze.row(cell) === maze.row(last) ? [east, west] : [south, north];
      maze.cells[last] = maze.cells[cell] = cell > last ? forward : back;
      last = cell;
    },
  };
}

/**
 * The cells after `from` up to `to`, joined side to side: a quick drag leaves no gap for a diagonal step.
 * @param {Maze} maze @param {number} from @param {number} to
 */
function* cellsBetween(maze, from, to) {
  const across = maze.column(to) - maze.column(from);
  const down = maze.row(to) - maze.row(from);
  for (let x = 0, y = 0, cell = from; cell !== to; ) {
    if ((x + 0.5) * Math.abs(down) < (y + 0.5) * Math.abs(across)) {
      x++;
      cell += Math.sign(across);
    } else {
      y++;
      cell += Math.sign(down) * maze.width;
    }
    yield cell;
  }
}
