import { numberText, statesAfter, valuesText } from '../search/steps.js';
import { layOut, pairOf } from './layout.js';
import { medianLength } from './positions.js';
import { graphOf } from './question.js';
import { svg } from './svg.js';
import { View } from './view.js';

/** @import { NodeState } from '../search/steps.js' */
/** @import { GraphReply } from './main.js' */
/** @import { TypedEdge } from './parse.js' */
/** @import { Positions, Spot } from './positions.js' */
/** @import { Graph } from './question.js' */

/** A graph of up to this many nodes is a diagram, and always has labels. A larger one has them once there is room. */
const MAX_DIAGRAM_NODES = 30;
const MAX_LABELLED_EDGES = 3000;
const LEAST_LABELLED_EDGE_PIXELS = 48;
const RADIUS = 8;
/** Edges between the same two nodes bow this far apart. */
const BOW = 32;
const THUMBNAIL_SIZE = [600, 390];

/** The graph as a picture, which follows the replay. */
export class Drawing {
  /** @type {Positions} */
  positions = new Map();
  view = new View([], [0, 0], false);
  #svg;
  #graph = graphOf(new URLSearchParams());
  #size = THUMBNAIL_SIZE;
  #hasLabels = true;
  /** @type {{name: string, shape: SVGElement, values: SVGElement}[]} */
  #nodes = [];
  /** @type {{joins: (from: string, to: string) => boolean, cost: number, shape: SVGElement}[]} */
  #edges = [];
  /** Without labels, all the expanded nodes are one shape, and so is the path. */
  #dots = svg('path', { class: 'dots' });
  #route = svg('path', { class: 'route' });
  /** @type {[GraphReply | null, number]} */
  #moment = [null, 0];

  /** @param {SVGElement} target */
  constructor(target) {
    this.#svg = target;
  }

