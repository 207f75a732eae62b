import { element } from '../dom.js';
import { drawFleet } from './fleet.js';
import { drawExpansions, drawGround } from './ground.js';
import { TraceLayer } from './layers.js';
import { drawCursor, drawFaults, drawFrontier, drawMarks } from './marks.js';
import { Pen } from './pen.js';
import { drawLinksTaken, drawPath, drawTour, drawWaypoints } from './route.js';

/** @import { Run } from '../api/types.js' */
/** @import { Showing, Stage } from './stage.js' */

const MAX_HIGHLIGHTED = 400;

/** One canvas, which shows the maze and one run of a search. */
export class Board {
  canvas = element('canvas', { tabIndex: 0, role: 'application', ariaLabel: 'Maze' });
  #caption = element('figcaption');
  figure = element('figure', { className: 'board' }, this.#caption, element('div', {}, this.canvas));
  #stage;
  #resizes;
  /** @type {{run: Run, layer: TraceLayer} | null} */
  #shown = null;
  /** @type {Showing['faults']} */
  #faults = [];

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

  /** @param {Showing} showing */
  show({ run, faults, caption }) {
    const { maze, theme } = this.#stage;
    this.#shown = run ? { run, layer: new TraceLayer(maze, run.trace, theme) } : null;
    this.#faults = faults;
    this.#caption.replaceChildren(...caption);
  }

  /** Tells where a pointer is, in cells and fractions of them, on the board as it stands now. */
  locator() {
    const box = this.canvas.getBoundingClientRect();
    const { size, left, top } = this.#stage.camera.view(this.canvas);
    const scale = this.canvas.width / box.width;
    return (/** @type {{clientX: number, clientY: number}} */ { clientX, clientY }) => ({
      x: ((clientX - box.left) * scale - left) / size,
      y: ((clientY - box.top) * scale - top) / size,
      cellsPerPixel: scale / size,
    });
  }

  draw() {
    const { camera, ground, cursor, corners, maze } = this.#stage;
    const pen = new Pen(this.canvas, this.#stage, camera.view(this.canvas));
    if (this.#shown) this.#drawExpansions(pen, this.#shown);
    drawGround(pen, ground);
    drawFrontier(pen, [...this.#stage.states].filter(([, { isWaiting }]) => isWaiting).map(([cell]) => cell));
    if (this.#shown) this.#drawRoute(pen, this.#shown.run);
    if (this.#stage.editor.isFleet) drawFleet(pen, this.#stage);
    else drawMarks(pen, { goals: corners ?? maze.goals, visited: this.#shown?.run.visited });
    drawFaults(pen, this.#faults);
    if (cursor >= 0) drawCursor(pen, cursor);
  }

  /** @param {Pen} pen @param {{run: Run, layer: TraceLayer}} shown */
  #drawExpansions(pen, { run: { trace, reply }, layer }) {
    const count = Math.min(this.#stage.position, trace.length);
    const isOver = this.#stage.position > count;
    const highlighted = isOver ? 0 : Math.min(MAX_HIGHLIGHTED, Math.ceil(trace.length / 60));
    // A tour's search floods the whole maze, so it fades for the tour itself.
    const opacity = isOver && reply.problem !== 'path' ? 0.25 : 1;
    layer.show(count);
    drawExpansions(pen, { layer, newest: trace.subarray(Math.max(0, count - highlighted), count), opacity });
  }

  /** @param {Pen} pen @param {Run} run */
  #drawRoute(pen, { trace, path, waypoints, reply }) {
    const walked = Math.max(0, this.#stage.position - trace.length);
    const draw = reply.problem === 'path' ? drawPath : drawTour;
    if (pen.maze.links.length) drawLinksTaken(pen, path.subarray(0, walked), reply.actions ?? []);
    draw(pen, path.subarray(0, walked), walked < path.length);
    if (walked >= path.length) drawWaypoints(pen, waypoints, path);
  }
}
