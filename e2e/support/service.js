import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';

const JAR = process.env.MAZEWAY_JAR ?? fileURLToPath(new URL('../../target/mazeway.jar', import.meta.url));
const HOST = '127.0.0.1';
const START_LIMIT_MILLIS = 100_000;

/** Tests that share one service. */
export const test = base.extend({
  service: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const service = await startService();
      await use(service);
      await service.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

export async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts the built jar on loopback, and resolves once it is healthy. */
export async function startService({ port, args = [] } = {}) {
  const service = new Service(port ?? (await freePort()), args);
  await service.start();
  return service;
}

class Service {
  #args;
  #process;

  constructor(port, args) {
    this.port = port;
    this.url = `http://${HOST}:${port}`;
    this.#args = [`--server.address=${HOST}`, `--server.port=${port}`, ...args];
  }

  async start() {
    let log = '';
    // The first-tier compiler alone starts sooner, and these tests do not measure speed.
    this.#process = spawn('java', ['-XX:TieredStopAtLevel=1', '-jar', JAR, ...this.#args]);
    this.#process.on('error', (error) => (log += error.message));
    this.#process.stdout.on('data', (text) => (log += text));
    this.#process.stderr.on('data', (text) => (log += text));

    const deadline = Date.now() + START_LIMIT_MILLIS;
    while (this.#running && Date.now() < deadline) {
      if (await this.#healthy()) return;
      await sleep(200);
    }
    await this.stop();
    throw new Error(`The service did not start.\n${log}`);
  }

  /** Ends the service at once, as a crash would. */
  async stop() {
    if (!this.#running) return;
    const exited = once(this.#process, 'exit');
    this.#process.kill('SIGKILL');
    await exited;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  get #running() {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  async #healthy() {
    try {
      return (await fetch(`${this.url}/actuator/health`)).ok;
    } catch {
      return false;
    }
  }
}
