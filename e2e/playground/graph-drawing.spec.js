import { expect } from '@playwright/test';
import { test } from '../support/playground.js';

test.beforeEach(async ({ page, playground, service }) => {
  await page.goto(`${service.url}/graph.html`);
  await playground.expectCost(418);
});

test('a dragged node stays where it is put, after a reload and in a pasted link', async ({ page, playground }) => {
  const centre = async () => {
    const { x, y, width, height } = await page.locator('#drawing .node', { hasText: 'Eforie' }).locator('circle').boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await centre();
  const expectDropped = () => expect.poll(centre).toEqual([expect.closeTo(x - 90, -0.5), expect.closeTo(y - 10, -0.5)]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 90, y - 10);
  await page.mouse.up();
  await expectDropped();
  await expect(page.getByRole('option', { name: 'Romania (' })).toHaveCount(1);
  await page.reload();
  await expectDropped();
  const link = await playground.copy('Share');
  await playground.pick('Inconsistent heuristic');
  await playground.expectCost(9);
  await playground.pasteFromClipboard(link);
  await playground.expectTitle('Graph from a link');
  await expectDropped();
});

test('on a phone, the whole graph is in view with legible names', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const name of await page.locator('#drawing .node text:first-of-type').all()) await expect(name).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator('#drawing').getByText('Arad').boundingBox()).height).toBeGreaterThan(12);
});

test('a file is opened in the reading that is chosen, and a large one is drawn from its coordinates', async ({ page, playground }) => {
  await playground.drop({ 'roads.csv': 'city1,city2,distance\n"Washington, DC",<b>,2\n<b>,Boston,3\n' });
  await expect(page.locator('#readings .node')).toHaveCount(2 * 3);
  await page.locator('#readings button').first().click();
  await playground.expectCost(5);
  await expect(page.locator('#drawing .node text:first-of-type')).toHaveText(['Washington, DC', '<b>', 'Boston']);

  const points = Array.from({ length: 300 }, (_, id) => ({ properties: { id }, geometry: { type: 'Point', coordinates: [id, 0] } }));
  const arcs = points.slice(1).map((_, id) => ({ properties: { startid: id, endid: id + 1 }, geometry: { type: 'MultiLineString' } }));
  const features = [...points, ...arcs].map((feature) => ({ type: 'Feature', ...feature }));
  await playground.drop({ 'route.geojson': JSON.stringify({ type: 'FeatureCollection', features }) });
  await playground.expectCost(299);
  await expect(page.locator('#drawing .node')).toHaveCount(2);
  await expect(page.locator('#drawing .route')).toHaveAttribute('d', /^M[^L]+(L[^L]+){299}$/);
});

test('a file can be read without its first column', async ({ page, playground }) => {
  await playground.drop({ 'roads.csv': 'A,A,B\nA,B,C\n' });
  await expect(page.getByLabel('Columns to skip')).toBeVisible();
  await page.getByLabel('Edges lead').selectOption('true');
  await page.getByLabel('Columns to skip').fill('1');
  await page.getByRole('button', { name: '3 nodes and 2 edges' }).first().click();
  await expect(page.locator('#edges')).toHaveValue('A -> B 1\nB -> C 1');
});
