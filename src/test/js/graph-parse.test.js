import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseEdges, parseEstimates } from '../../main/resources/static/scripts/graph/parse.js';
import { graphOf, requestOf } from '../../main/resources/static/scripts/graph/question.js';
import { upgraded } from '../../main/resources/static/scripts/graph/upgrade.js';
import { valuesOf } from '../../main/resources/static/scripts/graph/write.js';

test('edges are read as people type them', () => {
  const edges = {
    'A B': ['A', 'B', 1, false],
    'A-B 2': ['A', 'B', 2, false],
    'A->B: 2.5': ['A', 'B', 2.5, true],
    'B <- A 2': ['A', 'B', 2, true],
    'A B 1,5': ['A', 'B', 1.5, false],
    'A;B;1,5': ['A', 'B', 1.5, false],
    'S - A (2) # a note': ['S', 'A', 2, false],
    '(S, A, 2),': ['S', 'A', 2, false],
    '1 2': ['1', '2', 1, false],
    '1,2,3': ['1', '2', 3, false],
    '"New York",Boston,4\r\n': ['New York', 'Boston', 4, false],
    'Cluj-Napoca\tTurda\t30': ['Cluj-Napoca', 'Turda', 30, false],
    'Room 1 - Room 2': ['Room 1', 'Room 2', 1, false],
    'Room 1 - Room 2 7': ['Room 1', 'Room 2', 7, false],
  };
  for (const [text, [from, to, cost, isDirected]] of Object.entries(edges)) {
    assert.deepEqual(parseEdges(text, false), [{ from, to, cost, isDirected }], text);
  }
});

test('an edge that is unclear is refused by its line', () => {
  const unclear = ['S- A 1', 'S -> A, B', 'S - A 1,200', 'S - A 2 km', 'S - A 1/2', 'S -2-> A', 'S -> A [label=2];', 'S-A 2, S-B 3',
    'S - A - 2', 'S: A 2', 'S -A 2', '1. S - A 2', '- S - A 2', 'c(S,A)=2', 'S -> A: 2, B: 3', 'S\tA\t1,000', 'S A\nA G 2'];
  for (const text of unclear) assert.throws(() => parseEdges(text, false), /Line 1/, text);
  assert.throws(() => parseEdges('A B 1\nA B C D', false), /Line 2/);
  assert.throws(() => parseEdges('A B -1', false), /below 0/);
});

test('estimates are read as people type them', () => {
  assert.deepEqual([...parseEstimates('S=2 A=1\nH(B)=3\nC - 4').values()], [2, 1, 3, 4]);
  assert.deepEqual([...parseEstimates('h(A) = 5, h(B) = 3\nNew York\t2,5\n7: 1')], [['A', 5], ['B', 3], ['New York', 2.5], ['7', 1]]);
});

test('the headers that version 1 skipped are still skipped in its graphs, and only there', () => {
  const stored = { edges: '# roads\nsource,target\nA,B', h: 'node1,h\nA,1' };
  const { names, estimates } = graphOf(upgraded(new URLSearchParams(stored)));
  assert.deepEqual([names, [...estimates]], [['A', 'B'], [['A', 1]]]);
  assert.deepEqual(graphOf(upgraded(new URLSearchParams({ edges: 'start end 2' }))).names, ['start', 'end']);
  assert.deepEqual(graphOf(upgraded(new URLSearchParams({ edges: 'start end', version: '2' }))).names, ['start', 'end']);
});

test('a convention that version 1 ignored does not change its answer', () => {
  const conventions = ['ids', 'bfs'].map((algorithm) => upgraded(new URLSearchParams({ algorithm, convention: 'berkeley' })).get('convention'));
  assert.deepEqual(conventions, [null, 'berkeley']);
});

test("a file's graph is written as text that gives the same names, costs and shape", () => {
  const names = ['(0, 1)', 'a -> b', 'Room 1', '7', 'say "hi" # twice', '-1', 'Cluj-Napoca'];
  const edges = names.slice(1).map((to, index) => ({ from: names[index], to, cost: index * 1e-7 }));
  const graph = graphOf(valuesOf({ directed: true, edges, nodes: names.map((name, index) => ({ name, h: index, x: 5, y: index / 100 })) }));
  assert.deepEqual(graph.edges, edges.map((edge) => ({ ...edge, isDirected: true })));
  assert.deepEqual([graph.starts, graph.goals, [...graph.estimates.keys()]], [[names[0]], [names[6]], names]);
  assert.deepEqual(graph.positions.get('a -> b'), [0, -120]);
});

test("a file's node without edges stays in the graph and in its request", () => {
  const values = valuesOf({ directed: false, edges: [{ from: 'A', to: 'B' }], nodes: [{ name: 'A' }, { name: 'Depot' }] });
  const graph = graphOf(values);
  assert.deepEqual(graph.names, ['A', 'B', 'Depot']);
  assert.deepEqual(requestOf(graph, values).nodes.map(({ name }) => name), ['Depot']);
  assert.throws(() => parseEdges('Depot', false), /not two names/u);
});
