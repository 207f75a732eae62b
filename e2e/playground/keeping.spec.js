import { expect } from '@playwright/test';
import { test } from '../support/playground.js';

const DRAWING = ['...#...', '...#...', '...#...', '...#...', '.......'];

async function draw(playground) {
  await playground.paste();
  await playground.drag([3, 0], [3, 3]);
  await playground.expectCost(10);
}

const OPENINGS = {
  'an example': (playground) => playground.pick('Orchard tour'),
  "a maze of the service's": (playground) => playground.pick('/rooms'),
  Generate: (playground) => playground.button('Generate').click(),
  'a file': (playground) => playground.drop({ 'other.txt': 'S.G' }),
};

for (const [name, open] of Object.entries(OPENINGS)) {
  test(`after ${name}, Undo and Back each return the drawing and its settings`, async ({ page, playground }) => {
    await draw(playground);
    await playground.choose('Uniform-cost');
    for (const goBack of [() => playground.button('Undo').click(), () => page.goBack()]) {
      await open(playground);
      await expect(page.locator('#title')).not.toHaveText('Pasted maze');
      await goBack();
      await playground.expectTitle('Pasted maze');
      expect(await playground.request()).toMatchObject({ layout: DRAWING, algorithm: 'ucs', problem: 'path' });
    }
  });
}

test('a maze too large for a link says so at once, and survives a reload', async ({ page, playground }) => {
  await page.getByLabel('Kind of maze').selectOption('rubble');
  await page.getByLabel('Size to generate').selectOption('201×111');
  await playground.button('Generate').click();
  await expect(page.locator('#no-link')).toBeVisible();
  const generated = await playground.layout();
  playground.size = [201, 111];
  await playground.choose('Water');
  await playground.drag([60, 50], [140, 50]);
  await playground.drag([60, 60], [140, 60]);
  const painted = await playground.request();
  expect(painted.layout).not.toEqual(generated);
  await page.reload();
  await playground.expectTitle('Rubble');
  await expect(page.locator('#expanded')).toBeVisible();
  expect(await playground.request()).toEqual(painted);
});

test('a generated map of 512 by 512 is solved, and Share says why it has no link', async ({ page, playground }) => {
  await page.getByLabel('Size to generate').selectOption('512×512');
  await playground.button('Generate').click();
  await expect(page.locator('#steps')).toHaveText(/^[\d,]{3,}$/);
  await playground.button('Share').click();
  await expect(page.locator('#toast')).toContainText('too large for a link');
});

test('a new tab opens the last drawing, and two tabs that change it keep both', async ({ page, playground, service }) => {
  await draw(playground);
  const other = await page.context().newPage();
  await other.goto(service.url);
  await expect(other.locator('#cost')).toHaveText('10');
  await other.locator('canvas').click();
  await expect(other.locator('#cost')).toHaveText('6');
  await playground.drag([3, 4]);
  await playground.expectTitle('Copy of Pasted maze');
  await expect(page.getByRole('option', { name: 'Pasted maze' })).toHaveCount(2);
  await Promise.all([page.reload(), other.reload()]);
  await expect(page.getByText('No path exists')).toBeVisible();
  await expect(other.locator('#cost')).toHaveText('6');
});

test('a slow reload just after an edit opens the edited drawing, and not its old link', async ({ page, playground, service }) => {
  await draw(playground);
  await playground.copy('Share');
  await page.route(`${service.url}/`, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await route.continue();
  });
  await playground.drag([3, 4]);
  await expect(page.getByText('No path exists')).toBeVisible();
  await page.reload();
  await expect(page.getByText('No path exists')).toBeVisible();
  await playground.expectTitle('Pasted maze');
});

test('Undo back to an older state of a drawing does not overwrite the newer one', async ({ page, playground }) => {
  await draw(playground);
  await playground.pick('Orchard tour');
  await playground.expectTitle('Orchard tour');
  await page.goBack();
  await playground.expectCost(10);
  await playground.drag([3, 4]);
  await playground.button('Generate').click();
  await playground.expectTitle('Labyrinth');
  for (let step = 0; step < 4; step++) await playground.button('Undo').click();
  await playground.expectTitle('Pasted maze');
  await playground.drag([5, 0]);
  await expect(page.getByRole('option', { name: 'Pasted maze' })).toHaveCount(2);
});

test('a drawing outlasts Clear and a reload, and Back returns from an Undo', async ({ page, playground }) => {
  await draw(playground);
  await playground.button('Clear').click();
  await playground.expectCost(6);
  await playground.button('Undo').click();
  await playground.expectCost(10);
  await page.goBack();
  await playground.expectCost(6);
  await page.reload();
  await playground.reopen('Pasted maze');
  await playground.expectCost(10);
});

test('a typed maze stays in the menu however many mazes follow, until it is deleted', async ({ page, playground }) => {
  await playground.paste();
  for (let count = 0; count < 25; count++) await playground.button('Generate').click();
  await page.reload();
  const entry = page.getByRole('option', { name: 'Pasted maze' });
  await playground.pick(await entry.getAttribute('value'));
  await playground.expectTitle('Pasted maze');
  await playground.expectCost(6);
  await playground.button('Delete').click();
  await playground.expectTitle('River crossing');
  await expect(entry).toHaveCount(0);
  await playground.button('Undo').click();
  await expect(entry).toHaveCount(1);
});

test('a browser that keeps nothing is told so, and warns before the page is left', async ({ page, playground }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await draw(playground);
  await expect(page.locator('#not-kept')).toBeVisible();
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);
});

test('a browser that blocks all storage still searches', async ({ page, playground }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await playground.expectCost(39.14);
  await expect(page.locator('#not-kept')).toBeVisible();
});

