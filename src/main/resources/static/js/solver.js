import { curlCommand } from './api/curl.js';
import { readRuns } from './api/runs.js';
import { byId } from './dom.js';
import { fieldsOf } from './maze/fields.js';
import { errorBox } from './panels/notice.js';
import { showCommand } from './panels/request.js';
import { captionOf, showResults } from './panels/results.js';

/** @import { Client } from './api/client.js' */
/** @import { Run } from './api/types.js' */
/** @import { Stage } from './board/stage.js' */
/** @import { Player } from './panels/player.js' */
/** @import { Question, Settings } from './panels/settings.js' */

/** Edits wait this long for the next. A small maze can afford to follow the pointer. */
const SMALL_MAZE_PAUSE_MILLIS = 25;
const LARGE_MAZE_PAUSE_MILLIS = 200;
const SMALL_MAZE_CELLS = 10_000;

/** Sends the present maze and settings to the service, and shows the answer to the latest request alone. */
export class Solver {
  #parts;
  #results = byId('results', HTMLElement);
  #timer = 0;
  #attempt = new AbortController();

  /** @param {{client: Client, settings: Settings, stage: Stage, player: Player}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {{replays: boolean}} manner whether the answer is animated or shown at once */
  solveSoon({ replays }) {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const isSmall = this.#parts.stage.maze.cells.length <= SMALL_MAZE_CELLS;
    this.#results.ariaBusy = 'true';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#solve(signal, replays),
      isSmall ? SMALL_MAZE_PAUSE_MILLIS : LARGE_MAZE_PAUSE_MILLIS,
    );
  }

  /** @param {AbortSignal} signal @param {boolean} replays */
  async #solve(signal, replays) {
    const { client, settings, stage, player } = this.#parts;
    const question = settings.question();
    const body = { ...question.fields, ...fieldsOf(stage.maze) };
    try {
      if (!question.algorithms.length) throw new Error('Choose at least one algorithm.');
      const bytes = await client.search(question.path, { ...body, includeTrace: true }, signal);
      const runs = await readRuns(bytes, stage.maze);
      if (signal.aborted) return;
      this.#show(question, runs);
      player.load(runs, replays);
    } catch (error) {
      if (signal.aborted) return;
      this.#results.replaceChildren(errorBox(error, () => this.solveSoon({ replays })));
      stage.clearRuns();
      player.load([], false);
    }
    showCommand(curlCommand(new URL(question.path, location.href), body, client.hasKey));
    this.#results.ariaBusy = 'false';
  }

  /** @param {Question} question @param {Run[]} runs */
  #show({ algorithms, compares }, runs) {
    const outcomes = runs.map(({ reply }, index) => ({ asked: algorithms[index], reply }));
    showResults(outcomes, compares);
    this.#parts.stage.show(runs.map((run, index) => ({ run, caption: compares ? captionOf(outcomes[index]) : [] })));
  }
}
