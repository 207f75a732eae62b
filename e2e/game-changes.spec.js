import { expect } from '@playwright/test';
import { test } from './support/game.js';

/**
 * Gives the page a kept corridor that costs 3, and a `fetch` that records every request. The mazes of the service are
 * shared by the tests, so a server that lacks one is made by sending an id that no server has.
 */
test.beforeEach(async ({ page, gameUrl, service }) => {
  await page.goto(gameUrl);
  await page.evaluate(async (url) => {
    const send = fetch;
    const network = { sent: [], forgetful: false, hold: undefined };
    window.fetch = async (address, options) => {
      const body = JSON.parse(options.body);
      const { hold } = network;
      network.hold = undefined;
      network.sent.push(options.body);
      await hold?.();
      return send(address, { ...options, body: JSON.stringify(network.forgetful ? { ...body, mazeId: 'gone' } : body) });
    };
    const { Mazeway } = await import('../javascript/mazeway.js');
    const mazeway = new Mazeway({ url, attempts: 20 });
    Object.assign(window, {
      network,
      mazeway,
      maze: await mazeway.keep({ layout: ['S..G'] }),
      add: (addCost) => ({ cells: [{ x: 1, y: 0, addCost }] }),
      /** Resolves, once the next request has been made, with the function that lets it go on. */
      holdNext: () => new Promise((held) => (network.hold = () => new Promise((release) => held(release)))),
    });
  }, service.url);
});

/* global add, holdNext, maze, mazeway, network */

test('a changed maze outlasts a restart, met by a search, a batch or a save', async ({ page, service }) => {
  await page.evaluate(async () => {
    window.mazes = await Promise.all(['#', '##', '###'].map((wall) => mazeway.keep({ layout: [`S..G${wall}`] })));
    await Promise.all(window.mazes.map((kept, index) => kept.change(add(10 * (index + 1)))));
    network.sent = [];
  });
  await service.restart();
  const seen = await page.evaluate(async () => {
    const [first, second, third] = window.mazes;
    const costs = [(await first.search({})).cost, (await second.batch({ queries: [{}] }))[0].cost];
    await third.change(add(1));
    await third.save();
    for (const kept of window.mazes) costs.push((await kept.search({})).cost);
    return { costs, resent: network.sent.map((body) => Number(body.includes('layout'))).join('') };
  });
  expect(seen).toEqual({ costs: [13, 23, 13, 23, 34], resent: '010101000' });
});

test('a search that meets a 404 after a change has finished is answered for its own version', async ({ page }) => {
  const costs = await page.evaluate(async () => {
    network.forgetful = true;
    const held = holdNext();
    const early = maze.search({});
    const release = await held;
    await maze.change(add(10));
    await maze.save();
    release();
    return [(await early).cost, (await maze.search({})).cost];
  });
  expect(costs).toEqual([3, 13]);
});

for (const forgetful of [false, true]) {
  test(`calls that do not wait keep their order${forgetful ? ', though each meets a 404' : ''}`, async ({ page }) => {
    const costs = await page.evaluate((forgetful) => {
      network.forgetful = forgetful;
      const searches = [10, 100, 1000].map((cost) => (maze.change(add(cost)), maze.search({})));
      return Promise.all(searches.map(async (search) => (await search).cost));
    }, forgetful);
    expect(costs).toEqual([13, 113, 1113]);
  });
}

test('recovery takes the same two requests after 10 changes and after 80', async ({ page }) => {
  const [early, late] = await page.evaluate(async () => {
    const recoveries = [];
    for (const count of [10, 70]) {
      for (let done = 0; done < count; done++) await maze.change(add(1));
      await maze.save();
      Object.assign(network, { forgetful: true, sent: [] });
      recoveries.push({ cost: (await maze.search({})).cost, sizes: network.sent.map((body) => body.length) });
      network.forgetful = false;
    }
    return recoveries;
  });
  expect([early.cost, late.cost]).toEqual([13, 83]);
  expect(early.sizes).toHaveLength(2);
  expect(late.sizes).toEqual(early.sizes);
});

