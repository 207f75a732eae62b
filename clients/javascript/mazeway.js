// A client for Mazeway, for browsers and Node.js 20. At run time it imports nothing, so you can also copy this one file into your game.

/**
 * The requests and replies are those of the service's OpenAPI document.
 * @typedef {import('./openapi.js').components['schemas']} Schemas
 * @typedef {Schemas['Point']} Point
 * @typedef {Schemas['MazeChanges']} Changes
 * @typedef {Schemas['MazeRequest']} Maze
 * @typedef {Schemas['SearchRequest']} Query
 * @typedef {Schemas['SearchReply']} Reply
 * @typedef {Pick<Schemas['ProblemReply'], 'detail' | 'summary' | 'errors'> & {code: string}} Problem
 */

/**
 * @template {keyof Schemas} Request
 * @template Result
 * @typedef {(request: Schemas[Request], signal?: AbortSignal) => Promise<Result>} Call
 */

/**
 * @typedef {object} Questions what can be asked about a maze
 * @property {Call<'SearchRequest', Reply>} search
 * @property {Call<'BatchRequest', Reply[]>} batch
 * @property {Call<'DistancesRequest', Schemas['DistancesReply']>} distances
 * @property {Call<'MatrixRequest', Schemas['MatrixReply']>} matrix
 * @property {Call<'FleetRequest', Schemas['FleetReply']>} fleet
 * @property {Call<'CheckRequest', Schemas['CheckReply']>} check
 */

/**
 * @typedef {object} KeptGraph
 * @property {string} graphId
 * @property {Call<'GraphSearchRequest', Schemas['GraphSearchReply']>} search
 * @property {Call<'GraphMatrixRequest', Schemas['GraphMatrixReply']>} matrix
 * @property {Call<'GraphFleetRequest', Schemas['GraphFleetReply']>} fleet
 */

/**
 * @typedef {object} Changing
 * @property {string} mazeId the id of the maze that the server has, which lacks the changes since the last `save`
 * @property {(changes: Changes & Pick<Query, 'yAxis'>, signal?: AbortSignal) => Promise<void>} change
 * @property {(signal?: AbortSignal) => Promise<string>} save keeps all changes on the server, and returns the new id
 */

/**
 * @typedef {Questions & Changing} KeptMaze
 * @typedef {{reason: 'down' | 'busy', millis: number}} Wait
 * @typedef {{path: string, field: string, workMillis?: number}} Endpoint
 * @typedef {{response: Response, text: string}} Answer
 * @typedef {(endpoint: Endpoint, request: any, signal?: AbortSignal) => Promise<any>} Post
 * @typedef {Schemas['CellChange']} CellChange
 */

/**
 * @typedef {object} History
 * @property {CellChange[]} unsaved the changes since the maze was kept, with y down
 * @property {NonNullable<Changes['legend']>} formerLegend the symbols that the server forgot when their last cell was changed
 * @typedef {Required<Schemas['KeptMazeReply']> & History} Version
 */

/**
 * @typedef {object} Options
 * @property {string} url where the service is, such as `http://localhost:8080`
 * @property {string} [apiKey]
 * @property {number} [attempts] how often a request is tried: 6 unless given, and it may be `Infinity`
 * @property {number} [patienceMillis] how long one attempt may take. Unless given, it is 5,000 more than the service may work on the request, and at least 15,000
 * @property {(wait: Wait) => void} [onWait] called before each pause between attempts
 */

const FIRST_PAUSE_MILLIS = 250;
const LONGEST_PAUSE_MILLIS = 2000;
const LONGEST_TIMER_MILLIS = 2 ** 31 - 1;
const LEAST_PATIENCE_MILLIS = 15_000;
const TRANSFER_MILLIS = 5000;
/** The service's usual limits on a search, and on a field, a matrix or the wait for tables. */
const [SEARCH_MILLIS, LONGEST_WORK_MILLIS] = [10_000, 60_000];
const PASSING_FAULTS = [502, 503, 504];

/** Once so many changed cells have been sent along with queries, keeping them on the server is cheaper. */
const MAX_CELLS_RESENT = 2000;

/** Each endpoint has a field in every reply, which tells that reply from the answer of some other server. The service may work longer on some. */
const SEARCH = { path: 'api/search', field: 'status' };
const BATCH = { path: 'api/search/batch', field: 'results' };
const DISTANCES = { path: 'api/distances', field: 'costs', workMillis: LONGEST_WORK_MILLIS };
const MATRIX = { path: 'api/matrix', field: 'costs', workMillis: LONGEST_WORK_MILLIS };
const FLEET = { path: 'api/fleet', field: 'status' };
const CHECK = { path: 'api/check', field: 'legal' };
const MAZES = { path: 'api/mazes', field: 'mazeId' };
const GRAPHS = { path: 'api/graphs', field: 'graphId' };
const GRAPH_SEARCH = { path: 'api/graphs/search', field: 'status' };
const GRAPH_MATRIX = { path: 'api/graphs/matrix', field: 'costs', workMillis: LONGEST_WORK_MILLIS };
const GRAPH_FLEET = { path: 'api/graphs/fleet', field: 'status' };

