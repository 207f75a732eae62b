import { STEPS } from '../maze/tiles.js';
import { contextOf } from './layers.js';

/** @import { Maze } from '../maze/maze.js' */
/** @import { View } from './camera.js' */
/** @import { Theme } from './theme.js' */

/** Cells of fewer CSS pixels have no room for grid lines, arrows or gaps. */
const DETAIL_SIZE = 7;
const MANY_GOALS = 24;
const THIRD_TURN = (2 * Math.PI) / 3;

/** Draws the parts of one frame. */
export class Painter {
  #pen;
  #maze;
  #theme;
  #view;
  #isDetailed;

  /** @param {HTMLCanvasElement} canvas @param {{maze: Maze, theme: Theme}} scene @param {View} view */
  constructor(canvas, { maze, theme }, view) {
    this.#pen = contextOf(canvas);
    this.#maze = maze;
    this.#theme = theme;
    this.#view = view;
    this.#isDetailed = view.size >= DETAIL_SIZE * devicePixelRatio && Number.isInteger(view.size);
    this.#pen.reset();
    this.#pen.translate(view.left, view.top);
    this.#pen.imageSmoothingEnabled = view.size < 2;
    this.#pen.lineCap = this.#pen.lineJoin = 'round';
  }

  /**
   * Comes first, since it trims all that is drawn to rounded squares. The ground then shows around them.
   * @param {HTMLCanvasElement} layer @param {Int32Array} newest @param {number} opacity
   */
  expansions(layer, newest, opacity) {
    const pen = this.#pen;
    const { size } = this.#view;
    this.#stretch(layer);
    pen.fillStyle = this.#theme.newest;
    newest.forEach((cell, rank) => {
      pen.globalAlpha = (rank + 1) / newest.length;
      pen.fillRect(this.#x(cell) - size / 2, this.#y(cell) - size / 2, size, size);
    });
    pen.globalAlpha = opacity * (this.#isDetailed ? 1 : 0.65);
    pen.globalCompositeOperation = 'destination-in';
    if (this.#isDetailed) {
      const gap = Math.round(size * 0.19);
      const side = size - 2 * gap - 1;
      this.#fillEveryCell((stamp) => {
        stamp.roundRect(gap, gap, side, side, size * 0.2);
        stamp.fill();
      });
    } else {
      pen.fillRect(0, 0, this.#maze.width * size, this.#maze.height * size);
    }
    pen.globalAlpha = 1;
  }

  /** @param {HTMLCanvasElement} layer */
  ground(layer) {
    const { size } = this.#view;
    this.#pen.globalCompositeOperation = 'destination-over';
    if (this.#isDetailed) {
      this.#fillEveryCell((stamp) => {
        stamp.fillStyle = this.#theme.grid;
        stamp.fillRect(size - 1, 0, 1, size);
        stamp.fillRect(0, size - 1, size - 1, 1);
      });
    }
    this.#stretch(layer);
    this.#pen.globalCompositeOperation = 'source-over';
  }

  arrows() {
    if (!this.#isDetailed) return;
    const [pen, maze, { size, left, top }] = [this.#pen, this.#maze, this.#view];
    pen.beginPath();
    for (let row = Math.floor(-top / size); row * size + top < pen.canvas.height; row++) {
      for (let column = Math.floor(-left / size); column * size + left < pen.canvas.width; column++) {
        const cell = maze.cellAt(column, row);
        const exits = cell < 0 ? undefined : maze.tiles[maze.cells[cell]].exits;
        exits?.forEach((exit) => this.#chevron(cell, exit, exits.length > 1));
      }
    }
    this.#stroke(this.#theme.arrow, Math.max(1, size * 0.08));
  }

  /** Only its ends and turns are plotted. @param {Int32Array} cells @param {boolean} isGrowing */
  path(cells, isGrowing) {
    if (!cells.length) return;
    const width = Math.max(2.5 * devicePixelRatio, this.#view.size * 0.2);
    this.#polyline(cells.filter((cell, step) => cell - cells[step - 1] !== cells[step + 1] - cell));
    this.#stroke(this.#theme.casing, width * 1.7);
    this.#stroke(this.#theme.path, width);
    if (isGrowing) this.#disc(cells[cells.length - 1], width * 1.4, this.#theme.path);
  }

  /** @param {Int32Array} cells */
  waypoints(cells) {
    const width = Math.max(1.5 * devicePixelRatio, this.#view.size * 0.08);
    this.#polyline(cells);
    this.#pen.setLineDash([width * 2, width * 2.5]);
    this.#stroke(this.#theme.newest, width);
    this.#pen.setLineDash([]);
    for (const cell of cells) this.#disc(cell, width * 2.2, this.#theme.newest);
  }

  /** A start has a triangle and a goal a ring, so that colour is not all that tells them apart. */
  marks() {
    const [pen, { starts, goals }, theme] = [this.#pen, this.#maze, this.#theme];
    const radius = Math.max(6.5 * devicePixelRatio, this.#view.size * 0.48);
    for (const cell of goals) {
      if (goals.length > MANY_GOALS) {
        this.#disc(cell, Math.max(1.5, this.#view.size * 0.22), theme.goal);
        continue;
      }
      this.#disc(cell, radius, theme.goal);
      pen.beginPath();
      pen.arc(this.#x(cell), this.#y(cell), radius * 0.4, 0, 2 * Math.PI);
      this.#stroke(theme.casing, radius * 0.24);
    }
    for (const cell of starts) {
      this.#disc(cell, radius, theme.start);
      pen.beginPath();
      for (const angle of [0, THIRD_TURN, -THIRD_TURN]) {
        pen.lineTo(this.#x(cell) + radius * 0.55 * Math.cos(angle), this.#y(cell) + radius * 0.55 * Math.sin(angle));
      }
      pen.fillStyle = theme.casing;
      pen.fill();
    }
  }

  /** @param {number} cell */
  cursor(cell) {
    const side = Math.max(this.#view.size, 6 * devicePixelRatio);
    this.#pen.beginPath();
    this.#pen.roundRect(this.#x(cell) - side / 2, this.#y(cell) - side / 2, side, side, side * 0.15);
    this.#stroke(this.#theme.casing, 4 * devicePixelRatio);
    this.#stroke(this.#theme.accent, 2 * devicePixelRatio);
  }

  /** @param {number} cell */
  #x(cell) {
    return (this.#maze.column(cell) + 0.5) * this.#view.size;
  }

  /** @param {number} cell */
  #y(cell) {
    return (this.#maze.row(cell) + 0.5) * this.#view.size;
  }

  /** @param {HTMLCanvasElement} layer */
  #stretch(layer) {
    this.#pen.drawImage(layer, 0, 0, layer.width * this.#view.size, layer.height * this.#view.size);
  }

  /** @param {(stamp: CanvasRenderingContext2D) => void} drawCell */
  #fillEveryCell(drawCell) {
    const { size } = this.#view;
    const stamp = Object.assign(document.createElement('canvas'), { width: size, height: size });
    drawCell(contextOf(stamp));
    this.#pen.fillStyle = /** @type {CanvasPattern} */ (this.#pen.createPattern(stamp, 'repeat'));
    this.#pen.fillRect(0, 0, this.#maze.width * size, this.#maze.height * size);
  }

  /** @param {number} cell @param {string} exit @param {boolean} isOneOfSeveral */
  #chevron(cell, exit, isOneOfSeveral) {
    const { size } = this.#view;
    const [across, down] = STEPS[exit];
    const angle = Math.atan2(down, across);
    const [reach, arm] = isOneOfSeveral ? [size * 0.4, size * 0.18] : [size * 0.12, size * 0.34];
    const [x, y] = [this.#x(cell) + reach * Math.cos(angle), this.#y(cell) + reach * Math.sin(angle)];
    this.#pen.moveTo(x - arm * Math.cos(angle - 0.85), y - arm * Math.sin(angle - 0.85));
    this.#pen.lineTo(x, y);
    this.#pen.lineTo(x - arm * Math.cos(angle + 0.85), y - arm * Math.sin(angle + 0.85));
  }

  /** @param {Int32Array} cells */
  #polyline(cells) {
    this.#pen.beginPath();
    for (const cell of cells) this.#pen.lineTo(this.#x(cell), this.#y(cell));
  }

  /** @param {number} cell @param {number} radius @param {string} colour */
  #disc(cell, radius, colour) {
    this.#pen.beginPath();
    this.#pen.arc(this.#x(cell), this.#y(cell), radius, 0, 2 * Math.PI);
    this.#stroke(this.#theme.casing, radius * 0.35);
    this.#pen.fillStyle = colour;
    this.#pen.fill();
  }

  /** @param {string} colour @param {number} width */
  #stroke(colour, width) {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }
}
