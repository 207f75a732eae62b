// An example shift for the service's `warehouse`. It lives here because that maze's id depends on its content.

/** @import { Maze } from '../maze/maze.js' */
/** @import { Opening } from '../workspace.js' */

const SETTINGS = 'problem=fleet&turnTicks=1';
const [PICK_TICKS, PACKING_TICKS] = [3, 2];
const PACKING = 'Packing';
/** Each robot parks in a column of the packing station's row. The last one needs the lift. */
const ORDERS = [
  { column: 2, shelves: ['A-08', 'C-03'] },
  { column: 4, shelves: ['C-12', 'E-11'] },
  { column: 6, shelves: ['D-07', 'B-08'] },
  { column: 14, shelves: ['E-02', 'G-01'] },
  { column: 18, shelves: ['N-12'] },
];
const CLOSED_AISLE = { column: 10, rows: [2, 3, 4, 5, 6, 7, 8], fromTick: 0, untilTick: 30 };

/** @param {Maze} maze @param {string} name */
const cellNamed = (maze, name) => maze.places.find((place) => place.name === name)?.cell ?? -1;

/** @param {Maze} maze */
export function isWarehouse(maze) {
  const hasShelves = ORDERS.every(({ shelves }) => shelves.every((name) => cellNamed(maze, name) >= 0));
  return hasShelves && cellNamed(maze, PACKING) === maze.cellAt(10, 10);
}

/** The shift opens in a copy, so that the user's own robots stay. @param {Maze} warehouse @returns {Opening} */
export function exampleShift(warehouse) {
  const maze = warehouse.copy();
  const packing = cellNamed(maze, PACKING);
  const { column, rows, ...ticks } = CLOSED_AISLE;
  maze.starts = ORDERS.map((order) => maze.cellAt(order.column, maze.row(packing)));
  maze.goals = [...maze.starts];
  maze.robots = ORDERS.map(({ shelves }) => ({
    heading: 'North',
    stops: [...shelves.map((name) => ({ cell: cellNamed(maze, name), dwell: PICK_TICKS })), { cell: packing, dwell: PACKING_TICKS }],
  }));
  maze.closures = [{ cells: rows.map((row) => maze.cellAt(column, row)), ...ticks }];
  const hint = 'Five robots pick orders, hand them over and park again. Click a robot to follow it.';
  return { maze, title: 'A shift in the warehouse', hint, settings: new URLSearchParams(SETTINGS), suggestion: SETTINGS };
}
