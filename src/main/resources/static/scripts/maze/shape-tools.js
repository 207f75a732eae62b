// The editor's tools for thin walls, links and the shape of the cells.
import { bitOf, centreOfCell, hasThinWall, neighbourOf, opposite, placeAt, sideBetween, sideNear, sidesOf } from './shape.js';
import { FLOOR, WALL } from './tiles.js';

/** @import { Action } from './editor.js' */
/** @import { Maze } from './maze.js' */
/** @import { Spot } from './shape.js' */

/** A quick drag reports few spots, so the way between two is looked at in steps of this many cells. */
const SWEEP_STEP = 0.1;

/** A spot that is farther than this from the centre of its cell, and on no side, is on a corner. */
const CORNER_DISTANCE = 0.45;

/**
 * A stroke that begins on a side or a corner draws along the sides that it touches. One that begins inside a cell draws on those that it
 * crosses, which also works by keyboard. If its first side has a wall, it removes walls.
 * @param {Maze} maze @param {number} from @param {Spot} [pressed] @returns {Action}
 */
export function drawThinWalls(maze, from, pressed) {
  /** @type {boolean | undefined} */
  let builds;
  /** @param {number} cell @param {string} side */
  const touch = (cell, side) => {
    builds ??= !hasThinWall(maze, cell, side);
    removeWall(maze, cell, side);
    if (builds) maze.walls[cell] |= bitOf(side);
  };
  if (pressed && isOnOutline(maze, from, pressed)) {
    let [x, y] = pressed;
    /** @param {Spot} spot */
    const sweep = ([toX, toY]) => {
      for (let left = Math.ceil(Math.hypot(toX - x, toY - y) / SWEEP_STEP) || 1; left > 0; left--) {
        [x, y] = [x + (toX - x) / left, y + (toY - y) / left];
        const cell = maze.cellAt(...placeAt(maze, x, y));
        const side = cell >= 0 && sideNear(maze, cell, x, y);
        if (side) touch(cell, side);
      }
    };
    sweep(pressed);
    return { holdsMark: false, enter() {}, sweep };
  }
  let last = from;
  return {
    holdsMark: false,
    enter(cell) {
      const side = sideBetween(maze, last, cell);
      if (side) touch(last, side);
      last = cell;
    },
  };
}

/** @param {Maze} maze @param {number} cell @param {Spot} spot */
function isOnOutline(maze, cell, [x, y]) {
  const [centreX, centreY] = centreOfCell(maze, cell);
  return Boolean(sideNear(maze, cell, x, y)) || Math.hypot(x - centreX, y - centreY) > CORNER_DISTANCE;
}

/** Either of the two cells may hold the wall. @param {Maze} maze @param {number} cell @param {string} side */
function removeWall(maze, cell, side) {
  const other = neighbourOf(maze, cell, side);
  maze.walls[cell] &= ~bitOf(side);
  if (other >= 0) maze.walls[other] &= ~bitOf(opposite(side));
}

/** A drag joins its first cell to its last, unless that is a wall or is joined to it already. @param {Maze} maze @param {number} from @returns {Action} */
export function drawLink(maze, from) {
  const others = maze.links;
  return {
    holdsMark: false,
    enter(to) {
      // Links out of one cell need different actions.
      const taken = others.filter((link) => [link.from, link.to].some((end) => end === from || end === to)).map((link) => link.action ?? 'Link');
      let action = 'Link';
      for (let number = 2; taken.includes(action); number++) action = `Link ${number}`;
      const isJoined = others.some((link) => (link.from === from && link.to === to) || (link.from === to && link.to === from && !link.oneWay));
      maze.links = to === from || isJoined || !maze.isOpen(to) ? others : [...others, { from, to, action }];
    },
  };
}

/** Removes a cell's thin walls and links. @param {Maze} maze @param {number} cell */
export function eraseAround(maze, cell) {
  for (const side of sidesOf(maze)) removeWall(maze, cell, side);
  maze.links = maze.links.filter(({ from, to }) => from !== cell && to !== cell);
}

/**
 * Gives a maze other cells. Hexagons have no wrap, and arrows, faces and thin walls need a side to lie on.
 * @param {Maze} maze @param {string} hex
 * @returns {string[]} what the maze has lost
 */
export function reshape(maze, hex) {
  const { cells, walls, wrap } = maze;
  Object.assign(maze, { hex, wrap: hex ? '' : wrap });
  const sides = sidesOf(maze);
  const bits = sides.reduce((all, side) => all | bitOf(side), 0);
  const fitting = maze.tiles.map(({ cost, exits = [], faces = [] }, tile) =>
    [...exits, ...faces].every((side) => sides.includes(side)) ? tile : cost ? FLOOR : WALL,
  );
  maze.cells = cells.map((tile) => fitting[tile]);
  maze.walls = walls.map((some) => some & bits);
  /** @param {number} plain */
  const someBecame = (plain) => cells.some((tile) => tile !== plain && fitting[tile] === plain);
  const losses = {
    'thin walls': walls.some((some) => some & ~bits),
    'one-way tiles': someBecame(FLOOR),
    'faces of shelves': someBecame(WALL),
    'wrapped edges': wrap !== maze.wrap,
  };
  return Object.entries(losses).flatMap(([what, isLost]) => (isLost ? what : []));
}