test('a shared link brings back the maze and the settings', async ({ page, playground }) => {
  await draw(playground);
  await playground.choose('Uniform-cost');
  await playground.set('Diagonals', 'Always');
  const link = await playground.copy('Share');

  await page.goto('about:blank');
  await page.goto(link);
  await playground.expectTitle('Maze from a link');
  await playground.expectCost(7.66);
  await expect(playground.radio('Uniform-cost')).toBeChecked();
  await page.goto('about:blank');
  await page.goto(link.slice(0, -20));
  await expect(playground.alert).toContainText('cannot be read');
  await expect(page.getByText('Least-cost path')).toBeVisible();
});

test('the page opens on the maze that was used last, even if it was only looked at', async ({ page, playground, service }) => {
  await draw(playground);
  await playground.button('Generate').click();
  await playground.expectTitle('Labyrinth');
  await playground.reopen('Pasted maze');
  await playground.expectCost(10);
  const other = await page.context().newPage();
  await other.goto(service.url);
  await expect(other.locator('#title')).toHaveText('Pasted maze');
});

test('when the browser clears its storage, the present maze is stored again', async ({ page, playground, service }) => {
  await draw(playground);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('mazeway').onsuccess = resolve)));
  await playground.drag([5, 0]);
  await expect(page.locator('#curl')).toContainText('...#.#.');
  const other = await page.context().newPage();
  await other.goto(service.url);
  await expect(other.locator('#curl')).toContainText('...#.#.');
  await expect(page.locator('#not-kept')).toBeHidden();
});

test('kept mazes have pictures, and a new name outlasts an edit and a reload', async ({ page, playground }) => {
  await draw(playground);
  await playground.button('Generate').click();
  await expect(page.getByRole('option', { name: 'Labyrinth (' })).toHaveCount(1);
  await playground.button('Kept…').click();
  await expect(page.locator('#kept canvas')).toHaveCount(2);
  await page.getByLabel('Name of Pasted maze').fill('<b>Cellar');
  await page.keyboard.press('Enter');
  await playground.button('Open Pasted maze').click();
  await playground.expectTitle('<b>Cellar');
  await playground.drag([5, 0]);
  await page.reload();
  await playground.expectTitle('<b>Cellar');
});

test('a link that is pasted opens, also with the full stop of its sentence', async ({ playground }) => {
  await draw(playground);
  const link = await playground.copy('Share');
  await playground.pick('Orchard tour');
  await playground.expectTitle('Orchard tour');
  await playground.pasteFromClipboard(`${link}.\n`);
  await playground.expectTitle('Maze from a link');
  await playground.expectCost(10);
});

test('the browser asks again for the page and its scripts, so that an upgrade reaches it whole', async ({ request, service }) => {
  for (const path of ['/', '/graph.html', '/scripts/page.js']) {
    expect((await request.get(service.url + path)).headers()['cache-control'], path).toBe('no-cache');
  }
});

// These were made by release 0.1.0, and must open in every later one.
const MAZE = 'eJxVzrEKgzAUheF3OW5yCYpLuYNbn6JkSG2QQmqg9woGic9ezJC26_cP5-wQdW8V8G3HBu4ICdxlS5ijC9WHrwc_--VRgqTXPQYwWhCmKAoeMv34Uf3y52P1nuC3ZzmAqxOFLRsuxVVPM21jQDDjYWDzB2piNMY';
const FIRST_LINKS = {
  'mode=single&algorithm=dls&problem=path&depthLimit=9&turnCost=0.5': { algorithm: 'dls', depthLimit: 9, turnCost: 0.5 },
  'mode=single&algorithm=auto&problem=corners&returnToStart=on': { problem: 'corners', returnToStart: true },
  'mode=compare&compare=bfs&compare=astar&problem=tour&diagonal=always&heuristic=farthest&heuristicWeight=1.1&goalRadius=1':
    {
      queries: [{ algorithm: 'bfs' }, { algorithm: 'astar' }],
      problem: 'tour',
      diagonal: 'always',
      heuristic: 'farthest',
      heuristicWeight: 1.1,
      goalRadius: 1,
    },
};

test('links of version 1 open whole', async ({ page, playground, service }) => {
  for (const [settings, fields] of Object.entries(FIRST_LINKS)) {
    await page.goto('about:blank');
    await page.goto(`${service.url}/#${settings}&maze=${MAZE}`);
    await playground.expectTitle('Maze from a link');
    expect(await playground.request()).toMatchObject({ ...fields, layout: ['.*#.', '.>~.'], starts: [{ x: 0, y: 0 }] });
    await expect(page.locator('#player')).not.toHaveAttribute('disabled');
  }
});

test('a kept maze of version 1 opens whole', async ({ page, playground, service }) => {
  const maze = { layout: ['.c#', '...'], legend: [{ symbol: 'c', cost: 5 }], offset: { x: -1, y: 4 } };
  const marks = { starts: [{ x: -1, y: 4 }], goals: [{ x: 1, y: 5 }] };
  const summary = { id: '1-2-3', title: 'Depot', hint: '', example: '', suggestion: '', isEdited: true };
  await page.goto(`${service.url}/favicon.svg`);
  await page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase('mazeway');
        const request = indexedDB.open('mazeway', 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('summaries', { keyPath: 'id' }).put(stored.summary);
          request.result.createObjectStore('contents').put(stored.content, stored.summary.id);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    {
      summary: { ...summary, revision: 'a', savedRevision: 'a', width: 3, height: 2, savedAt: 1 },
      content: { maze: { width: 3, height: 2, ...marks, maze }, settings: 'problem=tour&algorithm=ucs' },
    },
  );
  await page.goto(service.url);
  await playground.expectTitle('Depot');
  expect(await playground.request()).toMatchObject({ ...maze, ...marks, problem: 'tour', algorithm: 'ucs' });
});
