import { byId, onClick } from '../dom.js';
import { Drawing } from './drawing.js';

/** @import { Graph } from './question.js' */

const ZOOM_STEP = 1.6;
const MAX_ZOOM = 20;
/** A press this many pixels from a node's centre takes hold of it, so that a finger can. */
const REACH = 22;
/** A press that moves less than this is a click, which must not count as an edit. */
const LEAST_DRAG = 3;

/** The frame around the graph's picture. It fits the picture to its own size, zooms it, and lets nodes be dragged. */
export class Frame {
  #frame = byId('drawing-frame', HTMLElement);
  #svg = byId('drawing', SVGSVGElement);
  drawing = new Drawing(this.#svg);
  #zoom = 1;
  /** @type {{name: string, pointerId: number, press: number[], centre: number[], hasMoved: boolean} | undefined} */
  #drag;

  /** @param {(drawing: Drawing) => void} onDrop a node has been moved */
  constructor(onDrop) {
    new ResizeObserver(() => this.zoomTo(this.#zoom)).observe(this.#frame, { box: 'border-box' });
    onClick('zoom-in', () => this.zoomTo(this.#zoom * ZOOM_STEP));
    onClick('zoom-out', () => this.zoomTo(this.#zoom / ZOOM_STEP));
    this.#svg.addEventListener('pointerdown', (event) => this.#press(event));
    this.#svg.addEventListener('pointermove', (event) => this.#follow(event));
    // A touch scrolls the page, unless it holds a node.
    this.#svg.addEventListener('touchstart', (event) => this.#drag && event.preventDefault(), { passive: false });
    this.#svg.addEventListener('lostpointercapture', ({ pointerId }) => {
      if (pointerId !== this.#drag?.pointerId) return;
      if (this.#drag.hasMoved) onDrop(this.drawing);
      this.#drag = undefined;
    });
  }

  /** @param {Graph} graph */
  show(graph) {
    this.drawing.show(graph);
    this.#showSummary();
  }

  /** The middle of the frame stays where it is. @param {number} zoom */
  zoomTo(zoom) {
    const frame = this.#frame;
    const { offsetWidth: width, offsetHeight: height, scrollLeft, scrollTop } = frame;
    const factor = Math.min(MAX_ZOOM, Math.max(1, zoom)) / this.#zoom;
    this.#zoom *= factor;
    const size = [width, height].map((length) => Math.round(length * this.#zoom));
    frame.classList.toggle('zoomed', size[0] > width);
    Object.assign(this.#svg.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    frame.scrollTo((scrollLeft + width / 2) * factor - width / 2, (scrollTop + height / 2) * factor - height / 2);
    this.drawing.resize(size);
    this.#showSummary();
  }

  #showSummary() {
    byId('readout', HTMLElement).textContent = this.drawing.summary;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button || this.#drag) return;
    const { positions, view } = this.drawing;
    const press = this.#pixelOf(event);
    const [nearest] = Array.from(positions, ([name, spot]) => ({ name, centre: view.pixelOf(spot) }))
      .filter(({ name, centre }) => distance(centre, press) <= REACH && this.drawing.isLabelled(name))
      .sort((one, other) => distance(one.centre, press) - distance(other.centre, press));
    if (!nearest) return;
    this.#drag = { ...nearest, pointerId: event.pointerId, press, hasMoved: false };
    this.#svg.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (event.pointerId !== drag?.pointerId) return;
    const pixel = this.#pixelOf(event);
    drag.hasMoved ||= distance(pixel, drag.press) >= LEAST_DRAG;
    if (drag.hasMoved) this.drawing.move(drag.name, pixel.map((value, axis) => value + drag.centre[axis] - drag.press[axis]));
  }

  /** @param {PointerEvent} event */
  #pixelOf({ clientX, clientY }) {
    const { left, top } = this.#svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}

/** @param {number[]} one @param {number[]} other */
function distance([x1, y1], [x2, y2]) {
  return Math.hypot(x2 - x1, y2 - y1);
}
