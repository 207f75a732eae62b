// Between a maze's stops, headings and closures and the fields that carry them in requests, links and kept mazes.

/** @import { FleetFields, Point } from '../api/types.js' */
/** @import { Maze } from '../maze/maze.js' */

/** A maze without any of them has no such fields. @param {Maze} maze @returns {FleetFields} */
export function fleetFieldsOf(maze) {
  const robots = maze.robots.map(({ heading, stops }) => ({
    ...(heading && { heading }),
    ...(stops.length && { stops: stops.map(({ cell, dwell }) => ({ goal: maze.pointOf(cell), dwell })) }),
  }));
  const closures = maze.closures.map(({ cells, ...ticks }) => ({ at: cells.map((cell) => maze.pointOf(cell)), ...ticks }));
  return { ...(robots.length && { robots }), ...(closures.length && { closures }) };
}

/** Anyone can write a link, so points that are no cells of the maze are dropped. @param {Maze} maze @param {FleetFields} fields */
export function readFleetFields(maze, { robots = [], closures = [] }) {
  /** @param {Point} point */
  const isCell = (point) => Number.isInteger(point.x) && Number.isInteger(point.y) && maze.cellOf(point) >= 0;
  maze.robots = robots.slice(0, maze.starts.length).map(({ heading, stops = [] }) => ({
    heading,
    stops: stops.filter(({ goal }) => isCell(goal)).map(({ goal, dwell }) => ({ cell: maze.cellOf(goal), dwell })),
  }));
  maze.closures = closures
    .map(({ at, fromTick, untilTick }) => ({ cells: at.filter(isCell).map((point) => maze.cellOf(point)), fromTick, untilTick }))
    .filter(({ cells }) => cells.length);
}