  /** @param {Graph} graph */
  show(graph) {
    this.#graph = graph;
    this.#moment = [null, 0];
    this.positions = layOut(graph);
    this.resize(this.#size);
  }

  /** The graph's size, and what the picture leaves out. */
  get summary() {
    const { names, edges } = this.#graph;
    const size = `${names.length} nodes, ${edges.length} edges`;
    if (names.length && !this.positions.size) return `${size}: too many to draw without coordinates`;
    return this.#hasLabels || edges.length > MAX_LABELLED_EDGES ? size : `${size}: zoom in for labels`;
  }

  /** @param {number[]} size in pixels */
  resize(size) {
    const { names, edges, corners } = this.#graph;
    const isDiagram = names.length <= MAX_DIAGRAM_NODES;
    this.#size = size;
    this.view = new View([...this.positions.values(), ...corners], size, isDiagram);
    const hasRoom = isDiagram || medianLength(edges, this.positions) * this.view.scale >= LEAST_LABELLED_EDGE_PIXELS;
    this.#hasLabels = hasRoom && edges.length <= MAX_LABELLED_EDGES;
    this.#svg.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
    this.#draw();
  }

  /** @param {string} name */
  isLabelled(name) {
    return this.#nodes.some((node) => node.name === name);
  }

  /** The view stays as it is, so that nothing else moves. @param {string} name @param {number[]} pixel */
  move(name, pixel) {
    this.positions.set(name, this.view.spotAt(pixel));
    this.#graph.corners = this.view.corners;
    this.#draw();
  }

  /** @param {GraphReply | null} reply @param {number} position expansions, and then nodes of the path */
  seek(reply, position) {
    this.#moment = [reply, position];
    const { steps = [], path = [], heuristicCheck } = reply ?? {};
    const states = statesAfter(steps, position, String);
    for (const { name, shape, values } of this.#nodes) {
      const state = states.get(name);
      shape.classList.toggle('expanded', state?.isWaiting === false);
      shape.classList.toggle('in-frontier', state?.isWaiting === true);
      shape.classList.toggle('current', steps[position - 1]?.node === name);
      shape.classList.toggle('overestimated', heuristicCheck?.overestimated.includes(name) ?? false);
      values.textContent = labelOf(state, this.#graph.estimates, name);
    }
    const walked = path.slice(0, Math.max(0, position - steps.length));
    const cheapestFirst = this.#edges.toSorted((one, other) => one.cost - other.cost);
    const taken = walked.slice(1).map((to, index) => cheapestFirst.find(({ joins }) => joins(walked[index], to)));
    for (const edge of this.#edges) {
      edge.shape.classList.toggle('on-path', taken.includes(edge));
      edge.shape.classList.toggle('inconsistent', heuristicCheck?.inconsistent.some(({ from, to }) => edge.joins(from, to)) ?? false);
    }
    this.#dots.setAttribute('d', [...states].map(([name, { isWaiting }]) => (isWaiting ? '' : this.#line([name, name]))).join(''));
    this.#route.setAttribute('d', this.#line(walked));
  }

  #draw() {
    const { names, edges, starts, goals } = this.#graph;
    const placed = edges.filter(({ from, to }) => this.positions.has(from) && this.positions.has(to));
    const labelled = (this.#hasLabels ? names : [...starts, ...goals]).filter((name) => this.positions.has(name));
    this.#edges = this.#hasLabels ? this.#labelledEdges(placed) : [];
    this.#nodes = labelled.map((name) => {
      const values = svg('text', { class: 'values', y: RADIUS + 9 });
      const role = starts.includes(name) ? 'start' : goals.includes(name) ? 'goal' : '';
      const parts = [svg('circle', { r: RADIUS }), svg('text', { y: -RADIUS - 9 }, name), values];
      return { name, values, shape: svg('g', { class: `node ${role}`, transform: `translate(${this.#pixelOf(name)})` }, ...parts) };
    });
    const outline = () => [svg('path', { class: 'outline', d: placed.map(({ from, to }) => this.#line([from, to])).join('') }), this.#dots, this.#route];
    this.#svg.replaceChildren(...(this.#hasLabels ? [] : outline()), ...[...this.#edges, ...this.#nodes].map(({ shape }) => shape));
    this.seek(...this.#moment);
  }

  /** @param {TypedEdge[]} edges */
  #labelledEdges(edges) {
    /** @type {Map<string, TypedEdge[]>} */
    const byPair = new Map();
    for (const edge of edges) byPair.set(pairOf(edge), [...(byPair.get(pairOf(edge)) ?? []), edge]);
    return [...byPair.values()].flatMap((twins) =>
      twins.map(({ from, to, cost, isDirected }, index) => {
        const bow = BOW * (index - (twins.length - 1) / 2) * (from < to ? 1 : -1);
        const { d, middle: [x, y] } = curve(this.#pixelOf(from), this.#pixelOf(to), bow, isDirected);
        return {
          /** @type {(one: string, other: string) => boolean} */
          joins: (one, other) => (one === from && other === to) || (!isDirected && one === to && other === from),
          cost,
          shape: svg('g', { class: 'edge' }, svg('path', { d }), svg('text', { x, y }, numberText(cost))),
        };
      }),
    );
  }

  /** @param {string} name */
  #pixelOf(name) {
    return this.view.pixelOf(this.positions.get(name) ?? [0, 0]);
  }

  /** The path data of straight lines through those nodes that have a position. @param {string[]} names */
  #line(names) {
    const placed = names.filter((name) => this.positions.has(name));
    return placed.map((name, index) => `${index ? 'L' : 'M'}${this.#pixelOf(name).map((value) => value.toFixed(1))}`).join('');
  }
}

/** A small picture of the graph in a form's fields. It is empty if they hold a mistake. @param {URLSearchParams} values */
export function pictureOf(values) {
  const picture = svg('svg', { class: 'graph', 'aria-hidden': 'true' });
  try {
    new Drawing(picture).show(graphOf(values));
  } catch {
    // Opening the graph shows the mistake.
  }
  return picture;
}

/** Without a heuristic, f is g, so g alone is shown. @param {NodeState | undefined} state @param {Map<string, number>} estimates @param {string} name */
function labelOf(state, estimates, name) {
  if (!state || !estimates.size) return valuesText({ g: state?.g, h: estimates.get(name) });
  const { g, h = NaN, f = NaN } = state;
  return Math.abs(g + h - f) < 1e-9 ? `${numberText(g)}+${numberText(h)}=${numberText(f)}` : valuesText(state);
}

/** An edge's line, and the spot for its cost. @param {Spot} from @param {Spot} to @param {number} bow @param {boolean} hasArrow */
function curve([x1, y1], [x2, y2], bow, hasArrow) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (!length) return { d: `M${x1} ${y1}c44 -30 44 30 0 0`, middle: [x1 + 33, y1] };
  const [bendX, bendY] = [(x1 + x2) / 2 - (bow * (y2 - y1)) / length, (y1 + y2) / 2 + (bow * (x2 - x1)) / length];
  const angle = Math.atan2(y2 - bendY, x2 - bendX);
  /** @param {number} distance from the end @param {number} turn */
  const back = (distance, turn) => `${x2 - distance * Math.cos(angle + turn)} ${y2 - distance * Math.sin(angle + turn)}`;
  const tip = back(RADIUS + 2, 0);
  const arrow = hasArrow ? `M${back(RADIUS + 11, 0.24)}L${tip}L${back(RADIUS + 11, -0.24)}` : '';
  return { d: `M${x1} ${y1}Q${bendX} ${bendY} ${tip}${arrow}`, middle: [(x1 + x2) / 4 + bendX / 2, (y1 + y2) / 4 + bendY / 2] };
}
