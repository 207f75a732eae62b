import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mazeway } from '../../../clients/javascript/mazeway.js';

const WAITS = [
  ['search', {}, 15_000],
  ['search', { timeoutMillis: 100 }, 15_000],
  ['fleet', { timeoutMillis: 40_000 }, 45_000],
  ['matrix', {}, 65_000],
  ['search', { prepare: true }, 75_000],
];

for (const [question, request, millis] of WAITS) {
  test(`the client waits ${millis} ms for a ${question} with ${JSON.stringify(request)}`, async ({ mock }) => {
    mock.timers.enable({ apis: ['setTimeout'] });
    const silent = mock.method(globalThis, 'fetch', (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)));
    const answer = new Mazeway({ url: 'http://localhost', attempts: 1 })[question](request);
    const { signal } = silent.mock.calls[0].arguments[1];
    mock.timers.tick(millis - 1);
    assert.equal(signal.aborted, false);
    mock.timers.tick(1);
    await assert.rejects(answer, { code: 'no_answer' });
  });
}
