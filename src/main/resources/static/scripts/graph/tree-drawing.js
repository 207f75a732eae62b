import { byId } from '../dom.js';
import { numberText } from '../search/steps.js';
import { SearchTree } from './search-tree.js';
import { svg } from './svg.js';

/** @import { Rules } from './exam.js' */
/** @import { GraphReply } from './main.js' */
/** @import { TreeNode } from './search-tree.js' */

const LEVEL_HEIGHT = 54;
const LETTER_WIDTH = 6.6;
const NODE_HEIGHT = 20;
const GAP = 5;
/** A tree that is too wide shrinks this far, and then scrolls. */
const LEAST_SCALE = 0.8;
const DEPTH_FIRST = ['dfs', 'dls', 'ids'];
const alphabet = new Intl.Collator('en', { numeric: true });

/** The search tree at a moment of the replay. */
export class TreeDrawing {
  #frame = byId('tree-frame', HTMLElement);
  #svg = byId('tree', SVGSVGElement);
  #caption = byId('tree-caption', HTMLElement);
  /** The request that the reply answers. @type {Rules & {algorithm: string, starts: string[]}} */
  request = { algorithm: '', starts: [] };
  /** @type {{reply?: GraphReply | null, position?: number}} */
  #shown = {};

  /** @param {GraphReply | null} reply @param {number} position expansions, and then nodes of the path */
  seek(reply, position) {
    // The player calls at every frame, and a large tree takes long to draw.
    if (reply === this.#shown.reply && position === this.#shown.position) return;
    this.#shown = { reply, position };
    const steps = reply?.steps.slice(0, position) ?? [];
    const { algorithm, starts, tieBreak } = this.request;
    const tree = new SearchTree(steps, { starts, isNewestFirst: tieBreak === 'newest' || DEPTH_FIRST.includes(algorithm) });
    const isCut = tree.stepCount < steps.length || (reply?.stepsTruncated && position > steps.length);
    if (reply && !isCut && position > steps.length) tree.markPath(reply.path);
    this.#caption.textContent = isCut ? `Search tree of the first ${tree.stepCount} steps` : 'Search tree';
    this.#draw(reply ? tree.roots : [], tree.current);
  }

  /** Leaves stand side by side, and a parent is centred over its children. @param {TreeNode[]} roots @param {TreeNode} [current] */
  #draw(roots, current) {
    /** @type {SVGElement[]} */
    const shapes = [];
    let [height, focus] = [0, [0, 0]];

    /** @param {TreeNode} node @param {number} left @param {number} y @returns {{x: number, right: number}} */
    const place = (node, left, y) => {
      const { name, children } = node;
      const width = Math.max(NODE_HEIGHT, name.length * LETTER_WIDTH + 10);
      let right = left;
      if (this.request.successorOrder === 'name') children.sort((one, other) => alphabet.compare(one.name, other.name));
      const below = children.map((child) => {
        const placed = place(child, right, y + LEVEL_HEIGHT);
        right = placed.right;
        return { child, x: placed.x };
      });
      const x = Math.max(left + width / 2, below.length ? (below[0].x + below[below.length - 1].x) / 2 : 0);
      for (const { child, x: childX } of below) {
        const d = `M${x} ${y + NODE_HEIGHT / 2}L${childX} ${y + LEVEL_HEIGHT - NODE_HEIGHT / 2}`;
        shapes.unshift(svg('path', { class: child.isOnPath ? 'branch on-path' : 'branch', d }));
      }
      shapes.push(shapeOf(node, [x, y], width, node === current));
      height = Math.max(height, y + 1.5 * NODE_HEIGHT);
      if (node === current || (node.isOnPath && !children.some(({ isOnPath }) => isOnPath))) focus = [x, y];
      return { x, right: Math.max(right, x + width / 2 + GAP) };
    };

    const width = roots.reduce((left, root) => place(root, left, NODE_HEIGHT).right, GAP);
    const frame = this.#frame;
    const scale = Math.max(LEAST_SCALE, Math.min(1, frame.clientWidth / width));
    this.#svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
    Object.assign(this.#svg.style, { width: `${Math.floor(width * scale)}px`, height: `${height * scale}px` });
    this.#svg.replaceChildren(...shapes);
    frame.scrollTo(focus[0] * scale - frame.clientWidth / 2, (focus[1] + 1.5 * LEVEL_HEIGHT) * scale - frame.clientHeight);
  }
}

/** @param {TreeNode} node @param {number[]} spot @param {number} width @param {boolean} isCurrent */
function shapeOf({ name, g, status, isOnPath }, [x, y], width, isCurrent) {
  return svg(
    'g',
    { class: `tree-node ${isCurrent ? 'current' : status}${isOnPath ? ' on-path' : ''}`, transform: `translate(${x} ${y})` },
    svg('rect', { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: NODE_HEIGHT / 2 }),
    svg('text', { class: 'name' }, name),
    svg('text', { class: 'values', y: NODE_HEIGHT - 2 }, g === undefined ? '' : numberText(g)),
  );
}
