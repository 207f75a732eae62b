import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SearchTree } from '../../main/resources/static/scripts/graph/search-tree.js';

/** A step is written as its node and g, its parent or a dash, and its frontier. */
function treeOf(lines, isNewestFirst = false) {
  const entry = (text) => ({ node: text[0], g: Number(text.slice(1)) });
  const steps = lines.map((line) => {
    const [node, parent, ...frontier] = line.split(' ');
    return { ...entry(node), parent: parent === '-' ? undefined : parent, frontier: frontier.map(entry) };
  });
  return new SearchTree(steps, { starts: ['S'], isNewestFirst });
}

const text = (nodes) =>
  nodes.map(({ name, status, isOnPath, children }) => `${name}${isOnPath ? '*' : ''}${status === 'dropped' ? '!' : ''}${children.length ? `(${text(children)})` : ''}`).join(' ');

test('two nodes with the same state and cost each get their own children', () => {
  const tree = treeOf(['S0 - A1 B1', 'A1 S B1 C2', 'B1 S C2 C2', 'C2 A C2 G3', 'C2 B G3 G3']);
  tree.markPath(['S', 'A', 'C', 'G']);
  assert.equal(text(tree.roots), 'S*(A*(C*(G*)) B(C(G)))');
});

test('a node at the depth limit is not taken for its repeat under the next parent', () => {
  assert.equal(text(treeOf(['S0 - A1 B1', 'A1 S C2 B1', 'B1 S C2'], true).roots), 'S(A(C!) B(C))');
});

test('a replaced node is dropped, and a goal that never entered the frontier is added', () => {
  const tree = treeOf(['S0 - A1 B5', 'A1 S B2', 'B2 A']);
  tree.markPath(['S', 'A', 'B', 'G']);
  assert.equal(text(tree.roots), 'S*(A*(B*(G*)) B!)');
});

test('the tree ends before a frontier that may be cut', () => {
  assert.equal(treeOf(['S0 - A1', `A1 S${' B2'.repeat(50)}`]).stepCount, 1);
});
