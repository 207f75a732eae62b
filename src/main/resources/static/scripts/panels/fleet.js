import { byId, element } from '../dom.js';
import { robotOf } from '../fleet/robots.js';

/** @import { Stage } from '../board/stage.js' */
/** @import { Trip } from '../fleet/plan.js' */
/** @import { Closure, Stop } from '../fleet/robots.js' */
/** @import { Maze } from '../maze/maze.js' */

/** The service's limits. */
const [MAX_DWELL, MAX_TICK] = [10_000, 100_000];

const ACTIVITIES = {
  moving: 'Moving',
  turning: 'Turning',
  loading: 'Loading',
  waiting: 'Waiting',
  arrived: 'At its goal',
  left: 'Gone from the map',
  stuck: 'Stuck',
};

/** Under the board: what the selected robot is doing, its heading and stops, and the closures. */
export class FleetPanel {
  #robot = byId('robot', HTMLSelectElement);
  #heading = byId('heading', HTMLSelectElement);
  #stage;
  /** Rebuilding the lists while one of their numbers is changed would take the focus from it. */
  #isChangingNumber = false;

  /** @param {Stage} stage */
  constructor(stage) {
    const { editor } = stage;
    this.#stage = stage;
    this.#robot.addEventListener('change', () => editor.select(this.#robot.selectedIndex - 1));
    this.#heading.addEventListener('change', () => editor.edit((maze) => (robotOf(maze, editor.selected).heading = this.#heading.value || undefined)));
  }

  refresh() {
    if (this.#isChangingNumber) return;
    const { maze, selected } = this.#stage.editor;
    const { stops = [], heading = '' } = maze.robots[selected] ?? {};
    if (this.#robot.length !== maze.starts.length + 1) {
      this.#robot.replaceChildren(new Option('No robot'), ...maze.starts.map((_, index) => new Option(`Robot ${index + 1}`)));
    }
    this.#robot.selectedIndex = selected + 1;
    this.#heading.value = heading;
    this.#heading.hidden = selected < 0 || Boolean(maze.hex);
    byId('stops', HTMLElement).replaceChildren(...stops.map((stop, index) => this.#stopItem(stop, index)));
    byId('closures', HTMLElement).replaceChildren(...maze.closures.map((closure, index) => this.#closureItem(closure, index)));
    this.showStatus();
  }

  showStatus() {
    const { editor: { selected }, plan, position } = this.#stage;
    const trip = plan?.trips[selected];
    const text = selected < 0 ? 'Click a robot to see its path, cost and stops.' : trip ? this.#describe(trip, position) : 'It has no plan yet.';
    byId('robot-status', HTMLElement).textContent = text;
  }

  /** @param {Trip} trip @param {number} tick */
  #describe(trip, tick) {
    const [activity, stop] = [trip.activityAt(tick), trip.stopAt(tick)];
    const next = activity === 'loading' ? trip.stops.find((later) => later.tick > tick) : stop;
    const when = next && next.tick < Infinity ? `at tick ${next.tick}` : 'is never reached';
    return [
      activity === 'loading' && stop ? `Loading at ${this.#nameOf(stop.cell)}.` : `${ACTIVITIES[activity]}.`,
      trip.isStuck ? 'It does not reach its goal.' : `Cost ${trip.cost}.`,
      next ? `Next stop: ${this.#nameOf(next.cell)} ${when}.` : '',
    ].join(' ').trim();
  }

  /** @param {number} cell */
  #nameOf(cell) {
    const { maze } = this.#stage;
    const { x, y } = maze.pointOf(cell);
    return maze.namesOf(cell)[0] ?? `(${x}, ${y})`;
  }

  /** @param {Stop} stop @param {number} index */
  #stopItem({ cell, dwell }, index) {
    const name = this.#nameOf(cell);
    const stops = () => robotOf(this.#stage.maze, this.#stage.editor.selected).stops;
    const ticks = this.#number(`Ticks at stop ${index + 1}`, dwell, () => [0, MAX_DWELL], (value) => (stops()[index].dwell = value));
    return element('li', {}, `${index + 1}. ${name} for`, ticks, 'ticks', this.#remover(`stop ${index + 1}`, () => stops().splice(index, 1)));
  }

  /** @param {Closure} closure @param {number} index */
  #closureItem({ cells, fromTick, untilTick }, index) {
    const name = `closure ${index + 1}`;
    const present = () => this.#stage.maze.closures[index];
    return element(
      'li',
      {},
      `${this.#nameOf(cells[0])}${cells.length > 1 ? ` to ${this.#nameOf(cells[cells.length - 1])}` : ''} closed from tick`,
      this.#number(`Start of ${name}`, fromTick, () => [0, MAX_TICK - 1], (value) => {
        // Moving the start to the end or beyond it keeps the closure's length.
        const closure = present();
        if (value >= closure.untilTick) closure.untilTick = Math.min(MAX_TICK, value + closure.untilTick - closure.fromTick);
        closure.fromTick = value;
        const end = byId('closures', HTMLElement).children[index].querySelectorAll('input')[1];
        end.valueAsNumber = closure.untilTick;
      }),
      'until',
      this.#number(`End of ${name}`, untilTick, () => [present().fromTick + 1, MAX_TICK], (value) => (present().untilTick = value)),
      this.#remover(name, (maze) => maze.closures.splice(index, 1)),
    );
  }

  /**
   * A field for ticks, which turns what is typed into the nearest whole number in its range.
   * @param {string} ariaLabel @param {number} value @param {() => [number, number]} range @param {(value: number) => void} set
   */
  #number(ariaLabel, value, range, set) {
    const input = element('input', { type: 'number', ariaLabel, value: String(value) });
    input.addEventListener('change', () => {
      const [min, max] = range();
      input.valueAsNumber = Math.max(min, Math.min(max, Math.round(input.valueAsNumber) || 0));
      this.#isChangingNumber = true;
      this.#stage.editor.edit(() => set(input.valueAsNumber));
      this.#isChangingNumber = false;
    });
    return input;
  }

  /** @param {string} name @param {(maze: Maze) => void} remove */
  #remover(name, remove) {
    return element('button', { className: 'quiet', ariaLabel: `Remove ${name}`, title: 'Remove', onclick: () => this.#stage.editor.edit(remove) }, '×');
  }
}
