// Between the maze being edited and the fields that carry it in the API.

import { fleetFieldsOf, readFleetFields } from '../fleet/fields.js';
import { Maze } from './maze.js';
import { bitOf, DIRECTIONS } from './shape.js';
import { FLOOR, WALL } from './tiles.js';

/** @import { KeptMaze, LegendEntry, MazeFields, Point, Position } from '../api/types.js' */
/** @import { Tile } from './tiles.js' */

const WALL_SYMBOLS = { plain: '#%█1+|-', pacman: '%', movingai: '@OTW' };
const MOVING_AI_HEADER_LINES = 4;
/** Letters that the plain format gives no meaning. */
const SPARE_SYMBOLS = 'cdhijklmnoqrtuwxyzCDHIJKLMNOQRTUVWXYZ';
/** Past those, the ideographs are the longest run of printable code points. */
const FIRST_IDEOGRAPH = 0x4e00;

/** @param {KeptMaze} kept */
export function mazeFrom({ width, height, starts, goals, maze: fields, ...fleet }) {
  const maze = new Maze(width, height);
  maze.offset = fields.offset ?? maze.offset;

  /** @param {Position} position */
  const cellAt = ({ column, row }) => maze.cellAt(column, row);
  maze.hex = fields.hex ?? '';
  maze.wrap = fields.wrap ?? '';
  maze.links = (fields.links ?? []).map((link) => ({ ...link, from: cellAt(link.from), to: cellAt(link.to) }));
  maze.places = (fields.places ?? []).map((place) => ({ name: place.name, cell: cellAt(place) }));
  const wallsOf = new Map(fields.legend?.flatMap(({ symbol, walls }) => (walls ? [[symbol, walls.reduce((bits, side) => bits | bitOf(side), 0)]] : [])));
  const tileOf = tileReader(fields);
  const byMeaning = new Map(maze.tiles.map((tile, index) => [meaning(tile), index]));
  /** @type {Map<string | number, number>} */
  const bySymbol = new Map();
  /** @param {string | number} symbol */
  const learn = (symbol) => {
    const tile = tileOf(symbol);
    const index = byMeaning.get(meaning(tile)) ?? maze.tiles.push(tile) - 1;
    byMeaning.set(meaning(tile), index);
    bySymbol.set(symbol, index);
    return index;
  };

  const layout = fields.layout?.slice(fields.format === 'movingai' ? MOVING_AI_HEADER_LINES : 0);
  let cell = 0;
  for (const row of layout ?? fields.grid ?? fields.costs ?? []) {
    for (const symbol of row) {
      if (wallsOf.size) maze.walls[cell] = wallsOf.get(String(symbol)) ?? 0;
      maze.cells[cell++] = bySymbol.get(symbol) ?? learn(symbol);
    }
  }

  /** @param {Point[]} points */
  const cellsOf = (points) => points.map((point) => maze.cellOf(point)).filter((at) => at >= 0);
  maze.starts = cellsOf(starts);
  maze.goals = cellsOf(goals);
  readFleetFields(maze, fleet);
  return maze;
}

/** @param {Tile} tile */
function meaning({ cost, exits, faces }) {
  return `${cost} ${exits ?? ''} ${faces ?? ''}`;
}

/** @param {MazeFields} fields @returns {(symbol: string | number) => Tile} */
function tileReader({ costs, grid, legend = [], format = 'plain' }) {
  if (costs) return (cost) => ({ cost: Math.max(0, Number(cost)) });
  const walls = new Set(grid ? '1' : WALL_SYMBOLS[format]);
  const entries = new Map(legend.map((entry) => [entry.symbol, entry]));
  return (symbol) => {
    const entry = entries.get(String(symbol));
    if (!entry) return { cost: walls.has(String(symbol)) ? 0 : 1 };
    return entry.passable === false ? { cost: 0, faces: entry.faces } : { cost: entry.cost ?? 1, exits: entry.exits };
  };
}

/** @param {Maze} maze @returns {MazeFields & {starts: Point[], goals: Point[]}} */
export function fieldsOf(maze) {
  /** @param {number} cell */
  const positionOf = (cell) => ({ column: maze.column(cell), row: maze.row(cell) });
  return {
    starts: maze.starts.map((cell) => maze.pointOf(cell)),
    goals: maze.goals.map((cell) => maze.pointOf(cell)),
    offset: maze.offset.x || maze.offset.y ? maze.offset : undefined,
    hex: maze.hex || undefined,
    wrap: maze.wrap || undefined,
    links: maze.links.length ? maze.links.map((link) => ({ ...link, from: positionOf(link.from), to: positionOf(link.to) })) : undefined,
    ...cellFields(maze),
    places: maze.places.length ? maze.places.map(({ name, cell }) => ({ name, ...positionOf(cell) })) : undefined,
  };
}

/** The inverse of {@link mazeFrom}. @param {Maze} maze @returns {KeptMaze} */
export function keptFormOf(maze) {
  const { starts, goals, ...fields } = fieldsOf(maze);
  return { width: maze.width, height: maze.height, starts, goals, maze: fields, ...fleetFieldsOf(maze) };
}

/** A layout reads best; a map of many different costs goes as numbers. @param {Maze} maze @returns {MazeFields} */
function cellFields(maze) {
  const { width, height } = maze;
  const { cells, tiles, used } = withWalledTiles(maze);
  const special = used.filter((index) => index !== FLOOR && index !== WALL);
  const rows = Array.from({ length: height }, (_, row) => cells.subarray(row * width, (row + 1) * width));

  if (special.length > SPARE_SYMBOLS.length && !special.some((index) => tiles[index].exits || tiles[index].walls || tiles[index].faces)) {
    return { costs: rows.map((row) => Array.from(row, (index) => tiles[index].cost)) };
  }
  const symbols = tiles.map((tile) => tile.symbol ?? '');
  /** @type {LegendEntry[]} */
  const legend = special.map((index, rank) => {
    symbols[index] ||= SPARE_SYMBOLS[rank] ?? String.fromCodePoint(FIRST_IDEOGRAPH + rank);
    const { cost, ...rest } = tiles[index];
    return { ...rest, symbol: symbols[index], ...(cost ? { cost } : { passable: false }) };
  });
  const codes = symbols.map((symbol) => symbol.charCodeAt(0));
  const layout = rows.map((row) => Reflect.apply(String.fromCharCode, null, row.map((index) => codes[index])));
  return { legend: legend.length ? legend : undefined, layout };
}

/** In the API thin walls belong to tiles, so each combination of a tile and its walls becomes a tile. @param {Maze} maze */
function withWalledTiles(maze) {
  /** @type {(Tile & {walls?: string[]})[]} */
  const tiles = [...maze.tiles];
  if (!maze.walls.some(Boolean)) return { cells: maze.cells, tiles, used: maze.usedTiles() };
  const indexOf = new Map();
  const cells = maze.cells.map((tile, cell) => {
    const bits = maze.walls[cell];
    const key = tile * 256 + bits;
    if (bits && !indexOf.has(key)) {
      indexOf.set(key, tiles.push({ ...tiles[tile], symbol: undefined, walls: DIRECTIONS.filter((side) => bits & bitOf(side)) }) - 1);
    }
    return bits ? indexOf.get(key) : tile;
  });
  return { cells, tiles, used: [...new Set(cells)] };
}
