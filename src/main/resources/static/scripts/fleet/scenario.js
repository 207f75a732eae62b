// Reads Moving AI scenarios. After the version, a line has: bucket, map, width, height, start x and y, goal x and y, length.

/** @import { Maze } from '../maze/maze.js' */

/** @typedef {{name: string, map: string, width: number, height: number, agents: {start: number, goal: number}[]}} Scenario */

const LINE = /^\d+\s+(?:.*[/\\])?(.+?)((?:\s+\d+){6})\s+[\d.]+$/u;

/** An agent that repeats an earlier start or goal is left out, since no fleet can have both. @param {string} name @param {string} text */
export function readScenario(name, text) {
  /** @type {Scenario | undefined} */
  let scenario;
  const [starts, goals] = [new Set(), new Set()];
  for (const [index, line] of text.split(/\r\n?|\n/u).map((each) => each.trim()).entries()) {
    if (!line || /^version\b/iu.test(line)) continue;
    const [, map, numbers] = line.match(LINE) ?? [];
    if (!map) throw new Error(`Line ${index + 1} of “${name}” is not a line of a Moving AI scenario.`);
    const [width, height, startX, startY, goalX, goalY] = numbers.trim().split(/\s+/u).map(Number);
    scenario ??= { name, map, width, height, agents: [] };
    if (Math.max(startX, goalX) >= scenario.width || Math.max(startY, goalY) >= scenario.height) {
      throw new Error(`Line ${index + 1} of “${name}” has a point outside its map.`);
    }
    const [start, goal] = [startY * scenario.width + startX, goalY * scenario.width + goalX];
    if (starts.has(start) || goals.has(goal)) continue;
    starts.add(start);
    goals.add(goal);
    scenario.agents.push({ start, goal });
  }
  if (!scenario) throw new Error(`“${name}” lists no agents.`);
  return scenario;
}

/** Replaces the maze's robots by the scenario's first agents. @param {Maze} maze @param {Scenario} scenario @param {number} count */
export function placeAgents(maze, { name, map, width, height, agents }, count) {
  if (width !== maze.width || height !== maze.height) {
    throw new Error(`“${name}” is for “${map}” with ${width} × ${height} cells, but this map has ${maze.width} × ${maze.height}.`);
  }
  maze.starts = agents.slice(0, count).map(({ start }) => start);
  maze.goals = agents.slice(0, count).map(({ goal }) => goal);
  maze.robots = maze.robots.slice(0, count);
}
