import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { startService } from './support/service.js';

const OPEN_FIELD = ['.......', '.......', 'S.....G', '.......', '.......'];
const POLICY = "default-src 'self'; img-src 'self' data:";

let service;
let pageErrors;

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeAll(async () => (service = await startService()));
test.afterAll(() => service?.stop());

test.beforeEach(async ({ page }) => {
  pageErrors = [];
  page.on('pageerror', (error) => pageErrors.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && pageErrors.push(message.text()));
  await page.route(`${service.url}/`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { 'content-security-policy': POLICY, ...response.headers() } });
  });
  await page.goto(service.url);
  await expect(page.getByText('Least-cost path')).toBeVisible();
});
test.afterEach(() => expect(pageErrors).toEqual([]));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name }).check();
const expectCost = (page, cost) => expect(page.locator('#cost')).toHaveText(String(cost));
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openField(page) {
  await button(page, 'Paste a layout…').click();
  await page.getByRole('textbox', { name: 'Layout' }).fill(OPEN_FIELD.join('\n'));
  await button(page, 'Open').click();
  await expectCost(page, 6);
}

/** The centre of a cell of the open field, on the page. */
async function spot(page, [x, y]) {
  const box = await page.locator('canvas').boundingBox();
  const size = Math.min(box.width / 7, box.height / 5);
  return [box.x + box.width / 2 + (x - 3) * size, box.y + box.height / 2 + (y - 2) * size];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await spot(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, to)));
  await page.mouse.up();
}

