// The few shapes that all the art is made of. One unit is one cell.

/**
 * @import {Point} from './cells.js'
 * @typedef {CanvasRenderingContext2D} Pen
 */

/** @type {(pen: Pen, colour: string, box: [x: number, y: number, radiusX: number, radiusY?: number]) => void} */
export function oval(pen, colour, [x, y, radiusX, radiusY = radiusX]) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** @type {(pen: Pen, style: {colour: string, width: number}, points: Point[]) => void} */
export function line(pen, { colour, width }, points) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.beginPath();
  points.forEach(({ x, y }) => pen.lineTo(x, y));
  pen.stroke();
}

/** @type {(pen: Pen, place: Point & {angle?: number}, draw: () => void) => void} */
export function placed(pen, { x, y, angle = 0 }, draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

/** @type {(count: number, radius: number) => Point[]} */
export const ring = (count, radius) =>
  Array.from({ length: count }, (_, index) => ({
    x: radius * Math.sin((2 * Math.PI * index) / count),
    y: -radius * Math.cos((2 * Math.PI * index) / count),
  }));
