import { notFromTheService, ServiceError } from './errors.js';

/** @import { ApiKey } from './key.js' */
/** @import { Capabilities, KeptGraph, KeptMaze, ListedMaze, MazeFields, Reading } from './types.js' */

/**
 * @typedef {object} Listener
 * @property {(seconds: number) => void} onBusy
 * @property {() => void} onAnswer a call succeeded
 * @property {() => void} onRecovery the service answers again after an outage
 */
/** @typedef {{body?: string | Blob | FormData, size?: number, signal?: AbortSignal}} Sending A POST if it has a body, of JSON if that is text. */

const MAX_BUSY_RETRIES = 5;
/** By default the service lets a request wait for 10 s, and then search for 10 s. */
const TIMEOUT_SECONDS = 25;
const SLOWEST_BYTES_A_SECOND = 100_000;
const PROBE_MILLIS = 2000;
const GATEWAY_FAILURES = [502, 503, 504];

/** @param {number} millis */
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Calls the service that served this page. */
export class Client {
  #listener;
  /** Retry-After holds for every call, so that further edits do not press a busy service. */
  #quietUntil = 0;
  #isProbing = false;

  /** @param {ApiKey} key @param {Listener} listener */
  constructor(key, listener) {
    this.key = key;
    this.#listener = listener;
  }

  /** @returns {Promise<Capabilities[]>} */
  async algorithms() {
    return parse(await this.#call('api/algorithms')).algorithms;
  }

  /** @returns {Promise<ListedMaze[]>} */
  async catalog() {
    return parse(await this.#call('api/mazes')).mazes;
  }

  /** @param {string} id @returns {Promise<KeptMaze>} */
  async maze(id) {
    return parse(await this.#call(`api/mazes/${encodeURIComponent(id)}`));
  }

  /** @param {MazeFields} fields @returns {Promise<KeptMaze>} */
  async readFields(fields) {
    return parse(await this.#call('api/mazes', asJson(fields)));
  }

  /** @param {File[]} files a map and its tilesets @param {Reading['options']} options @returns {Promise<KeptMaze>} */
  async readFiles(files, options = {}) {
    const parts = new FormData();
    for (const file of files) parts.append('file', file);
    const whole = new Blob(files, { type: 'application/octet-stream' });
    return parse(await this.#call(`api/mazes?${queryOf(options)}`, { body: files.length > 1 ? parts : whole, size: whole.size }));
  }

  /** @param {File} file @param {Reading['options']} options @returns {Promise<KeptGraph>} */
  async readGraph(file, options) {
    const body = new Blob([file], { type: 'application/octet-stream' });
    return parse(await this.#call(`api/graphs?${queryOf(options)}`, { body, size: body.size }));
  }

  /** @param {string} path @param {object} body @param {AbortSignal} signal */
  async ask(path, body, signal) {
    return parse(await this.search(path, body, signal));
  }

  /** The reply stays bytes, for a worker to parse. @param {string} path @param {object} body @param {AbortSignal} signal */
  search(path, body, signal) {
    return this.#call(path, { ...asJson(body), signal });
  }

  /** @param {string} path @param {Sending} sending */
  async #call(path, sending = {}) {
    for (let busyRetries = 0; ; ) {
      if (this.#quietUntil > Date.now()) await sleep(this.#quietUntil - Date.now());
      const key = this.key.value;
      const { response, bytes } = await send(path, sending, key).catch((error) => {
        if (error instanceof ServiceError) this.#watchForRecovery();
        throw error;
      });
      if (response.ok) {
        this.#listener.onAnswer();
        return bytes;
      }
      if (response.status === 503 && busyRetries++ < MAX_BUSY_RETRIES) {
        this.#backOff(response);
      } else if (response.status !== 401 || !(await this.key.replace(key))) {
        throw errorOf(response, bytes);
      }
    }
  }

  /** @param {Response} busy */
  #backOff(busy) {
    const seconds = Number(busy.headers.get('Retry-After')) || 1;
    this.#listener.onBusy(seconds);
    this.#quietUntil = Date.now() + seconds * 1000;
  }

  /** If the first probe is answered, only that one request failed, and repeating it unasked could go on for ever. */
  async #watchForRecovery() {
    if (this.#isProbing) return;
    this.#isProbing = true;
    let failures = 0;
    for (; !(await send('api/algorithms', {}, this.key.value).catch(() => null)); failures++) await sleep(PROBE_MILLIS);
    this.#isProbing = false;
    if (failures > 0) this.#listener.onRecovery();
  }
}

/** @param {Reading['options']} options */
function queryOf(options) {
  return new URLSearchParams(Object.entries(options).map(([name, value]) => [name, name === 'legend' ? JSON.stringify(value) : String(value)]));
}

/** @param {object} fields @returns {Sending} */
function asJson(fields) {
  const body = JSON.stringify(fields);
  return { body, size: body.length };
}

/** One exchange, to the last byte of the reply. @param {string} path @param {Sending} sending @param {string | null} key */
async function send(path, { body, size = 0, signal }, key) {
  const seconds = TIMEOUT_SECONDS + Math.floor(size / SLOWEST_BYTES_A_SECOND);
  const timeout = AbortSignal.timeout(seconds * 1000);
  const headers = new Headers(typeof body === 'string' ? { 'Content-Type': 'application/json' } : {});
  if (key) headers.set('Authorization', `Bearer ${key}`);
  try {
    const response = await fetch(path, {
      method: body ? 'POST' : 'GET',
      body,
      headers,
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    });
    const isFromGateway = GATEWAY_FAILURES.includes(response.status) && !(await isBusy(response));
    if (!isFromGateway) return { response, bytes: await response.arrayBuffer() };
  } catch {
    signal?.throwIfAborted();
    const advice = 'It may be overloaded, or the search too large: try again, or choose a faster algorithm or a smaller maze.';
    if (timeout.aborted) throw new ServiceError({ code: 'timeout', detail: `The service did not answer in ${seconds} s. ${advice}` });
  }
  throw new ServiceError({ code: 'no_answer', detail: 'The service did not answer. Is it still running?' });
}

/** @param {Response} response */
async function isBusy(response) {
  return (await response.clone().json().catch(() => null))?.code === 'busy';
}

/** @param {ArrayBuffer} bytes */
function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw notFromTheService();
  }
}

/** A proxy's error page has no problem document. @param {Response} response @param {ArrayBuffer} bytes */
function errorOf({ status, headers }, bytes) {
  const isProblem = headers.get('Content-Type')?.includes('json');
  return new ServiceError({ code: 'http', detail: `The answer was HTTP ${status}.`, ...(isProblem && parse(bytes)) });
}
