import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { Mazeway } from '../clients/javascript/mazeway.js';
import { WEB_PAGE, answer, busy, withAnswers } from './support/game-answers.js';
import { test } from './support/game.js';
import { freePort } from './support/service.js';

const CORRIDOR = { layout: ['S.~G'], legend: [{ symbol: '~', cost: 4 }] };

test('the client throws a refusal in the words of the service', async ({ service }) => {
  const search = new Mazeway({ url: service.url }).search({ ...CORRIDOR, algorithm: 'guess' });
  await expect(search).rejects.toMatchObject({
    code: 'invalid_field',
    message: expect.stringContaining('astar'),
    errors: [{ field: 'algorithm' }],
  });
});

test('the client pauses longer each time, and then gives up', async () => {
  const waits = [];
  const url = `http://127.0.0.1:${await freePort()}`;
  const client = new Mazeway({ url, attempts: 3, onWait: ({ millis }) => waits.push(millis) });
  await expect(client.search(CORRIDOR)).rejects.toMatchObject({ code: 'no_answer' });
  expect(waits).toEqual([250, 500]);
});

test('the client stops waiting when it is told to', async () => {
  await withAnswers([busy(3600)], async (url, keys) => {
    const stop = new AbortController();
    const client = new Mazeway({ url, onWait: () => setTimeout(() => stop.abort()) });
    await expect(client.search(CORRIDOR, stop.signal)).rejects.toMatchObject({ name: 'AbortError' });
    expect(keys).toEqual([undefined]);
  });
});

test('the client gives up on a silent server, even after a garbage collection', async () => {
  const program = `
    import { createServer } from 'node:net';
    import { Mazeway } from '${new URL('../clients/javascript/mazeway.js', import.meta.url)}';
    const silent = createServer().listen(0, '127.0.0.1', async () => {
      setInterval(gc, 20);
      const client = new Mazeway({ url: 'http://127.0.0.1:' + silent.address().port, attempts: 1, patienceMillis: 500 });
      console.log(await client.search({ layout: ['SG'] }, new AbortController().signal).catch((error) => error.code));
      process.exit();
    });`;
  const options = ['--expose-gc', '--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, options, { timeout: 10_000 });
  expect(stdout).toBe('no_answer\n');
});

/** Searches with the module in a browser, and returns what it throws. */
const failureInBrowser = (page, options) =>
  page.evaluate(async (options) => {
    const { Mazeway } = await import('../javascript/mazeway.js');
    return new Mazeway(options).search({ layout: ['SG'] }).catch(({ name, code }) => ({ name, code }));
  }, options);

for (const absent of [undefined, null]) {
  test(`an option that is ${absent} takes its default`, async ({ page, gameUrl }) => {
    await page.goto(gameUrl);
    await withAnswers([busy(0.001)], async (url, keys) => {
      const options = { url, apiKey: absent, attempts: absent, patienceMillis: absent, onWait: absent };
      expect(await failureInBrowser(page, options)).toEqual({ name: 'MazewayError', code: 'busy' });
      expect(keys).toEqual(Array(6).fill(undefined));
    });
  });
}

for (const [name, given, code] of [
  ['a web page', WEB_PAGE, 'bad_answer'],
  ['an empty answer', answer(200, 'application/json', ''), 'bad_answer'],
  ['a null', answer(200, 'application/json', 'null'), 'bad_answer'],
  ['the JSON of another service', answer(200, 'application/json', '{"hello": 1}'), 'bad_answer'],
  ['a problem that is not JSON', answer(400, 'application/problem+json', '{"code'), 'http_error'],
  ['a problem without a code', answer(400, 'application/problem+json', '{"title": "No"}'), 'http_error'],
]) {
  test(`${name} is thrown as ${code}, and not asked for again`, async ({ page, gameUrl }) => {
    await page.goto(gameUrl);
    await withAnswers([given], async (url, keys) => {
      expect(await failureInBrowser(page, { url })).toEqual({ name: 'MazewayError', code });
      await expect(new Mazeway({ url }).keep(CORRIDOR)).rejects.toMatchObject({ name: 'MazewayError', code });
      expect(keys).toHaveLength(2);
    });
  });
}
