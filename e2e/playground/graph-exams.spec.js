import { expect } from '@playwright/test';
import { test } from '../support/playground.js';

const EXAM = new URLSearchParams({ edges: 'S B\nS A\nA C\nA B\nB C\nC G\nC D', start: 'S', goal: 'G' });

test("alphabetical order gives the usual key's visits, and tree search repeats states in its tree", async ({ page, playground, service }) => {
  await page.goto(`${service.url}/graph.html#${EXAM}`);
  await playground.expectCost(3);
  const visits = page.getByRole('list', { name: 'Order of visits' }).getByRole('listitem');
  await page.getByLabel('Successors').selectOption('Alphabetical');
  const keys = { bfs: ['S, A, B, C, D, G'], dfs: ['S, A, B, C, D, G'], ucs: ['S, A, B, C, D, G'], ids: ['S', 'S, A, B', 'S, A, B, C, B, A, C', 'S, A, B, C, C, B, D, G'] };
  for (const [algorithm, rounds] of Object.entries(keys)) {
    await page.getByLabel('Algorithm').selectOption(algorithm);
    await expect.poll(async () => (await playground.request()).algorithm).toBe(algorithm);
    await expect(visits).toHaveText(rounds);
  }
  expect(await playground.copy('Copy the order of visits')).toBe(keys.ids.join('\n'));

  await page.getByLabel('Algorithm').selectOption('bfs');
  await page.getByLabel('Goal test').selectOption('When generated');
  await expect(visits).toHaveText(['S, A, B, C, G']);
  await page.getByLabel('Kind of search').selectOption('Tree search');
  await expect(visits).toContainText(['S, A, B, B, C, S']);
  for (let step = 0; step < 2; step++) await playground.button('Step forward').click();
  await expect(page.locator('#tree .name')).toHaveText(['B', 'C', 'S', 'A', 'B', 'S']);
});

test('on a maze, tree search lists its visits, and Single and Compare agree', async ({ page, playground }) => {
  const expanded = await page.locator('#expanded').textContent();
  await playground.choose('Compare');
  await expect(page.getByRole('row', { name: 'A*' }).getByRole('cell').nth(2)).toHaveText(expanded);
  await playground.choose('Single');
  await playground.paste(['S..G']);
  await playground.choose('Breadth-first');
  await playground.set('Kind of search', 'Tree search');
  await expect(page.getByRole('list', { name: 'Order of visits' })).toContainText('(0, 0), (1, 0), (2, 0), (0, 0), (3, 0)');
});
