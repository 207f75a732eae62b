import { expect } from '@playwright/test';
import { Autopilot } from '../clients/maze-chase/src/autopilot.js';
import { STEPS, ahead, between, same, unwrapped } from '../clients/maze-chase/src/cells.js';
import { changesOf } from '../clients/maze-chase/src/gate.js';
import { LEVELS, cellsOf, hasTunnel, mazeOf } from '../clients/maze-chase/src/levels.js';
import { Mazeway } from '../clients/javascript/mazeway.js';
import { advance, isOpen, newRound } from '../clients/maze-chase/src/rules.js';
import { spiderMoves } from '../clients/maze-chase/src/spiders.js';
import { needsChromiumFor } from './support/firefox.js';
import { test } from './support/game.js';

const WOOD = '#c98a45';
const SAND = '#f1e3bd';

const keep = (service, level) => new Mazeway({ url: service.url }).keep(mazeOf(level));
const beeAt = (at, heading = 'North') => ({ was: at, at, heading });
const spiderAt = (at) => ({ was: at, at, from: at, to: at, progress: 1, heading: 'South' });

/** A round in the first garden, where the tunnel is in row 5 and the gate at 7, 10. */
const roundWith = (fields) => ({ ...newRound(LEVELS[0]), ...fields });

const chase = (spider, bee) => roundWith({ bee: beeAt(bee), spiders: [spiderAt(spider)] });

/** Lets one spider go until it catches the bee, and returns the cells that it entered. */
async function cellsUntilCatch(maze, round) {
  const cells = [];
  for (let tick = 0; tick < 15; tick++) {
    const moves = await spiderMoves(maze, round);
    const outcome = advance(round, { bee: [], spiders: moves });
    const { x, y } = round.spiders[0].to;
    cells.push(`${x},${y}`);
    if (outcome === 'caught') return [...new Set(cells)];
  }
  throw new Error(`There was no catch: ${cells.join(' ')}`);
}

test('the player flies through the tunnel both ways', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press('ArrowRight');
  await game.tick(6);
  await page.keyboard.press('ArrowUp');
  await game.tick(6);
  const brown = /^#[78].[56].[34].$/;
  expect(await game.colourAt(-0.45, 5.25)).toMatch(brown);
  expect(await game.colourAt(14.45, 5.25)).toMatch(brown);
  await page.keyboard.press('ArrowRight');
  await game.tick(2);
  await game.expectBeeAt(0, 5);
  await page.keyboard.press('ArrowLeft');
  await game.tick();
  await game.expectBeeAt(14, 5);
});

test('the gate warns, shuts for the player and the service, and opens again', async ({ page, game, service }) => {
  needsChromiumFor(test, 'read the bodies of requests');
  const costThroughGate = async () => {
    const answer = page.waitForResponse((response) => response.request().postDataJSON()?.at);
    await game.tick();
    const { mazeId, changes } = (await answer).request().postDataJSON();
    const search = { mazeId, changes, start: { x: 7, y: 11 }, goal: { x: 7, y: 9 } };
    return (await new Mazeway({ url: service.url }).search(search)).cost;
  };
  await game.open();
  await page.keyboard.press('ArrowRight');
  await game.tick(14);
  expect(await costThroughGate()).toBe(2);
  await game.expectGate('open');
  expect(await game.colourAt(7.2, 10)).toBe(SAND);
  await game.tick();
  await game.expectGate('about to shut');
  expect(await game.colourAt(7.56, 10)).toBe('#ffd21f');
  await game.tick(8);
  await game.expectGate('shut');
  expect(await game.colourAt(7.2, 10)).toBe(WOOD);

  // The bee comes back from the honey, and its wish to go up is refused at the gate.
  await page.keyboard.press('ArrowLeft');
  await game.tick(5);
  await page.keyboard.press('ArrowUp');
  await game.tick(2);
  await game.expectBeeAt(6, 11);
  expect(await costThroughGate()).toBe(10);
  await page.keyboard.press('ArrowLeft');
  await game.tick(3);
  await page.keyboard.press('ArrowRight');
  await game.tick(4);
  await page.keyboard.press('ArrowUp');
  await game.tick();
  await game.expectBeeAt(7, 11);
  await game.expectGate('open');
  expect(await costThroughGate()).toBe(2);
  await game.expectBeeAt(7, 10);
});

test('a spider takes the tunnel both ways', async ({ service }) => {
  const maze = await keep(service, LEVELS[0]);
  expect(await cellsUntilCatch(maze, chase({ x: 13, y: 5 }, { x: 1, y: 5 }))).toEqual(['14,5', '0,5', '1,5']);
  expect(await cellsUntilCatch(maze, chase({ x: 1, y: 5 }, { x: 13, y: 5 }))).toEqual(['0,5', '14,5', '13,5']);
});

