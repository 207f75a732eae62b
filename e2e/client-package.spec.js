import { execFile } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import openapiTypeScript, { astToString } from 'openapi-typescript';
import { Mazeway } from '../clients/javascript/mazeway.js';
import { test } from './support/service.js';

const run = promisify(execFile);
const fileAt = (path) => fileURLToPath(new URL(path, import.meta.url));
const documentOf = async (service) => (await fetch(`${service.url}/v3/api-docs`)).json();

test('the types are those of the OpenAPI document', async ({ service }) => {
  const { openapi, info, components } = await documentOf(service);
  const types = astToString(await openapiTypeScript({ openapi, info, components }));
  const generated = `// Generated from /v3/api-docs by: UPDATE=1 npx playwright test client-package\n\n${types}`;
  const file = fileAt('../clients/javascript/openapi.d.ts');
  if (process.env.UPDATE) await writeFile(file, generated);
  expect(await readFile(file, 'utf8')).toBe(generated);
});

test('the client knows every endpoint that takes a request', async ({ service }) => {
  const source = await readFile(fileAt('../clients/javascript/mazeway.js'), 'utf8');
  const posts = Object.entries((await documentOf(service)).paths).filter(([, methods]) => methods.post);
  expect(posts.map(([path]) => path).filter((path) => !source.includes(`'${path.slice(1)}'`))).toEqual([]);
});

test('the packed file installs, type-checks and runs', async ({ service }, { outputDir: cwd }) => {
  await mkdir(cwd, { recursive: true });
  await run('npm', ['pack', fileAt('../clients/javascript')], { cwd });
  await writeFile(`${cwd}/package.json`, '{"type": "module"}');
  await run('npm', ['install', '--offline', '--no-audit', './mazeway-0.1.0.tgz'], { cwd });
  await writeFile(
    `${cwd}/game.ts`,
    `import { Mazeway } from 'mazeway';
    const maze = await new Mazeway({ url: '${service.url}' }).keep({ layout: ['S.#'] });
    console.log((await maze.search({ goal: { x: 2, y: 0 }, beside: true })).actions?.join());
    // @ts-expect-error A range has no algorithm.
    await maze.distances({ algorithm: 'bfs' }).catch(() => {});`,
  );
  await run(fileAt('../node_modules/.bin/tsc'), ['game.ts', '--strict', '--target', 'es2023', '--module', 'nodenext'], { cwd });
  expect((await run(process.execPath, ['game.js'], { cwd })).stdout).toBe('East\n');
});

test('every question about a kept maze sees its changes, in either yAxis', async ({ service }) => {
  const maze = await new Mazeway({ url: service.url }).keep({ layout: ['...', '...'], offset: { x: 0, y: 5 } });
  await maze.change({ cells: [{ x: 1, y: 6, cost: 0 }], yAxis: 'up' });
  for (const [yAxis, y] of [['down', 5], ['up', 6]]) {
    const [start, goal] = [{ x: 0, y }, { x: 2, y }];
    const costs = [
      (await maze.search({ start, goal, yAxis })).cost,
      (await maze.distances({ goal, at: [start], yAxis })).costs[0],
      (await maze.matrix({ from: [start], to: [goal], yAxis })).costs[0][0],
      (await maze.fleet({ agents: [{ start, goal }], yAxis })).cost,
      (await maze.check({ start, goal, yAxis })).leastCost,
    ];
    expect(costs).toEqual([4, 4, 4, 4, 4]);
  }
  const [reply] = await maze.batch({ queries: [{ start: { x: 0, y: 6 }, goal: { x: 2, y: 6 }, yAxis: 'up' }] });
  expect(reply.cost).toBe(4);
});
