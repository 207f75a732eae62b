import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { Mazeway } from '../clients/maze-chase/src/mazeway.js';
import { freePort, startService } from './support/service.js';

const FOLDER = fileURLToPath(new URL('../clients/maze-chase', import.meta.url));
const BATCH = '**/api/search/batch';
const CORRIDOR = { layout: ['S.~G'], legend: [{ symbol: '~', cost: 4 }] };

let service;
let files;
let gameUrl;

test.use({ viewport: { width: 800, height: 500 } });

test.beforeAll(async () => {
  // The documented command, on a port of its own choice.
  files = spawn('python3', ['-u', '-m', 'http.server', '0', '-b', '127.0.0.1', '-d', FOLDER], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [greeting] = await once(createInterface(files.stdout), 'line');
  gameUrl = greeting.match(/http:[^)]+/)[0];
  service = await startService();
});

test.afterAll(async () => {
  files?.kill();
  await service?.stop();
});

const open = (page, url = service.url) => page.goto(`${gameUrl}?${new URLSearchParams({ service: url, tick: 10 })}`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectBeeAt = (page, x, y) =>
  expect(page.getByRole('img')).toHaveAccessibleName(`The garden. The bee is in column ${x}, row ${y}.`);

/** A tick waits for its batch, so holding batches stops the game's clock. Returns a function that lets some pass. */
async function holdTicks(page) {
  let allowed = 0;
  let seen = 0;
  let held;
  await page.route(BATCH, (route) => (++seen <= allowed ? route.continue() : void (held = route)));
  return async (ticks) => {
    await expect.poll(() => seen).toBe(allowed + 1);
    allowed += ticks;
    await held.continue();
    await expect.poll(() => seen, { intervals: [20] }).toBe(allowed + 1);
  };
}

/** A stand-in for the service that gives these answers in turn, and then the last one for ever. */
async function withAnswers(answers, use) {
  const keys = [];
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', 'Authorization, Content-Type');
    response.setHeader('Access-Control-Expose-Headers', 'Retry-After');
    if (request.method === 'OPTIONS') return response.end();
    const { status, headers, body } = answers[Math.min(keys.length, answers.length - 1)];
    keys.push(request.headers.authorization);
    response.writeHead(status, { 'Content-Type': 'application/problem+json', ...headers }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`, keys);
  } finally {
    server.close().closeAllConnections();
  }
}

test('the autopilot clears a garden across a restart of the service', async ({ page }) => {
  const calls = [];
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  page.on('response', (response) => {
    const request = response.request();
    if (request.method() !== 'POST') return;
    calls.push({ path: new URL(request.url()).pathname, status: response.status(), body: request.postDataJSON() });
  });
  const corridor = await new Mazeway({ url: service.url }).keep(CORRIDOR);
  let batches = 0;
  await page.route(BATCH, async (route) => {
    if (++batches === 30) await service.stop();
    await route.continue();
  });

  await open(page);
  const flowers = Number(await page.locator('#flowers').textContent());
  await button(page, 'Autopilot').click();
  await expect(page.getByRole('status')).toContainText(`The service is down No answer from ${service.url}.`);
  const left = Number(await page.locator('#flowers').textContent());
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(flowers);

  await service.start();
  await expect(page.getByRole('status')).toContainText('Garden cleared', { timeout: 60_000 });
  await expect(page.locator('#flowers')).toHaveText('0');

  const [keep, ...searches] = calls;
  const { mazeId } = searches[0].body;
  const miss = searches.findIndex(({ status }) => status === 404);
  expect(keep.path).toBe('/api/mazes');
  expect(searches.filter(({ status }) => status !== 200)).toEqual([searches[miss]]);
  expect(searches.filter(({ body }) => body.mazeId !== mazeId)).toEqual([]);
  expect(searches.filter(({ body }) => body.layout)).toEqual([searches[miss + 1]]);
  expect(searches[miss + 1]).toMatchObject({ path: '/api/search/batch', body: searches[miss].body });
  expect(searches.some(({ body }) => body.problem === 'tour')).toBe(true);

  // The game met the restart with a batch. A single search follows the same rule.
  expect((await fetch(`${service.url}/api/mazes/${corridor.mazeId}`)).status).toBe(404);
  expect(await corridor.search({})).toMatchObject({ cost: 6, mazeId: corridor.mazeId });

  await button(page, 'Next garden').click();
  await expect(page.locator('#level')).toContainText('Garden 2');
  expect(faults).toEqual([]);
});

test('keys steer the bee, and a turn waits for an opening', async ({ page }) => {
  const tick = await holdTicks(page);
  await open(page);
  await page.keyboard.press('ArrowRight');
  await tick(1);
  await expectBeeAt(page, 8, 11);
  await page.keyboard.press('w');
  await tick(4);
  await expectBeeAt(page, 11, 10);
  await expect(page.locator('#score')).toHaveText('20');
  await tick(5);
  await expectBeeAt(page, 11, 7);
});

test('the spiders catch a bee that sits still', async ({ page }) => {
  await open(page);
  await button(page, 'Play').click();
  await expect(page.getByRole('status')).toContainText('Caught!');
  await expect(page.locator('#lives')).toHaveText('2');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('the pad and a swipe steer the bee', async ({ page, context }) => {
    const tick = await holdTicks(page);
    await open(page);
    await expect(button(page, 'Right')).toBeInViewport({ ratio: 1 });
    await button(page, 'Left').tap();
    await tick(2);
    await expectBeeAt(page, 5, 11);

    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 100, y: 300 });
    await touch('touchMove', { x: 200, y: 300 });
    await touch('touchEnd');
    await tick(3);
    await expectBeeAt(page, 8, 11);
  });
});

test('the game sends its key, waits out Retry-After, and shows a refusal as text', async ({ page }) => {
  const detail = 'That key is <b>unknown</b>.';
  const answers = [
    { status: 503, headers: { 'Retry-After': '2' }, body: { code: 'busy', detail: 'Too much to do.' } },
    { status: 401, body: { code: 'unauthorized', detail } },
  ];
  await withAnswers(answers, async (url, keys) => {
    await page.clock.install({ time: 0 });
    await open(page);
    await page.getByText('Settings').click();
    await page.getByLabel('Service address').fill(url);
    await page.getByLabel('API key').fill('sesame');
    await button(page, 'Apply').click();
    await page.clock.pauseAt(3_600_000);
    await button(page, 'Play').click();
    await expect(page.getByRole('status')).toHaveText('The service is busy Asking again in 2 s.');

    await page.evaluate(() => {
      const send = fetch;
      window.sent = 0;
      window.fetch = (...request) => (window.sent++, send(...request));
    });
    await page.clock.runFor(1999);
    expect(await page.evaluate(() => window.sent)).toBe(0);
    await page.clock.runFor(1);
    await expect(page.getByRole('status')).toContainText(detail);
    expect(keys).toEqual(['Bearer sesame', 'Bearer sesame']);
    expect(page.url()).not.toContain('sesame');
  });
});

test.describe('the client module', () => {
  test('throws a refusal in the words of the service', async () => {
    const search = new Mazeway({ url: service.url }).search({ ...CORRIDOR, algorithm: 'guess' });
    await expect(search).rejects.toMatchObject({
      code: 'invalid_field',
      message: expect.stringContaining('astar'),
      errors: [{ field: 'algorithm' }],
    });
  });

  test('pauses longer each time, and then gives up', async () => {
    const waits = [];
    const url = `http://127.0.0.1:${await freePort()}`;
    const client = new Mazeway({ url, attempts: 3, onWait: ({ millis }) => waits.push(millis) });
    await expect(client.search(CORRIDOR)).rejects.toMatchObject({ code: 'no_answer' });
    expect(waits).toEqual([250, 500]);
  });

  test('stops waiting when it is told to', async () => {
    await withAnswers([{ status: 503, headers: { 'Retry-After': '3600' }, body: {} }], async (url, keys) => {
      const stop = new AbortController();
      const client = new Mazeway({ url, onWait: () => setTimeout(() => stop.abort()) });
      await expect(client.search(CORRIDOR, stop.signal)).rejects.toMatchObject({ name: 'AbortError' });
      expect(keys).toEqual([undefined]);
    });
  });
});