test('a refused change leaves the maze and the calls behind it alone', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const id = maze.mazeId;
    const refused = maze.change({ cells: [{ x: 9, y: 0, cost: 0 }] }).catch(({ code }) => [code, maze.mazeId === id]);
    maze.change(add(10));
    maze.save();
    const { cost, mazeId } = await maze.search({});
    return { refused: await refused, cost, newId: maze.mazeId === mazeId && mazeId !== id };
  });
  expect(seen).toEqual({ refused: ['out_of_bounds', true], cost: 13, newId: true });
});

test('calls that wait for a change can be aborted, and that change still counts', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const held = holdNext();
    maze.change(add(10));
    maze.save();
    const release = await held;
    const stop = new AbortController();
    const waiting = [maze.change(add(100), stop.signal), maze.search({}, stop.signal)];
    stop.abort();
    const errors = await Promise.all(waiting.map((call) => call.catch(({ name }) => name)));
    const search = maze.search({});
    release();
    return [...errors, (await search).cost];
  });
  expect(seen).toEqual(['AbortError', 'AbortError', 13]);
});

test('a call is sent as it was made, though the caller reuses its objects', async ({ page }) => {
  const cost = await page.evaluate(async () => {
    const [changes, goal] = [add(10), { x: 2, y: 0 }];
    maze.change(changes);
    const search = maze.search({ goal });
    changes.cells[0].addCost = 100;
    goal.x = 3;
    return (await search).cost;
  });
  expect(cost).toBe(12);
});

test("a maze kept with changes is recovered, and a query's own changes count once and do not last", async ({ page }) => {
  const costs = await page.evaluate(async () => {
    const kept = await mazeway.keep({ layout: ['S..G'], changes: add(10) });
    network.forgetful = true;
    return [(await kept.search({ changes: add(100) })).cost, (await kept.search({})).cost];
  });
  expect(costs).toEqual([113, 13]);
});

test('a change takes a legend and a yAxis, and recovery keeps wrap', async ({ page }) => {
  const reply = await page.evaluate(async () => {
    const kept = await mazeway.keep({ layout: ['S#G.', '####'], wrap: 'x' });
    network.forgetful = true;
    await kept.change({ yAxis: 'up', legend: [{ symbol: '~', cost: 5 }], cells: [{ x: 3, y: 1, symbol: '~' }] });
    return kept.search({});
  });
  expect(reply).toMatchObject({ cost: 6, actions: ['West', 'West'] });
});

test('changes travel with the queries until they are many, and are then kept', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    network.sent = [];
    let cost;
    for (let tick = 0; tick < 100; tick++) {
      await maze.change(add(1));
      ({ cost } = await maze.search({}));
    }
    return { cost, saves: network.sent.filter((body) => body.includes('includeMaze')).length, requests: network.sent.length };
  });
  expect(seen).toEqual({ cost: 103, saves: 1, requests: 101 });
});

test('a symbol can be painted again after a save has removed its last cell', async ({ page }) => {
  const costs = await page.evaluate(async () => {
    const swamp = await mazeway.keep({ layout: ['S~.G'], legend: [{ symbol: '~', cost: 5 }] });
    const paint = (symbol) => ({ cells: [{ x: 1, y: 0, symbol }] });
    await swamp.change(paint('.'));
    await swamp.save();
    const [drained, tried] = await swamp.batch({ queries: [{}, { changes: paint('~') }] });
    await swamp.change(paint('~'));
    return [drained.cost, tried.cost, (await swamp.search({})).cost];
  });
  expect(costs).toEqual([3, 7, 7]);
});

test('a kept graph outlasts a restart', async ({ page, service }) => {
  await page.evaluate(async () => {
    window.graph = await mazeway.keepGraph({ directed: true, edges: [{ from: 'A', to: 'B', cost: 2 }] });
  });
  await service.restart();
  const seen = await page.evaluate(async () => {
    const trip = { start: 'A', goal: 'B' };
    const { graph } = window;
    return [(await graph.matrix({})).costs.flat(), (await graph.search(trip)).cost, (await graph.fleet({ agents: [trip] })).cost];
  });
  expect(seen).toEqual([[0, 2, -1, 0], 2, 1]);
});