test('a spider takes the gate only while it is open', async ({ service }) => {
  const maze = await keep(service, LEVELS[0]);
  expect(await cellsUntilCatch(maze, chase({ x: 7, y: 9 }, { x: 7, y: 11 }))).toEqual(['7,10', '7,11']);
  const round = chase({ x: 7, y: 9 }, { x: 7, y: 11 });
  await maze.change(changesOf({ ...round.gate, state: 'shut' }));
  expect(await spiderMoves(maze, round)).toEqual(['East']);
});

test('a second spider goes round the first, and both flee from a bee with honey', async ({ service }) => {
  const maze = await keep(service, LEVELS[0]);
  const round = roundWith({ bee: beeAt({ x: 7, y: 11 }), spiders: [spiderAt({ x: 7, y: 10 }), spiderAt({ x: 7, y: 9 })] });
  expect(await spiderMoves(maze, round)).toEqual(['South', 'East']);
  const apart = { ...round, spiders: [spiderAt({ x: 9, y: 11 }), spiderAt({ x: 5, y: 11 })] };
  expect(await spiderMoves(maze, apart)).toEqual(['West', 'East']);
  expect(await spiderMoves(maze, { ...apart, shyTicks: 9 })).toEqual([expect.stringMatching(/East|North/), expect.stringMatching(/West|North/)]);
});

test('a bee and a spider that meet head-on at the edge do not pass each other', () => {
  const round = roundWith({ bee: beeAt({ x: 14, y: 5 }), spiders: [spiderAt({ x: 0, y: 5 })] });
  expect(advance(round, { bee: ['East'], spiders: ['West'] })).toBe('caught');
});

test('a step through the tunnel does not cross the garden', () => {
  const round = roundWith({ bee: beeAt({ x: 14, y: 5 }), spiders: [spiderAt({ x: 7, y: 5 })] });
  expect(advance(round, { bee: ['East'], spiders: [] })).toBe('playing');
  expect(between(round.bee.was, round.bee.at, 0.5)).toEqual({ x: 14.5, y: 5 });
  expect(unwrapped([14, 0, 1].map((x) => ({ x, y: 5 }))).map(({ x }) => x)).toEqual([14, 15, 16]);
});

for (const who of ['bee', 'spider']) {
  test(`the gate waits until a ${who} has passed`, () => {
    const near = { x: 7, y: 11 };
    const round = roundWith(who === 'bee' ? { spiders: [] } : { bee: beeAt({ x: 1, y: 1 }), spiders: [spiderAt(near)] });
    Object.assign(round.gate, { state: 'about to shut', ticksLeft: 1 });
    const place = () => (who === 'bee' ? round.bee.at : round.spiders[0].to);
    for (let tick = 0; tick < 12 && round.gate.state !== 'shut'; tick++) {
      const move = tick === 0 ? undefined : place().y > 9 ? 'North' : 'West';
      advance(round, { bee: who === 'bee' && move ? [move] : [], spiders: [move] });
    }
    expect(round.gate.state).toBe('shut');
    expect(place().y).toBe(9);
  });
}

test('the autopilot takes the tunnel, and plans again when the gate shuts or opens', async ({ service }) => {
  const maze = await keep(service, LEVELS[0]);
  const across = roundWith({ bee: beeAt({ x: 14, y: 5 }), flowers: [{ x: 1, y: 5 }] });
  expect(await new Autopilot().nextMove(maze, across)).toBe('East');

  const autopilot = new Autopilot();
  const round = roundWith({ flowers: [{ x: 7, y: 9 }] });
  const moves = [];
  for (const state of ['open', 'shut', 'open']) {
    round.gate.state = state;
    await maze.change(changesOf(round.gate));
    moves.push(await autopilot.nextMove(maze, round));
  }
  expect(moves).toEqual(['North', 'East', 'North']);
});

for (const level of LEVELS) {
  test(`${level.name} has a tunnel, and its shut gate makes no dead end and cuts off no flower`, async ({ service }) => {
    const round = newRound(level);
    const maze = await keep(service, level);
    round.gate.state = 'shut';
    await maze.change(changesOf(round.gate));
    expect(cellsOf(level, '=')).toHaveLength(1);

    const exits = (cell) => Object.keys(STEPS).map((direction) => ahead(cell, direction)).filter((other) => isOpen(round, other));
    expect(exits(round.gate.cell).map((side) => exits(side).length >= 2)).toEqual([true, true]);
    const tour = await maze.search({ problem: 'tour', start: round.bee.at, goals: round.flowers });
    expect(tour.status).toBe('found');
    expect(tour.path.some((cell) => same(cell, round.gate.cell))).toBe(false);

    const y = level.rows.findIndex((_, row) => hasTunnel(level, row));
    expect(await maze.search({ start: { x: 1, y }, goal: { x: 13, y } })).toMatchObject({ cost: 3 });
  });
}
