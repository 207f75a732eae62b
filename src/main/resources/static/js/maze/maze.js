import { BRUSH_TILES, WALL } from './tiles.js';

/** @import { Point } from '../api/types.js' */
/** @typedef {{hasOneWays: boolean, hasSeveralCosts: boolean, goalCount: number}} Traits What limits the algorithms. */

/** The maze being edited. Cells are numbered in reading order, and each holds an index into `tiles`. */
export class Maze {
  tiles = [...BRUSH_TILES];
  offset = { x: 0, y: 0 };
  /** @type {number[]} */
  starts = [];
  /** @type {number[]} */
  goals = [];

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.cells = new Uint32Array(width * height);
  }

  /** @param {number} cell */
  column(cell) {
    return cell % this.width;
  }

  /** @param {number} cell */
  row(cell) {
    return Math.floor(cell / this.width);
  }

  /** @param {number} column @param {number} row @returns {number} -1 outside the maze */
  cellAt(column, row) {
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : -1;
  }

  /** The cell's coordinates in requests and replies. @param {number} cell @returns {Point} */
  pointOf(cell) {
    return { x: this.column(cell) + this.offset.x, y: this.row(cell) + this.offset.y };
  }

  /** @param {Point} point @returns {number} -1 outside the maze */
  cellOf({ x, y }) {
    return this.cellAt(x - this.offset.x, y - this.offset.y);
  }

  /** @param {number} cell */
  isOpen(cell) {
    return cell >= 0 && this.cells[cell] !== WALL;
  }

  /** Whether a square agent fits with its top left on a cell. @param {number} cell @param {number} size */
  hasRoom(cell, size) {
    const [left, top] = [this.column(cell), this.row(cell)];
    if (left + size > this.width || top + size > this.height) return false;
    for (let first = cell; first < cell + size * this.width; first += this.width) {
      if (this.cells.subarray(first, first + size).includes(WALL)) return false;
    }
    return true;
  }

  /** The corners of the smallest rectangle around the open cells. */
  corners() {
    let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
    for (let row = 0; row < this.height; row++) {
      const tiles = this.cells.subarray(row * this.width, (row + 1) * this.width);
      const first = tiles.findIndex((tile) => tile !== WALL);
      if (first < 0) continue;
      [left, right] = [Math.min(left, first), Math.max(right, tiles.findLastIndex((tile) => tile !== WALL))];
      [top, bottom] = [Math.min(top, row), row];
    }
    const corners = [top, bottom].flatMap((row) => [this.cellAt(left, row), this.cellAt(right, row)]);
    return [...new Set(corners)].filter((cell) => cell >= 0);
  }

  /** The indexes of the tiles that some cell has. */
  usedTiles() {
    const isUsed = new Uint8Array(this.tiles.length);
    for (let cell = 0; cell < this.cells.length; cell++) isUsed[this.cells[cell]] = 1;
    return [...this.tiles.keys()].filter((index) => isUsed[index]);
  }

  /** @returns {Traits} */
  traits() {
    const open = this.usedTiles().filter((index) => index !== WALL).map((index) => this.tiles[index]);
    return {
      hasOneWays: open.some(({ exits }) => exits),
      hasSeveralCosts: open.some(({ cost }) => cost !== open[0].cost),
      goalCount: this.goals.length,
    };
  }

  /** The list, starts or goals, that has this cell. @param {number} cell */
  marksWith(cell) {
    return [this.starts, this.goals].find((marks) => marks.includes(cell));
  }

  /** @param {Maze} other of the same size and palette */
  equals(other) {
    const hasSameMarks = `${this.starts} ${this.goals}` === `${other.starts} ${other.goals}`;
    return hasSameMarks && this.cells.every((tile, cell) => tile === other.cells[cell]);
  }

  /** @returns {Maze} */
  copy() {
    return Object.assign(new Maze(0, 0), structuredClone(this));
  }
}
