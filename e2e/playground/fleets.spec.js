import { expect } from '@playwright/test';
import { test } from '../support/playground.js';

test('robots are placed in pairs, planned for, stepped through and erased', async ({ page, playground }) => {
  await playground.paste(['##.##', 'S...G']);
  await playground.choose('Fleet');
  await playground.expectCost(4);
  await playground.choose('Start');
  await playground.drag([3, 1]);
  await expect(playground.alert).toContainText('The crossed starts have no goal yet.');
  await playground.choose('Goal');
  await playground.drag([1, 1]);
  await expect(page.getByText('Least-cost plan')).toBeVisible();
  await playground.expectCost(8);
  await expect(page.locator('#bound')).toHaveText('8');
  await playground.button('Step forward').click();
  await expect(page.locator('#moment')).toHaveText(/^Tick 1 of \d$/);
  await page.reload();
  await playground.expectCost(8);
  await playground.choose('Start');
  await playground.drag([2, 0]);
  await expect(playground.alert).toBeVisible();
  await playground.choose('Erase');
  await playground.drag([0, 1]);
  await expect.poll(async () => (await playground.request()).agents).toEqual([{ start: { x: 3, y: 1 }, goal: { x: 1, y: 1 } }, { start: { x: 2, y: 0 } }]);
});

test('scattered robots get a plan on terrain under every rule', async ({ page, playground }) => {
  await playground.choose('Fleet');
  await playground.set('Effort', 0);
  await playground.button('Scatter robots').click();
  await expect(page.locator('#agents')).toHaveText('20');
  await playground.set('Keep a cell apart', true);
  for (const [goals, field] of [['Any to any', 'goals'], ['Around the first', 'gatherAt'], ['The first, and leave', 'atGoal']]) {
    const response = page.waitForResponse((reply) => reply.url().endsWith('/api/fleet') && field in reply.request().postDataJSON());
    await playground.set('Goals', goals);
    expect((await (await response).json()).status, goals).toBe('found');
  }
});

test('two robots swap, a click in the replay selects one, and those that cannot pass are stuck', async ({ page, playground }) => {
  const status = page.locator('#robot-status');
  await playground.choose('Fleet');
  await playground.paste(['##.##', 'S...G']);
  await playground.choose('Start');
  await playground.drag([4, 1]);
  await playground.choose('Goal');
  await playground.drag([0, 1]);
  await playground.expectCost(11);
  await playground.choose('Wall');
  await playground.button('Step forward').click();
  await playground.button('Step forward').click();
  await playground.drag([2, 1]);
  await expect(status).toHaveText('Moving. Cost 6.');
  expect(await playground.layout()).toEqual(['##.##', '.....']);
  await playground.drag([2, 0]);
  await expect(page.locator('#results')).toContainText(/No plan exists for all robots.*stuck/);
  await expect(status).toContainText('It does not reach its goal.');
});

test('stops, turns and closures are planned for, kept and shared', async ({ page, playground }) => {
  await playground.choose('Fleet');
  await playground.paste(['S...G']);
  await playground.choose('Stop');
  await playground.drag([0, 0]);
  await playground.drag([1, 0]);
  await playground.expectCost(6);
  await playground.set('Ticks for a 90° turn', 1);
  await page.getByLabel('Heading at the start').selectOption('West');
  await expect(page.locator('#robot-status')).toHaveText('Turning. Cost 8. Next stop: (1, 0) at tick 3.');
  await playground.choose('Closure');
  await playground.drag([2, 0], [3, 0]);
  await page.getByLabel('End of closure 1').fill('10');
  await page.keyboard.press('Enter');
  await playground.expectCost(12);
  const [request, link] = [await playground.request(), await playground.copy('Share')];
  await page.reload();
  await playground.expectCost(12);
  expect(await playground.request()).toEqual(request);
  await page.goto('about:blank');
  await page.goto(link);
  await playground.expectTitle('Maze from a link');
  await playground.expectCost(12);
  expect(await playground.request()).toEqual(request);
});

test('the warehouse opens in Fleet mode, takes a shelf as a goal, and runs its shift', async ({ page, playground }) => {
  await playground.choose('Fleet');
  await playground.pick('/warehouse');
  await page.getByLabel('Places to visit').fill('B-13');
  await playground.button('Add').click();
  await expect(page.getByText('Least-cost plan')).toBeVisible();
  await playground.expectCost(5);
  await playground.button('Run an example shift').click();
  await expect(page.locator('#agents')).toHaveText('5');
  await expect(page.locator('#results .verdict')).not.toHaveClass(/bad/);
});

test('a scenario gives its map as many robots as are chosen', async ({ page, playground }) => {
  const line = (y) => `0\topen.map\t3\t3\t0\t${y}\t2\t${y}\t2\n`;
  await playground.drop({ 'open-1.scen': `version 1\n${[0, 1, 2].map(line).join('')}` });
  await expect(playground.alert).toContainText('Now open its map, “open.map”.');
  await playground.drop({ 'open.map': 'type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n' });
  await playground.expectCost(6);
  await page.getByLabel('Robots, of 3 in the scenario').fill('2');
  await page.keyboard.press('Enter');
  await playground.expectCost(4);
});

test("a stop's ticks that are still being typed stay with their robot when another is clicked", async ({ page, playground }) => {
  await playground.choose('Fleet');
  await playground.paste(['S...G', '#####', 'S...G']);
  await playground.choose('Stop');
  await playground.drag([0, 0]);
  await playground.drag([1, 0]);
  await playground.expectCost(10);
  await page.getByLabel('Ticks at stop 1').fill('7');
  await playground.drag([0, 2]);
  await playground.expectCost(15);
});
