// The fixtures of the game's tests: one service and one file server for all of them, and a page to play on.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { HEIGHT, WIDTH } from '../../clients/maze-chase/src/levels.js';
import { isBrowserLog } from './firefox.js';
import { test as base } from './service.js';

const FOLDER = fileURLToPath(new URL('../../clients', import.meta.url));
const TICK_MILLIS = 10;

export const FIELD = '**/api/distances';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from this pattern. */
export const test = base.extend({
  gameUrl: [
    async ({}, use) => {
      // The documented command, on a port of its own choice.
      const files = spawn('python3', ['-u', '-m', 'http.server', '0', '-b', '127.0.0.1', '-d', FOLDER], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      const [greeting] = await once(createInterface(files.stdout), 'line');
      await use(`${greeting.match(/http:[^)]+/)[0]}maze-chase/`);
      files.kill();
    },
    { scope: 'worker' },
  ],
  game: async ({ page, gameUrl, service }, use) => {
    const faults = [];
    page.on('pageerror', (error) => isBrowserLog(error) || faults.push(error));
    await use(new GamePage(page, { gameUrl, serviceUrl: service.url }));
    expect(faults).toEqual([]);
  },
});
/* eslint-enable no-empty-pattern */

class GamePage {
  #page;
  #urls;
  /** The request that the current tick waits for. */
  #request;

  constructor(page, urls) {
    this.#page = page;
    this.#urls = urls;
    this.card = page.getByRole('status');
    this.settings = page.locator('summary');
  }

  async openRunning(service = this.#urls.serviceUrl) {
    await this.#page.goto(`${this.#urls.gameUrl}?${new URLSearchParams({ service, tick: TICK_MILLIS })}`);
  }

  /** Stops the page's clock and holds every request for the spiders' steps, so that only the test lets time and ticks pass. */
  async open(service) {
    await this.#page.route(FIELD, (route) => (route.request().postDataJSON().at ? void (this.#request = route) : route.continue()));
    await this.#page.clock.install({ time: 0 });
    await this.openRunning(service);
    await this.#page.clock.pauseAt(3_600_000);
  }

  async untilAsked() {
    await expect.poll(() => this.#request !== undefined, { intervals: [10] }).toBe(true);
  }

  /** Waits for the next request, and leaves its answer to the test. */
  async takeRequest() {
    await this.untilAsked();
    const request = this.#request;
    this.#request = undefined;
    return request;
  }

  async tick(count = 1) {
    for (let done = 0; done < count; done++) {
      const request = await this.takeRequest();
      // With its time already up, the tick ends as soon as it has its answer.
      await this.#page.clock.runFor(2 * TICK_MILLIS);
      await request.continue();
      const over = async () => this.#request !== undefined || !(await this.#playing());
      await expect.poll(over, { intervals: [10] }).toBe(true);
    }
  }

  async tickUntilCaught() {
    do {
      await this.tick();
    } while (await this.#playing());
    await expect(this.card).toContainText('Caught!');
  }

  /** Opens Settings, fills the fields with these labels, and applies them. */
  async apply(fields) {
    await this.settings.click();
    for (const [label, text] of Object.entries(fields)) {
      await this.#page.getByLabel(label).fill(text);
    }
    await this.button('Apply').click();
  }

  button(name) {
    return this.#page.getByRole('button', { name, exact: true });
  }

  expectBeeAt(x, y) {
    return expect(this.#page.getByRole('img')).toHaveAccessibleName(new RegExp(`bee is in column ${x}, row ${y}\\.`));
  }

  expectGate(state) {
    return expect(this.#page.getByRole('img')).toHaveAccessibleName(new RegExp(`gate is ${state}\\.`));
  }

  /** The colour of the board at a point that is given in cells, once the tick has been drawn to its end. */
  async colourAt(x, y) {
    await this.#page.clock.runFor(5 * TICK_MILLIS);
    const colour = (canvas, [across, down]) => {
      const { data } = canvas.getContext('2d').getImageData(across * canvas.width, down * canvas.height, 1, 1);
      return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    };
    return this.#page.getByRole('img').evaluate(colour, [(x + 0.5) / WIDTH, (y + 0.5) / HEIGHT]);
  }

  /** Steers right from the bee's first place. */
  async expectFirstStep() {
    await this.#page.keyboard.press('ArrowRight');
    await this.tick();
    await this.expectBeeAt(8, 11);
  }

  async #playing() {
    return (await this.#page.locator('#play').textContent()) === 'Pause';
  }
}
