import { BRUSH_TILES } from './tiles.js';

/** @import { Point } from '../api/types.js' */
/** @import { Closure, Robot } from '../fleet/robots.js' */
/**
 * What limits the algorithms and the settings.
 * @typedef {Record<'hasOneWays' | 'hasSeveralCosts' | 'hasLinks' | 'isHex' | 'isShaped', boolean> & {goalCount: number}} Traits
 */

/** @typedef {{from: number, to: number, cost?: number, oneWay?: boolean, action?: string}} Link */

/** The maze being edited. Cells are numbered in reading order, and each holds an index into `tiles`. */
export class Maze {
  tiles = [...BRUSH_TILES];
  offset = { x: 0, y: 0 };
  /** @type {number[]} */
  starts = [];
  /** @type {number[]} */
  goals = [];
  /** As the API names them; empty for plain squares. */
  hex = '';
  wrap = '';
  /** @type {Link[]} */
  links = [];
  /** @type {{name: string, cell: number}[]} */
  places = [];
  /** In the order of the starts. Those at the end may have no entry. @type {Robot[]} */
  robots = [];
  /** @type {Closure[]} */
  closures = [];

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.cells = new Uint32Array(width * height);
    /** For each cell, a bit for each side that has a thin wall. */
    this.walls = new Uint8Array(width * height);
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
    return cell >= 0 && this.tiles[this.cells[cell]].cost > 0;
  }

  /** @param {number} cell */
  namesOf(cell) {
    return this.places.filter((place) => place.cell === cell).map(({ name }) => name);
  }

  get hasShelves() {
    return this.tiles.some(({ faces }) => faces);
  }

  /** A wall that is picked from: it has faces, or a name. @param {number} cell */
  isShelf(cell) {
    return !this.isOpen(cell) && (Boolean(this.tiles[this.cells[cell]].faces) || this.namesOf(cell).length > 0);
  }

  /** Whether a square agent fits with its top left on a cell. @param {number} cell @param {number} size */
  hasRoom(cell, size) {
    const [left, top] = [this.column(cell), this.row(cell)];
    if (left + size > this.width || top + size > this.height) return false;
    for (let first = cell; first < cell + size * this.width; first += this.width) {
      if (this.cells.subarray(first, first + size).some((tile) => !this.tiles[tile].cost)) return false;
    }
    return true;
  }

  /** The corners of the smallest rectangle around the open cells. */
  corners() {
    let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
    for (let row = 0; row < this.height; row++) {
      const tiles = this.cells.subarray(row * this.width, (row + 1) * this.width);
      const first = tiles.findIndex((tile) => this.tiles[tile].cost > 0);
      if (first < 0) continue;
      [left, right] = [Math.min(left, first), Math.max(right, tiles.findLastIndex((tile) => this.tiles[tile].cost > 0))];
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
    const open = this.usedTiles().map((index) => this.tiles[index]).filter(({ cost }) => cost > 0);
    return {
      hasOneWays: open.some(({ exits }) => exits),
      hasSeveralCosts: open.some(({ cost }) => cost !== open[0].cost),
      hasLinks: this.links.length > 0,
      isHex: Boolean(this.hex),
      isShaped: Boolean(this.hex || this.wrap) || this.walls.some(Boolean),
      goalCount: this.goals.length,
    };
  }

  /** The list, starts or goals, that has this cell. @param {number} cell */
  marksWith(cell) {
    return [this.starts, this.goals].find((marks) => marks.includes(cell));
  }

  /** @param {Maze} other of the same size and palette */
  equals(other) {
    /** @param {Maze} maze */
    const rest = ({ starts, goals, hex, wrap, links, robots, closures }) => JSON.stringify([starts, goals, hex, wrap, links, robots, closures]);
    return rest(this) === rest(other) && this.cells.every((tile, cell) => tile === other.cells[cell] && this.walls[cell] === other.walls[cell]);
  }

  /** @returns {Maze} */
  copy() {
    return Object.assign(new Maze(0, 0), structuredClone(this));
  }
}
