import { element } from '../dom.js';
import { TraceLayer } from './layers.js';
import { Painter } from './painter.js';

/** @import { Run } from '../api/types.js' */
/** @import { Stage } from './stage.js' */

const MOST_HIGHLIGHTED = 400;

/** One canvas, which shows the maze and one run of a search. */
export class Board {
  canvas = element('canvas', { tabIndex: 0, role: 'application', ariaLabel: 'Maze' });
  #caption = element('figcaption');
  figure = element('figure', { className: 'board' }, this.#caption, element('div', {}, this.canvas));
  #stage;
  #resizes;
  /** @type {{run: Run, layer: TraceLayer} | null} */
  #shown = null;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.canvas.setAttribute('aria-describedby', 'keys');
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.canvas.width = Math.max(1, Math.round(contentRect.width * devicePixelRatio));
      this.canvas.height = Math.max(1, Math.round(contentRect.height * devicePixelRatio));
      this.draw();
    });
    this.#resizes.observe(this.canvas);
  }

  remove() {
    this.#resizes.disconnect();
    this.figure.remove();
  }

  /** @param {Run | undefined} run @param {(Node | string)[]} caption */
  show(run, caption) {
    const { maze, theme } = this.#stage;
    this.#shown = run ? { run, layer: new TraceLayer(maze, run.trace, theme) } : null;
    this.#caption.replaceChildren(...caption);
  }

  /** Where a pointer is, in cells and fractions of them. @param {{clientX: number, clientY: number}} pointer */
  locate({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const { size, left, top } = this.#stage.camera.view(this.canvas);
    const scale = this.canvas.width / box.width;
    return {
      x: ((clientX - box.left) * scale - left) / size,
      y: ((clientY - box.top) * scale - top) / size,
      cellsPerPixel: scale / size,
    };
  }

  draw() {
    const { camera, ground, position, cursor } = this.#stage;
    const painter = new Painter(this.canvas, this.#stage, camera.view(this.canvas));
    if (this.#shown) {
      const { run, layer } = this.#shown;
      const count = Math.min(position, run.trace.length);
      const highlighted = position > count ? 0 : Math.min(MOST_HIGHLIGHTED, Math.ceil(run.trace.length / 60));
      // A tour's search floods the whole maze, so it steps back for the tour itself.
      const opacity = position > count && run.reply.problem !== 'path' ? 0.25 : 1;
      layer.show(count);
      painter.expansions(layer.canvas, run.trace.subarray(Math.max(0, count - highlighted), count), opacity);
    }
    painter.ground(ground.canvas);
    painter.arrows();
    if (this.#shown) {
      const { trace, path, waypoints } = this.#shown.run;
      const walked = Math.max(0, position - trace.length);
      painter.path(path.subarray(0, walked), walked < path.length);
      if (walked >= path.length) painter.waypoints(waypoints);
    }
    painter.marks();
    if (cursor >= 0) painter.cursor(cursor);
  }
}
