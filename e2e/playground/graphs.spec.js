import { expect } from '@playwright/test';
import { test } from '../support/playground.js';

const rowsOf = (page, name) => page.getByRole('group', { name }).locator('tbody tr:visible');

async function openGraphs(page) {
  await page.getByRole('link', { name: 'Graph' }).click();
  await expect(page.locator('#cost')).toHaveText('418');
}

test('on a maze, the tables, the frontier and the readout follow the step', async ({ page, playground }) => {
  await playground.paste();
  await playground.set('Diagonals', 'Never');
  await playground.expectCost(6);
  await expect(rowsOf(page, 'Expansions')).toHaveCount(6);
  await playground.button('Step forward').click();
  await expect(rowsOf(page, 'Expansions').locator('td')).toHaveText(['1', '(0, 2)', '–', '0', '6', '6']);
  await expect(rowsOf(page, 'Frontier').first().locator('td')).toHaveText(['(1, 2)', '1', '5', '6']);
  await expect.poll(() => playground.shows('frontier', [0.25, 1])).toBe(true);
  await page.mouse.move(...(await playground.spot([0, 1])));
  await expect(page.locator('#readout')).toHaveText('x 0, y 1: cost 1; waiting, g 1, h 7, f 8');
});

test('Romania is stepped through as the book does', async ({ page, playground }) => {
  await openGraphs(page);
  await expect(rowsOf(page, 'Expansions').locator('td:nth-child(2)')).toHaveText(['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Fagaras', 'Pitesti']);
  await expect(page.locator('.edge.on-path')).toHaveCount(4);
  await playground.button('Step forward').click();
  await expect(page.locator('.node.in-frontier text:first-of-type')).toHaveText(['Zerind', 'Sibiu', 'Timisoara']);
  await page.getByRole('link', { name: 'Tour' }).click();
  await expect(playground.radio('Tour')).toBeChecked();
});

test('a typed graph is laid out, its heuristic is judged, and it survives an example and a reload', async ({ page, playground }) => {
  await openGraphs(page);
  await page.getByLabel('Edges, one').fill('S -> "<b>" 1\n"<b>" - G 1\nS G 5');
  await page.getByLabel('Heuristic values').fill('S 9\n"<b>" 1');
  await page.getByLabel('Start').fill('S');
  await page.getByLabel('Goals').fill('g');
  await expect(playground.alert).toContainText('The goal names “g”, which no edge has.');
  await page.getByLabel('Goals').fill('G');
  await playground.expectCost(2);
  await expect(page.locator('.node text:first-of-type')).toHaveText(['S', '<b>', 'G']);
  await expect(page.locator('#heuristic-check')).toContainText('not admissible. It exceeds the least cost to a goal at S.');
  await playground.pick('Inconsistent heuristic');
  await playground.expectCost(9);
  await page.getByLabel('Algorithm').selectOption('greedy');
  await playground.expectCost(11);
  await page.goBack();
  await playground.expectCost(2);
  await page.reload();
  await playground.expectCost(2);
});

test('a graph link of version 1 opens', async ({ page, playground, service }) => {
  await page.goto(`${service.url}/graph.html#edges=A+B+2%0AB+C+3%0AC+A+1&directed=true&h=A+1%0AB+1&start=A&goal=C&algorithm=rbfs`);
  await playground.expectCost(5);
  await expect(page.locator('#results small')).toHaveText('Recursive best-first');
});

test('the graph that version 1 kept becomes an entry, with its settings', async ({ page, playground, service }) => {
  await page.evaluate(() => localStorage.setItem('mazeway.graph', 'edges=A+B+2%0AB+C+3&h=A+1%0AB+1&start=A&goal=C&algorithm=greedy'));
  for (let visit = 0; visit < 2; visit++) {
    await page.goto('about:blank');
    await page.goto(`${service.url}/graph.html`);
    await playground.expectCost(5);
    await expect(page.getByLabel('Algorithm')).toHaveValue('greedy');
    await expect(page.getByRole('option', { name: 'My graph' })).toHaveCount(1);
  }
});

test("my graph and my edits to an example outlast someone's link", async ({ page, playground, service }) => {
  await openGraphs(page);
  await page.getByLabel('Goals').fill('Sibiu');
  await playground.expectCost(140);
  await playground.button('New graph').click();
  await playground.expectTitle('New graph');
  await page.getByLabel('Edges, one').fill('S G 7');
  await page.getByLabel('Start').fill('S');
  await page.getByLabel('Goals').fill('G');
  await playground.expectCost(7);
  await page.goto('about:blank');
  await page.goto(`${service.url}/graph.html#edges=A+B+2%0AB+C+3&start=A&goal=C.`);
  await playground.expectCost(5);
  await page.getByLabel('Goals').fill('B');
  await playground.expectCost(2);
  for (const [title, cost] of [['New graph', 7], ['Romania', 140], ['Graph from a link', 2]]) {
    await playground.reopen(title);
    await playground.expectCost(cost);
  }
  await playground.button('Kept…').click();
  await expect(page.locator('#kept svg .node')).toHaveCount(2 + 20 + 3);
});

test('a setting in one tab makes no copy of a graph that another tab has edited', async ({ page, playground }) => {
  await openGraphs(page);
  await page.getByLabel('Goals').fill('Sibiu');
  await expect(page.getByRole('option', { name: 'Romania (' })).toHaveCount(1);
  const other = await page.context().newPage();
  await other.goto(page.url().split('#')[0]);
  await expect(other.locator('#cost')).toHaveText('140');
  await other.getByLabel('Goals').fill('Zerind');
  await expect(other.locator('#cost')).toHaveText('75');
  await page.getByLabel('Algorithm').selectOption('ucs');
  await expect(page.locator('#results small')).toHaveText('Uniform-cost');
  await playground.expectTitle('Romania');
});

test("a tour's frontier tells the goals that are left", async ({ page, playground }) => {
  await playground.paste(['G.S.G']);
  await playground.choose('Tour');
  await playground.choose('A*');
  await playground.expectCost(6);
  await playground.button('Step forward').click();
  await expect(page.getByRole('group', { name: 'Frontier' }).getByRole('columnheader')).toContainText(['Goals left']);
});

test('on a laptop, the board and both tables are in view during the replay', async ({ page, playground }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [open, board] of [[() => {}, playground.board], [() => openGraphs(page), page.locator('#drawing')]]) {
    await open();
    await playground.button('Step forward').dispatchEvent('click');
    for (const part of [board, rowsOf(page, 'Expansions').first(), rowsOf(page, 'Frontier').nth(2)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('a kept graph with a mistake does not show the nodes of the graph before it', async ({ page, playground }) => {
  await openGraphs(page);
  await playground.button('New graph').click();
  await playground.expectTitle('New graph');
  await page.getByLabel('Edges, one').fill('S G 7\n???');
  await expect(page.getByRole('option', { name: 'New graph (' })).toHaveCount(1);
  await playground.pick({ label: 'Romania' });
  await playground.expectCost(418);
  await playground.reopen('New graph');
  await playground.expectTitle('New graph');
  await expect(page.locator('#drawing .node')).toHaveCount(0);
});

test('a mode that is chosen on the page for graphs outlasts a reload', async ({ page, playground }) => {
  await playground.paste(['S...G']);
  await playground.expectCost(4);
  await openGraphs(page);
  await page.getByRole('link', { name: 'Fleet' }).click();
  await expect(page.getByText('Least-cost plan')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Least-cost plan')).toBeVisible();
});