/** Whether the canvas shows the colour of the path at the centre of a cell. */
async function showsPathAt(page, cell) {
  const at = await spot(page, cell);
  return page.locator('canvas').evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    const pixel = canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1).data.slice(0, 3);
    const colour = `#${[...pixel].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
    return colour === getComputedStyle(canvas).getPropertyValue('--path');
  }, at);
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

function tiledMap(tileset) {
  return `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">${tileset}
    <layer name="Rocks" width="3" height="3"><data encoding="csv">0,1,0,0,1,0,0,0,0</data></layer></map>`;
}

test('drawing a wall moves the path, and undo moves it back', async ({ page }) => {
  await openField(page);
  await expect.poll(() => showsPathAt(page, [3, 2])).toBe(true);
  await drag(page, [3, 0], [3, 3]);
  await expectCost(page, 10);
  await expect.poll(() => showsPathAt(page, [3, 4])).toBe(true);
  expect(await showsPathAt(page, [3, 2])).toBe(false);
  await button(page, 'Undo').click();
  await expectCost(page, 6);
});

test('terrain, a dragged goal and one-way tiles all count', async ({ page }) => {
  await openField(page);
  await choose(page, 'Water');
  await drag(page, [2, 0], [2, 4]);
  await expectCost(page, 5 + 8);
  await drag(page, [6, 2], [6, 0]);
  await expectCost(page, 7 + 8);
  await choose(page, 'One-way');
  for (const row of OPEN_FIELD.keys()) await drag(page, [4, row], [3, row]);
  await expect(page.getByText('No path exists')).toBeVisible();
});

test('the replay steps, seeks and plays to the path', async ({ page }) => {
  await openField(page);
  const expanded = await page.locator('#expanded').textContent();
  await page.getByRole('slider').fill('2');
  await button(page, 'Step forward').click();
  await expect(page.locator('#moment')).toHaveText(`3 of ${expanded}`);
  await expect.poll(() => showsPathAt(page, [3, 2])).toBe(false);
  await button(page, 'Play').click();
  await expect.poll(() => showsPathAt(page, [5, 2])).toBe(true);
});

test('a comparison is one batch, with a board and a row for each algorithm', async ({ page }) => {
  const batch = page.waitForResponse('**/api/search/batch');
  await choose(page, 'Compare');
  const { results } = await (await batch).json();
  await expect(page.locator('canvas')).toHaveCount(4);
  await expect(page.getByRole('rowheader')).toHaveText(['Breadth-first', 'Dijkstra', 'Greedy', 'A*']);
  await expect(page.locator('tbody td:nth-of-type(3)')).toHaveText(results.map(({ stats }) => `${stats.expanded}`));
  await page.getByRole('checkbox', { name: 'Jump point' }).check();
  await expect(page.getByRole('row', { name: 'Jump point' })).toContainText('jps does not take');
});

test('every example is solved', async ({ page }) => {
  const examples = await page.locator('#example optgroup option').evaluateAll((all) => all.map(({ value }) => value));
  expect(examples).toContain('/rooms');
  for (const example of examples.reverse()) {
    const reply = page.waitForResponse(/api\/search/);
    await page.getByLabel('Example').selectOption(example);
    const answer = await (await reply).json();
    for (const { status } of answer.results ?? [answer]) expect(status, example).toBe('found');
  }
});

test('a generated map of 512 by 512 is solved, but too large for a link', async ({ page }) => {
  await page.getByLabel('Size to generate').selectOption('512×512');
  await button(page, 'Generate').click();
  await expect(page.locator('#steps')).toHaveText(/^\d+,\d{3}$/);
  await button(page, 'Share').click();
  await expect(page.getByText('too large for a link')).toBeVisible();
});

test('dropped files are read: a spreadsheet, and a Tiled map with its tileset', async ({ page }) => {
  await drop(page, { 'floor.csv': 'S,1,G\n0,1,0\n0,1,0\n0,0,0' });
  await expectCost(page, 8);
  await drop(page, {
    'cave.tmx': tiledMap('<tileset firstgid="1" source="rock.tsx"/>'),
    'rock.tsx': '<tileset><tile id="0"><properties><property name="solid" value="true"/></properties></tile></tileset>',
  });
  await expect(page.locator('#curl')).toContainText(/"\.#\.",\s+"\.#\.",\s+"\.\.\."/);
});

test('a Moving AI map keeps its diagonals, and an infinite Tiled map its coordinates', async ({ page }) => {
  await drop(page, { 'arena.map': 'type octile\nheight 2\nwidth 3\nmap\n..T\n...' });
  await expectCost(page, 2.41);
  await drop(page, {
    'endless.tmx': `<map orientation="orthogonal" infinite="1" width="1" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="rock" tilecount="1"/><layer name="Walls"><data encoding="csv">
      <chunk x="-16" y="-4" width="4" height="2">1,0,0,0,0,0,0,1</chunk></data></layer></map>`,
  });
  await expect(page.locator('#curl')).toContainText('"offset": {"x":-16,"y":-4}');
  await expect(page.getByText('Least-cost path')).toBeVisible();
});

test('a map that does not tell its walls asks for them', async ({ page }) => {
  await drop(page, { 'cave.tmx': tiledMap('<tileset firstgid="1" name="rock" tilecount="1"/>') });
  await expect(page.getByRole('dialog')).toContainText('Rocks');
  await page.getByLabel('Wall layers').fill('Rocks');
  await button(page, 'Read again').click();
  await expect(page.locator('#curl')).toContainText(/"\.#\.",\s+"\.#\.",\s+"\.\.\."/);
});

test("errors are the service's own words, and stay text", async ({ page }) => {
  const refusal = page.waitForResponse('**/api/search');
  await choose(page, 'Jump point');
  await expect(page.getByRole('alert')).toContainText((await (await refusal).json()).detail);
  await choose(page, 'Dijkstra');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await drop(page, { '<b>bold.txt': 'S.G' });
  await expect(page.locator('#title')).toHaveText('<b>bold.txt');
  await drop(page, { 'odd.txt': 'S<b>G' });
  await expect(page.getByRole('alert')).toContainText(/invalid_maze.*'<'/);
});

test('the keyboard draws, and carries a start', async ({ page }) => {
  await openField(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await button(page, 'Zoom in').focus();
  await press('Tab ArrowRight ArrowRight Space');
  await expect(page.locator('#readout')).toHaveText('x 2, y 2: wall');
  await expectCost(page, 8);
  await press('ArrowLeft ArrowLeft Space ArrowUp Space');
  await expectCost(page, 7);
  await press('3 ArrowUp ArrowRight Shift+ArrowDown');
  await expect(page.locator('#readout')).toHaveText('x 1, y 1: cost 3');
  await expectCost(page, 9);
});

test('a shared link brings back the maze and the settings', async ({ page }) => {
  await openField(page);
  await drag(page, [3, 0], [3, 3]);
  await choose(page, 'Dijkstra');
  await page.getByLabel('Diagonals').selectOption('always');
  await expectCost(page, 7.66);
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await clipboard(page);

  await page.goto('about:blank');
  await page.goto(link);
  await expectCost(page, 7.66);
  await expect(page.getByRole('radio', { name: 'Dijkstra' })).toBeChecked();
  await page.goto('about:blank');
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await expect(page.getByText('Least-cost path')).toBeVisible();
});

test('the copied curl command gives the same answer in a shell', async ({ page }) => {
  await button(page, 'Copy').click();
  await expect(page.getByText('Command copied.')).toBeVisible();
  const reply = JSON.parse(execFileSync('sh', { input: await clipboard(page), stdio: 'pipe' }));
  await expectCost(page, reply.cost.toFixed(2));
});

test('a key is asked for once, and appears in no link or command', async ({ page }) => {
  await page.route(`${service.url}/api/**`, (route) =>
    route.request().headers().authorization === 'Bearer open-sesame'
      ? route.continue()
      : route.fulfill({ status: 401, json: { code: 'unauthorized', detail: 'Send a key.' } }),
  );
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Send a key.');
  await page.getByLabel('API key').fill('open-sesame');
  await button(page, 'Continue').click();
  await expect(page.locator('#curl')).toContainText('Bearer $MAZEWAY_KEY');
  await page.reload();
  await choose(page, 'Dijkstra');
  await expect(page).toHaveURL(/maze=/);
  expect(page.url() + (await page.content())).not.toContain('open-sesame');
});

test('a busy service is left alone until Retry-After has passed', async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const busy = { status: 503, headers: { 'Retry-After': '30' }, json: { code: 'busy', detail: 'Busy.' } };
  const sentAt = [];
  await page.route('**/api/search', async (route) => {
    sentAt.push(await page.evaluate(() => Date.now()));
    await (sentAt.length === 1 ? route.fulfill(busy) : route.continue());
  });
  await choose(page, 'Dijkstra');
  await page.clock.runFor(100);
  await expect(page.getByText('Trying again in 30 s')).toBeVisible();
  await choose(page, 'Greedy');
  await page.clock.runFor(100);
  await button(page, 'Zoom in').click();
  await page.clock.runFor(30_000);
  await expect(page.locator('#results')).toContainText('Greedy');
  expect(sentAt).toHaveLength(2);
  expect(sentAt[1] - sentAt[0]).toBeGreaterThanOrEqual(30_000);
});

test('a newer question cancels one that is still out', async ({ page }) => {
  const held = new Promise((resolve) => page.route('**/api/search', resolve, { times: 1 }));
  const cancelled = page.waitForEvent('requestfailed');
  await choose(page, 'Dijkstra');
  await held;
  await choose(page, 'Greedy');
  expect((await cancelled).postDataJSON().algorithm).toBe('ucs');
  await expect(page.locator('#results')).toContainText('Greedy');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('a tap draws, and nothing overflows the width', async ({ page }) => {
    await openField(page);
    await page.locator('canvas').scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await spot(page, [3, 2])));
    await expectCost(page, 8);
    await choose(page, 'Compare');
    await expect(page.locator('canvas')).toHaveCount(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
