// Rebuilds the search tree from the recorded steps, which name states and not the nodes that hold them.
import { beginsRound, MAX_LISTED_FRONTIER } from '../search/steps.js';

/** @import { Step } from '../api/types.js' */

/**
 * A dropped node left the frontier without being expanded: it was a repeat, was replaced, or lay at the depth limit.
 * @typedef {object} TreeNode
 * @property {string} name
 * @property {number} [g]
 * @property {string} [parent] its name
 * @property {'in-frontier' | 'expanded' | 'dropped'} status
 * @property {boolean} [isOnPath]
 * @property {TreeNode[]} children
 */

/** @param {string} name @param {number} [g] @param {string} [parent] @returns {TreeNode} */
const newNode = (name, g, parent) => ({ name, g, parent, status: 'in-frontier', children: [] });

/** The tree of the present round. */
export class SearchTree {
  /** @type {TreeNode[]} */
  roots = [];
  /** @type {TreeNode | undefined} */
  current;
  /** The steps that the tree holds. */
  stepCount = 0;
  /** In the order in which they would leave. @type {TreeNode[]} */
  #frontier = [];
  /** The latest expansion of each state. @type {Map<string, TreeNode>} */
  #expanded = new Map();
  #isNewestFirst;

  /**
   * The tree ends before a step whose frontier is not listed in full, since the new nodes cannot be told then.
   * @param {Step<string>[]} steps
   * @param {{starts: string[], isNewestFirst: boolean}} search the order of two nodes with the same state and cost
   */
  constructor(steps, { starts, isNewestFirst }) {
    this.#isNewestFirst = isNewestFirst;
    this.#begin(starts);
    for (const [index, step] of steps.entries()) {
      if ((step.frontier?.length ?? 0) >= MAX_LISTED_FRONTIER) break;
      if (beginsRound(steps, index)) this.#begin(starts);
      this.#expand(step);
      this.stepCount++;
    }
  }

  /** Adds the nodes that no step lists, such as a goal that was found on being generated. @param {string[]} path */
  markPath(path) {
    let siblings = this.roots;
    for (const name of path) {
      const alike = siblings.filter((node) => node.name === name).sort((one, other) => (one.g ?? 0) - (other.g ?? 0));
      const node = alike.find(({ status }) => status === 'expanded') ?? alike[0] ?? newNode(name);
      if (!alike.length) siblings.push(node);
      node.isOnPath = true;
      siblings = node.children;
    }
    this.current = undefined;
  }

  /** @param {string[]} starts */
  #begin(starts) {
    this.roots = [...new Set(starts)].map((name) => newNode(name, 0));
    this.#frontier = [...this.roots];
  }

  /** @param {Step<string>} step */
  #expand(step) {
    const { node: name, g, parent, side, frontier } = step;
    const index = this.#frontier.findIndex((node) => node.name === name && node.g === g && node.parent === parent);
    const node = this.#frontier[index] ?? this.#unlisted(step);
    // Recursive best-first search has forgotten the children of a node that it expands again.
    this.current = Object.assign(node, { status: 'expanded', children: [] });
    this.#expanded.set(`${side} ${name}`, node);
    const others = this.#frontier.filter((other) => other !== node);
    // The nodes ahead of this one have left. The starts alone are not known to be in order.
    const remaining = parent === undefined ? others : others.slice(Math.max(0, index));
    this.#frontier = frontier ? this.#matched(frontier, remaining, node) : others;
    for (const other of others) if (!this.#frontier.includes(other)) other.status = 'dropped';
  }

  /** Some algorithms list no frontier, so a node is first seen when it is expanded. @param {Step<string>} step */
  #unlisted({ node: name, g, parent, side }) {
    const siblings = (parent !== undefined && this.#expanded.get(`${side} ${parent}`)?.children) || this.roots;
    const known = siblings.find((node) => node.name === name && node.g === g);
    return known ?? siblings[siblings.push(newNode(name, g, parent)) - 1];
  }

  /**
   * The node for each entry of a frontier. An entry that was not there before is a child of the node just expanded.
   * @param {{node: string, g: number}[]} entries @param {TreeNode[]} before @param {TreeNode} parent
   */
  #matched(entries, before, parent) {
    /** @type {<T>(list: T[]) => T[]} */
    const oldestFirst = (list) => (this.#isNewestFirst ? list.toReversed() : [...list]);
    const unmatched = oldestFirst(before);
    const nodes = oldestFirst(
      oldestFirst(entries).map(({ node: name, g }) => {
        const index = unmatched.findIndex((node) => node.name === name && node.g === g);
        return index < 0 ? newNode(name, g, parent.name) : unmatched.splice(index, 1)[0];
      }),
    );
    parent.children = nodes.filter((node) => !before.includes(node));
    return nodes;
  }
}
