import { expect } from '@playwright/test';
import { Mazeway } from '../clients/javascript/mazeway.js';
import { needsChromiumFor } from './support/firefox.js';
import { busy, refusal, withAnswers } from './support/game-answers.js';
import { FIELD, test } from './support/game.js';

test.use({ viewport: { width: 800, height: 500 } });

test('the autopilot clears a garden across a restart of the service', async ({ page, game, service }) => {
  needsChromiumFor(test, 'read the bodies of requests');
  const calls = [];
  page.on('response', (response) => {
    const request = response.request();
    if (request.method() !== 'POST') return;
    calls.push({ path: new URL(request.url()).pathname, status: response.status(), body: request.postDataJSON() });
  });
  const corridor = await new Mazeway({ url: service.url }).keep({ layout: ['S..G'] });
  let fields = 0;
  await page.route(FIELD, async (route) => {
    if (++fields === 30) await service.stop();
    await route.continue();
  });

  await game.openRunning();
  const flowers = Number(await page.locator('#flowers').textContent());
  await game.button('Autopilot').click();
  await expect(game.card).toContainText(`The service is down No answer from ${service.url}.`);
  const left = Number(await page.locator('#flowers').textContent());
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(flowers);

  await service.start();
  await expect(game.card).toContainText('Garden cleared', { timeout: 60_000 });
  await expect(page.locator('#flowers')).toHaveText('0');

  const [keep, ...searches] = calls;
  const miss = searches.findIndex(({ status }) => status === 404);
  expect(keep.path).toBe('/api/mazes');
  expect(searches.filter(({ status }) => status !== 200)).toEqual([searches[miss]]);
  // The gate's changes travel with the queries, so the garden is kept only once.
  expect(new Set(searches.map(({ body }) => body.mazeId)).size).toBe(1);
  expect(searches.filter(({ body }) => body.layout)).toEqual([searches[miss + 1]]);
  expect(searches[miss + 1]).toMatchObject({ path: '/api/distances', body: searches[miss].body });
  expect(searches.some(({ body }) => body.problem === 'tour')).toBe(true);

  // The game met the restart with a field. A single search follows the same rule.
  expect((await fetch(`${service.url}/api/mazes/${corridor.mazeId}`)).status).toBe(404);
  expect(await corridor.search({})).toMatchObject({ cost: 3, mazeId: corridor.mazeId });

  await game.button('Next garden').click();
  await expect(page.locator('#level')).toContainText('Garden 2');
});

for (const { name, fail, card, millis } of [
  { name: 'an outage', fail: (request) => request.abort(), card: /The service is down.*Settings/s, millis: 250 },
  { name: 'a busy spell', fail: (request) => request.fulfill(busy(2)), card: /The service is busy/, millis: 2000 },
]) {
  test(`after ${name}, the game waits for the player`, async ({ page, game }) => {
    await game.open();
    await page.keyboard.press('ArrowRight');
    await game.tick();
    await fail(await game.takeRequest());
    await expect(game.card).toHaveText(card);
    await page.clock.runFor(millis);
    await game.tick();
    await page.clock.runFor(60_000);
    await expect(game.card).toHaveText('The service is back Steer to fly on.');
    await game.expectBeeAt(8, 11);

    await page.keyboard.press('ArrowLeft');
    await game.expectBeeAt(7, 11);
    await expect(game.card).toHaveText('');
  });
}

test('a hang is explained after a second, and a slow service still gets ticks done', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press('ArrowRight');
  for (const column of [8, 9]) {
    await game.untilAsked();
    await page.clock.runFor(999);
    await expect(game.card).toHaveText('');
    await page.clock.runFor(1);
    await expect(game.card).toHaveText(/Waiting for the service.*Settings/s);
    await game.tick();
    await expect(game.card).toContainText('The service is back');
    await game.button('Resume').click();
    await game.expectBeeAt(column, 11);
  }
});

for (const path of ['/api/mazes', '/api/search']) {
  test(`a hang of ${path} is explained too, and can be paused`, async ({ page, game }) => {
    await game.open();
    await page.route(FIELD, (route) => route.continue());
    await page.route(`**${path}`, () => {});
    const asked = page.waitForRequest(`**${path}`);
    await game.button('Autopilot').click();
    await asked;
    await page.clock.runFor(1000);
    await expect(game.card).toContainText('Waiting for the service');
    await game.button('Pause').click();
    await page.clock.runFor(60_000);
    await expect(game.card).toContainText('Paused');
  });
}

test('a key that is held through an outage steers once the card has been read', async ({ page, game }) => {
  await game.open();
  await page.keyboard.down('ArrowRight');
  await game.untilAsked();
  await page.clock.runFor(1000);
  await game.tick();
  await expect(game.card).toContainText('The service is back');
  await page.clock.runFor(700);
  await game.expectBeeAt(8, 11);
});

test('the game sends its key, and waits out Retry-After', async ({ page, game }) => {
  await withAnswers([busy(2), refusal(401, 'unauthorized')], async (url, keys) => {
    await game.open();
    await game.apply({ 'Service address': url, 'API key': 'sesame' });
    await game.button('Play').click();
    await expect(game.card).toHaveText('The service is busy Asking again in 2 s.');

    await page.evaluate(() => {
      const send = fetch;
      window.sent = 0;
      window.fetch = (...request) => (window.sent++, send(...request));
    });
    await page.clock.runFor(1999);
    expect(await page.evaluate(() => window.sent)).toBe(0);
    await page.clock.runFor(1);
    await expect(game.card).toContainText('The service refused the key');
    expect(keys).toEqual(['Bearer sesame', 'Bearer sesame']);
    expect(page.url()).not.toContain('sesame');
  });
});
