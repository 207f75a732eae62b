import { centreOfCell } from '../maze/shape.js';
import { contextOf } from './layers.js';

/** @import { Maze } from '../maze/maze.js' */
/** @import { View } from './camera.js' */
/** @import { Theme } from './theme.js' */

/** Cells of fewer CSS pixels have no room for grid lines or gaps. */
const DETAIL_SIZE = 7;

/** A cleared canvas, with the shapes that every part of a frame is made of. */
export class Pen {
  /** @param {HTMLCanvasElement} canvas @param {{maze: Maze, theme: Theme}} scene @param {View} view */
  constructor(canvas, { maze, theme }, view) {
    this.context = contextOf(canvas);
    this.maze = maze;
    this.theme = theme;
    this.view = view;
    this.isDetailed = view.size >= DETAIL_SIZE * devicePixelRatio && Number.isInteger(view.size);
    this.context.reset();
    this.context.translate(view.left, view.top);
    this.context.imageSmoothingEnabled = view.size < 2;
    this.context.lineCap = this.context.lineJoin = 'round';
  }

  /** @param {number} cell @returns {[number, number]} */
  centre(cell) {
    const [x, y] = centreOfCell(this.maze, cell);
    return [x * this.view.size, y * this.view.size];
  }

  /** The cells that the canvas shows, and those that reach into it. */
  *visibleCells() {
    const { maze, context: { canvas }, view: { size, left, top } } = this;
    for (let row = Math.max(0, Math.floor(-top / size) - 1); row < maze.height && row * size + top < canvas.height; row++) {
      for (let column = Math.max(0, Math.floor(-left / size) - 1); column < maze.width && column * size + left < canvas.width; column++) {
        yield maze.cellAt(column, row);
      }
    }
  }

  /** A length in cells, but no less than one in CSS pixels. @param {number} cells @param {number} pixels */
  length(cells, pixels) {
    return Math.max(cells * this.view.size, pixels * devicePixelRatio);
  }

  /** @param {number} cell @param {number} radius */
  circle(cell, radius) {
    this.context.beginPath();
    this.context.arc(...this.centre(cell), radius, 0, 2 * Math.PI);
  }

  /** @param {number} cell @param {number} radius @param {string} colour */
  disc(cell, radius, colour) {
    this.circle(cell, radius);
    this.stroke(this.theme.casing, radius * 0.35);
    this.fill(colour);
  }

  /** Writes in a circle. @param {string} text @param {[number, number]} centre @param {number} radius @param {string} colour */
  label(text, [x, y], radius, colour) {
    this.context.font = `700 ${radius * 1.35}px ${this.theme.sans}`;
    this.context.textAlign = 'center';
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + radius * 0.48, radius * 1.7);
  }

  /** Adds a V to the present path. @param {[number, number]} tip @param {number} angle @param {number} arm */
  chevron([x, y], angle, arm) {
    this.context.moveTo(x - arm * Math.cos(angle - 0.85), y - arm * Math.sin(angle - 0.85));
    this.context.lineTo(x, y);
    this.context.lineTo(x - arm * Math.cos(angle + 0.85), y - arm * Math.sin(angle + 0.85));
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {string} colour @param {number} width */
  stroke(colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
