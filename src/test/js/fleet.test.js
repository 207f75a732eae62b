import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planOf } from '../../main/resources/static/scripts/fleet/plan.js';
import { drawClosure } from '../../main/resources/static/scripts/fleet/robots.js';
import { placeAgents, readScenario } from '../../main/resources/static/scripts/fleet/scenario.js';
import { keptFormOf, mazeFrom } from '../../main/resources/static/scripts/maze/fields.js';
import { Maze } from '../../main/resources/static/scripts/maze/maze.js';
import { readLink } from '../../main/resources/static/scripts/store/link.js';

/** One fleet, as the page stored it before it had stops and closures. */
const OLD_KEPT = '{"width":3,"height":2,"starts":[{"x":0,"y":0},{"x":0,"y":1}],"goals":[{"x":2,"y":1},{"x":2,"y":0}],"maze":{"layout":["...",".#."]}}';
const OLD_LINK = '#problem=fleet&squad=any&apart=on&maze=eJyrViouSSwqKVayiq5WqlCyMtBRqlSyMqjVQeIZ1sbqKKXnJ-bAVRlBxXWQeAYgVTmJlfmlJUpW0Up6enpKOkp6ynpKsbUA17gcJw';

test('a fleet of version 1 opens whole, and is stored again unchanged', async () => {
  const { fields: { starts, goals, ...maze }, settings } = await readLink(OLD_LINK);
  assert.equal(String(settings).split('&maze=')[0], 'problem=fleet&squad=any&apart=on');
  for (const kept of [JSON.parse(OLD_KEPT), { width: 3, height: 2, starts, goals, maze }]) {
    assert.equal(JSON.stringify(keptFormOf(mazeFrom(kept))), OLD_KEPT);
  }
});

test('a trip tells turning, loading and waiting apart, and spreads a slow step over its ticks', () => {
  const maze = Object.assign(new Maze(2, 1), { robots: [{ heading: 'North', stops: [{ cell: 0, dwell: 1 }] }] });
  const actions = ['Wait', 'Wait', 'Turn', 'East', 'Continue'];
  const path = [0, 0, 0, 0, 0, 1].map((x) => ({ x, y: 0 }));
  const { trips: [trip], ticks } = planOf({ agents: [{ actions, path, visits: [{ tick: 0 }] }] }, maze, { leaves: true, makesStops: true });
  const activities = Array.from({ length: ticks + 1 }, (_, tick) => trip.activityAt(tick));
  assert.deepEqual(activities, ['loading', 'waiting', 'turning', 'moving', 'moving', 'arrived', 'left']);
  assert.deepEqual([3, 4, 4.5, 6].map((moment) => trip.spotAt(moment)[0]), [0.5, 1, 1.25, 1.5]);
  assert.equal(trip.angleAt(2.5), -Math.PI / 4);
});

test('a scenario skips repeated starts, and is refused if it is broken or for another size', () => {
  const scenario = readScenario('a.scen', 'version 1\r\n0\tmaps/my a.map\t3\t2\t0\t1\t2\t0\t2.4\r\n0\tmaps/my a.map\t3\t2\t0\t1\t1\t0\t1.4\r\n');
  assert.deepEqual([scenario.map, scenario.agents], ['my a.map', [{ start: 3, goal: 2 }]]);
  assert.throws(() => placeAgents(new Maze(2, 3), scenario, 1), /with 3 × 2 cells/);
  assert.throws(() => readScenario('a.scen', 'version 1\n0 a.map 3 2'), /Line 2/);
  assert.throws(() => readScenario('a.scen', '0 a.map 3 2 3 0 0 0 3'), /outside/);
  assert.throws(() => readScenario('a.scen', 'version 1'), /no agents/);
});

test('a closure that is drawn over a robot gives it time to leave', () => {
  const maze = Object.assign(new Maze(3, 1), { starts: [1] });
  const { enter } = drawClosure(maze, 0);
  const { untilTick } = maze.closures[0];
  assert.equal(maze.closures[0].fromTick, 0);
  enter(1);
  assert.deepEqual(maze.closures, [{ cells: [0, 1], fromTick: untilTick, untilTick: 2 * untilTick }]);
});
