/** @import { Algorithm, KeptMaze, MazeFields } from './types.js' */

const KEY_ITEM = 'mazeway.key';
const MOST_BUSY_RETRIES = 5;

/** A failure with a message that is fit to show. */
export class ServiceError extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * @typedef {object} Prompts
 * @property {(detail: string) => Promise<string | null>} askForKey resolves to null if the user declines
 * @property {(seconds: number) => void} onBusy
 */

/** Calls the service that served this page. */
export class Client {
  #prompts;
  /** @type {Promise<string | null> | null} */
  #keyQuestion = null;
  /** Retry-After holds for every call, so that further edits do not press a busy service. */
  #quietUntil = 0;

  /** @param {Prompts} prompts */
  constructor(prompts) {
    this.#prompts = prompts;
  }

  get hasKey() {
    return sessionStorage.getItem(KEY_ITEM) !== null;
  }

  /** @returns {Promise<Algorithm[]>} */
  async algorithms() {
    return (await (await this.#call('api/algorithms')).json()).algorithms;
  }

  /** @returns {Promise<{mazeId: string, width: number, height: number}[]>} */
  async catalog() {
    return (await (await this.#call('api/mazes')).json()).mazes;
  }

  /** @param {string} id @returns {Promise<KeptMaze>} */
  async maze(id) {
    return (await this.#call(`api/mazes/${encodeURIComponent(id)}`)).json();
  }

  /** @param {MazeFields} fields @returns {Promise<KeptMaze>} */
  async readFields(fields) {
    return (await this.#call('api/mazes', postJson(fields))).json();
  }

  /** @param {File[]} files a map and its tilesets @param {URLSearchParams} options @returns {Promise<KeptMaze>} */
  async readFiles(files, options) {
    const parts = new FormData();
    for (const file of files) parts.append('file', file);
    const body = files.length > 1 ? parts : new Blob(files, { type: 'application/octet-stream' });
    return (await this.#call(`api/mazes?${options}`, { method: 'POST', body })).json();
  }

  /** The reply stays bytes, for a worker to parse. @param {string} path @param {object} body @param {AbortSignal} signal */
  async search(path, body, signal) {
    return (await this.#call(path, { ...postJson(body), signal })).arrayBuffer();
  }

  /** @param {string} path @param {RequestInit} request */
  async #call(path, request = {}) {
    for (let busyRetries = 0; ; ) {
      const wait = this.#quietUntil - Date.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      const response = await send(path, request);
      if (response.ok) return response;
      const error = await errorOf(response);
      if (response.status === 503 && busyRetries++ < MOST_BUSY_RETRIES) {
        this.#backOff(response);
      } else if (response.status !== 401 || !(await this.#renewKey(error.message))) {
        throw error;
      }
    }
  }

  /** @param {Response} busy */
  #backOff(busy) {
    const seconds = Number(busy.headers.get('Retry-After')) || 1;
    this.#prompts.onBusy(seconds);
    this.#quietUntil = Date.now() + seconds * 1000;
  }

  /** Calls that are refused together share one question. @param {string} detail */
  async #renewKey(detail) {
    sessionStorage.removeItem(KEY_ITEM);
    this.#keyQuestion ??= this.#prompts.askForKey(detail).finally(() => (this.#keyQuestion = null));
    const key = await this.#keyQuestion;
    if (key) sessionStorage.setItem(KEY_ITEM, key);
    return Boolean(key);
  }
}

/** @param {object} body */
function postJson(body) {
  return { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

/** @param {string} path @param {RequestInit} request */
async function send(path, request) {
  const headers = new Headers(request.headers);
  const key = sessionStorage.getItem(KEY_ITEM);
  if (key) headers.set('Authorization', `Bearer ${key}`);
  try {
    return await fetch(path, { ...request, headers });
  } catch {
    request.signal?.throwIfAborted();
    throw new ServiceError('no_answer', 'The service did not answer. Is it still running?');
  }
}

/** A proxy's error page has no problem document. @param {Response} response */
async function errorOf(response) {
  const problem = await response.json().catch(() => null);
  return new ServiceError(problem?.code ?? 'http', problem?.detail ?? `The answer was HTTP ${response.status}.`);
}
