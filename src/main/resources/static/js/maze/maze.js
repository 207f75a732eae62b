import { BRUSH_TILES, WALL } from './tiles.js';

/** @import { Point } from '../api/types.js' */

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

  /** @param {number} cell */
  isOpen(cell) {
    return cell >= 0 && this.cells[cell] !== WALL;
  }

  /** The list, starts or goals, that has this cell. @param {number} cell */
  marksWith(cell) {
    return [this.starts, this.goals].find((marks) => marks.includes(cell));
  }

  /** @returns {Maze} */
  copy() {
    return Object.assign(new Maze(0, 0), structuredClone(this));
  }
}