/** A request that failed. After a refusal, the message is the service's own account of what to change. */
export class MazewayError extends Error {
  /** @param {Problem} problem */
  constructor({ code, detail, summary = detail, errors = [] }) {
    super(detail);
    this.name = 'MazewayError';
    this.code = code;
    /** The cause without advice on fields, to show to a player. */
    this.summary = summary;
    this.errors = errors;
  }
}

export class Mazeway {
  #options;
  #base;
  #headers;

  /** @param {Options} options */
  constructor(options) {
    this.#options = {
      attempts: options.attempts ?? 6,
      patienceMillis: options.patienceMillis,
      onWait: options.onWait,
    };
    this.#base = new URL(options.url.replace(/\/*$/, '/'));
    this.#headers = new Headers({ 'Content-Type': 'application/json' });
    if (options.apiKey) {
      this.#headers.set('Authorization', `Bearer ${options.apiKey}`);
    }
  }

  /** @type {Questions['search']} */
  search = (request, signal) => this.#post(SEARCH, request, signal);
  /** @type {Questions['batch']} */
  batch = async (request, signal) => (await this.#post(BATCH, request, signal)).results;
  /** @type {Questions['distances']} */
  distances = (request, signal) => this.#post(DISTANCES, request, signal);
  /** @type {Questions['matrix']} */
  matrix = (request, signal) => this.#post(MATRIX, request, signal);
  /** @type {Questions['fleet']} */
  fleet = (request, signal) => this.#post(FLEET, request, signal);
  /** @type {Questions['check']} */
  check = (request, signal) => this.#post(CHECK, request, signal);
  /** @type {KeptGraph['search']} */
  searchGraph = (request, signal) => this.#post(GRAPH_SEARCH, request, signal);
  /** @type {KeptGraph['matrix']} */
  graphMatrix = (request, signal) => this.#post(GRAPH_MATRIX, request, signal);
  /** @type {KeptGraph['fleet']} */
  graphFleet = (request, signal) => this.#post(GRAPH_FLEET, request, signal);

  /**
   * Sends a maze once. Questions then name it by its id, and send it again only to a server that lacks it.
   * @type {Call<'MazeRequest', KeptMaze>}
   */
  async keep(fields, signal) {
    const kept = await this.#post(MAZES, { ...fields, includeMaze: true }, signal);
    return keptMaze({ ...kept, unsaved: [], formerLegend: [] }, this.#post.bind(this));
  }

  /**
   * Does for a graph what `keep` does for a maze.
   * @type {Call<'GraphRequest', KeptGraph>}
   */
  async keepGraph(fields, signal) {
    const { graphId, graph } = await this.#post(GRAPHS, { ...fields, includeGraph: true }, signal);
    /** @type {(endpoint: Endpoint) => (request: object, signal?: AbortSignal) => Promise<any>} */
    const call = (endpoint) => (request, signal) => withRecovery(this.#post.bind(this), endpoint, { ...copyOf(request), graphId }, graph, signal);
    return { graphId, search: call(GRAPH_SEARCH), matrix: call(GRAPH_MATRIX), fleet: call(GRAPH_FLEET) };
  }

  /**
   * Every request is safe to repeat, so one that gets no answer is sent again.
   * @param {Endpoint} endpoint
   * @param {object} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async #post(endpoint, request, signal) {
    const body = JSON.stringify(request);
    const patienceMillis = this.#options.patienceMillis ?? patienceFor(request, endpoint);
    for (let attempt = 1; ; attempt++) {
      const answer = await this.#send(endpoint.path, body, patienceMillis, signal);
      if (answer?.response.ok) {
        return replyOf(answer, endpoint.field);
      }
      const mayPass = !answer || PASSING_FAULTS.includes(answer.response.status);
      if (!mayPass || attempt >= this.#options.attempts) {
        throw new MazewayError(
          answer ? problemOf(answer) : { code: 'no_answer', detail: `There is no answer from ${this.#base}.` },
        );
      }
      const wait = waitAfter(attempt, answer?.response);
      this.#options.onWait?.(wait);
      await sleep(wait.millis, signal);
    }
  }

  /**
   * @param {string} path
   * @param {string} body
   * @param {number} patienceMillis
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer | undefined>} nothing if the connection fails or hangs
   */
  async #send(path, body, patienceMillis, signal) {
    // Node.js 20 can collect a signal that only AbortSignal.any refers to, which then never fires.
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    const timer = setTimeout(giveUp, Math.min(patienceMillis, LONGEST_TIMER_MILLIS));
    signal?.addEventListener('abort', giveUp);
    try {
      signal?.throwIfAborted();
      const response = await fetch(new URL(path, this.#base), {
        method: 'POST',
        headers: this.#headers,
        body,
        signal: attempt.signal,
      });
      return { response, text: await response.text() };
    } catch {
      signal?.throwIfAborted();
      return undefined;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
    }
  }
}

/**
 * Giving up on a request that the service is still working on would only make it begin again.
 * @type {(request: {timeoutMillis?: number, prepare?: boolean}, endpoint: Endpoint) => number}
 */
function patienceFor({ timeoutMillis, prepare }, { workMillis = SEARCH_MILLIS }) {
  return Math.max(LEAST_PATIENCE_MILLIS, (prepare ? LONGEST_WORK_MILLIS : 0) + (timeoutMillis ?? workMillis) + TRANSFER_MILLIS);
}

/**
 * A call sees every change that was called before it, unless that fails, and none that is called later.
 * @type {(first: Version, post: Post) => KeptMaze}
 */
function keptMaze(first, post) {
  let { mazeId } = first;
  let latest = Promise.resolve(first);
  let cellsResent = 0;

  /** @type {(next: (version: Version) => Version | Promise<Version>, signal?: AbortSignal) => Promise<Version>} */
  function advance(next, signal) {
    const before = latest;
    const after = unlessAborted(before, signal).then(next);
    latest = after.catch(() => before);
    return after;
  }

  /** @type {(version: Version, request: Maze, signal?: AbortSignal) => Promise<Version>} */
  async function saved(version, request, signal) {
    const kept = await send(version, MAZES, { ...request, includeMaze: true }, signal);
    mazeId = kept.mazeId;
    const known = [...version.formerLegend, ...(version.maze.legend ?? [])];
    return { ...kept, unsaved: [], formerLegend: known.filter((entry) => !hasSymbol(kept.maze.legend, entry)) };
  }

  /** @type {Changing['save']} */
  async function save(signal) {
    cellsResent = 0;
    return (await advance((version) => (version.unsaved.length ? saved(version, {}, signal) : version), signal)).mazeId;
  }

  /** @type {(version: Version, endpoint: Endpoint, request: Maze & {queries?: Query[]}, signal?: AbortSignal) => Promise<any>} */
  function send(version, endpoint, request, signal) {
    const cells = [...inAxis(version.unsaved, request.yAxis, version), ...(request.changes?.cells ?? [])];
    const painted = [request, ...(request.queries ?? [])].flatMap((query) => query?.changes?.cells ?? []);
    const restored = version.formerLegend.filter((entry) => hasSymbol(painted, entry) && !hasSymbol(request.changes?.legend, entry));
    const legend = restored.length ? [...restored, ...(request.changes?.legend ?? [])] : request.changes?.legend;
    const changes = cells.length || legend ? { ...request.changes, legend, ...(cells.length && { cells }) } : request.changes;
    return withRecovery(post, endpoint, { ...request, changes, mazeId: version.mazeId }, version.maze, signal);
  }

  /** @type {Post} */
  async function ask(endpoint, request, signal) {
    const copy = copyOf(request);
    // The server reads a batch's shared changes in each query's own yAxis, so they cannot be sent along then.
    const hasOwnAxes = copy.queries?.some((/** @type {Query} */ query) => query?.yAxis);
    const saving = hasOwnAxes || cellsResent > MAX_CELLS_RESENT ? save(signal) : undefined;
    const [version] = await unlessAborted(Promise.all([latest, saving]), signal);
    cellsResent += version.unsaved.length;
    return send(version, endpoint, copy, signal);
  }

  return {
    get mazeId() {
      return mazeId;
    },
    save,
    async change(request, signal) {
      const { yAxis, ...changes } = copyOf(request);
      await advance(
        (version) =>
          [undefined, 'up', 'down'].includes(yAxis) && isSurelyValid(changes, version)
            ? { ...version, unsaved: [...version.unsaved, ...inAxis(changes.cells, yAxis, version)] }
            : saved(version, { changes, yAxis }, signal),
        signal,
      );
    },
    search: (request, signal) => ask(SEARCH, request, signal),
    batch: async (request, signal) => (await ask(BATCH, request, signal)).results,
    distances: (request, signal) => ask(DISTANCES, request, signal),
    matrix: (request, signal) => ask(MATRIX, request, signal),
    fleet: (request, signal) => ask(FLEET, request, signal),
    check: (request, signal) => ask(CHECK, request, signal),
  };
}

/** @type {(post: Post, endpoint: Endpoint, request: object, fields: object, signal?: AbortSignal) => Promise<any>} */
async function withRecovery(post, endpoint, request, fields, signal) {
  try {
    return await post(endpoint, request, signal);
  } catch (error) {
    if (error instanceof MazewayError && ['maze_not_found', 'graph_not_found'].includes(error.code)) return post(endpoint, { ...request, ...fields }, signal);
    throw error;
  }
}

/** @type {(list: {symbol?: string}[] | undefined, entry: {symbol?: string}) => boolean} */
const hasSymbol = (list, { symbol }) => Boolean(list?.some((other) => other?.symbol === symbol));

/** The caller may reuse its objects while a request waits. @type {(request: object) => any} */
const copyOf = (request) => JSON.parse(JSON.stringify({ ...request }));

/**
 * A change that the server might refuse is sent to it at once. It would otherwise spoil every later query.
 * @type {(changes: Changes, version: Version) => boolean}
 */
function isSurelyValid({ cells, ...others }, { maze, unsaved, width: columns, height: rows }) {
  const origin = maze.offset ?? { x: 0, y: 0 };
  /** @type {(from: number, length: number, size: number) => boolean} */
  const fits = (from, length, size) => [from, length].every(Number.isInteger) && from >= 0 && length > 0 && from + length <= size;
  /** @type {(edit: [string, unknown]) => boolean} */
  const isKnown = ([name, value]) =>
    typeof value === 'number'
      ? (name === 'cost' && value === 0) || (['cost', 'addCost'].includes(name) && value >= 1e-6 && value <= 1e6)
      : name === 'symbol' && typeof value === 'string' && value.length === 1 && Boolean(maze.layout?.some((row) => row.includes(value)));
  /** @type {(cell: CellChange) => boolean} */
  const isValid = ({ x, y, width = 1, height = 1, ...edit }) =>
    [x, y].every(Number.isInteger) &&
    fits(x - origin.x, width, columns) &&
    fits(y - origin.y, height, rows) &&
    width * height <= MAX_CELLS_RESENT &&
    Object.keys(edit).length === 1 &&
    Object.entries(edit).every(isKnown);
  return Object.keys(others).length === 0 && Array.isArray(cells) && unsaved.length + cells.length <= MAX_CELLS_RESENT && cells.every(isValid);
}

/**
 * Turns rectangles from y down to a request's yAxis, or back.
 * @type {(cells: CellChange[], yAxis: string | undefined, version: Version) => CellChange[]}
 */
function inAxis(cells, yAxis, { maze, height }) {
  const top = 2 * (maze.offset?.y ?? 0) + height;
  return yAxis?.trim().toLowerCase() === 'up' ? cells.map((cell) => ({ ...cell, y: top - cell.y - (cell.height ?? 1) })) : cells;
}

/** @type {(answer: Answer, field: string) => any} */
function replyOf({ response, text }, field) {
  const reply = jsonIn(text);
  if (reply?.[field] === undefined) {
    throw new MazewayError({ code: 'bad_answer', detail: `The answer from ${response.url} is not a Mazeway reply.` });
  }
  return reply;
}

/** @type {(answer: Answer) => Problem} */
function problemOf({ response, text }) {
  const problem = response.headers.get('Content-Type')?.startsWith('application/problem+json') && jsonIn(text);
  return problem?.code
    ? problem
    : { code: 'http_error', detail: `${response.url} answered with status ${response.status}.` };
}

/**
 * @param {string} text
 * @returns {any} nothing if the text is not JSON
 */
function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @type {(attempt: number, response?: Response) => Wait} */
function waitAfter(attempt, response) {
  const seconds = Number(response?.headers.get('Retry-After'));
  return seconds > 0
    ? { reason: 'busy', millis: seconds * 1000 }
    : { reason: 'down', millis: Math.min(FIRST_PAUSE_MILLIS * 2 ** (attempt - 1), LONGEST_PAUSE_MILLIS) };
}

/** @type {(millis: number, signal?: AbortSignal) => Promise<void>} */
export function sleep(millis, signal) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, millis)));
  return unlessAborted(elapsed, signal).finally(() => clearTimeout(timer));
}

/** @type {<T>(promise: Promise<T>, signal?: AbortSignal) => Promise<T>} */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort, { once: true });
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
