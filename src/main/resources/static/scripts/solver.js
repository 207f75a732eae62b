import { curlCommand } from './api/curl.js';
import { isTemporary } from './api/errors.js';
import { readRuns } from './api/runs.js';
import { planOf } from './fleet/plan.js';
import { checkFleet, fleetRequest, isSquad } from './fleet/request.js';
import { showFleetResult, stuckIn } from './fleet/result.js';
import { fieldsOf } from './maze/fields.js';
import { errorBox } from './panels/notice.js';
import { onCopy, showCommand } from './panels/request.js';
import { captionOf, showFailure, showHint, showResults, showSearching } from './panels/results.js';
import { showVisits } from './panels/visits.js';
import { loadCapabilities, titleOf } from './search/algorithms.js';
import { areOneWaysTheCause, checkMarks, Mistake } from './search/checks.js';
import { LatestSearch } from './search/latest.js';

/** @import { Client } from './api/client.js' */
/** @import { Run } from './api/types.js' */
/** @import { Stage } from './board/stage.js' */
/** @import { FleetReply } from './fleet/plan.js' */
/** @import { Player } from './panels/player.js' */
/** @import { Question, Settings } from './panels/settings.js' */
/** @import { StepTables } from './panels/step-tables.js' */

/** Edits wait this long for the next. A small maze can afford to follow the pointer. */
const SMALL_MAZE_PAUSE_MILLIS = 25;
const LARGE_MAZE_PAUSE_MILLIS = 200;
const SMALL_MAZE_CELLS = 10_000;

/** Sends the present maze and settings to the service, and shows the answer to the latest request alone. */
export class Solver {
  #parts;
  #latest = new LatestSearch(() => this.clear());
  #hasFailed = false;

  /** @param {{client: Client, settings: Settings, stage: Stage, player: Player, tables: StepTables}} parts */
  constructor(parts) {
    this.#parts = parts;
    onCopy(() => this.#command(this.#request()));
  }

  /** @param {{replays: boolean}} manner whether the answer is animated or shown at once */
  solveSoon({ replays }) {
    const isSmall = this.#parts.stage.maze.cells.length <= SMALL_MAZE_CELLS;
    this.#latest.run(isSmall ? SMALL_MAZE_PAUSE_MILLIS : LARGE_MAZE_PAUSE_MILLIS, (signal) => this.#solve(signal, replays));
  }

  resume() {
    if (this.#hasFailed) this.solveSoon({ replays: false });
  }

  /** Removes the last answer, and shows that another is awaited. */
  clear() {
    showSearching();
    this.#showNoRuns([]);
  }

  #request() {
    const { settings, stage } = this.#parts;
    settings.fitTo(stage.maze.traits());
    const question = settings.question();
    if (settings.isFleet) return { question, body: fleetRequest(stage.maze, question.fields) };
    const { goals, ...maze } = fieldsOf(stage.maze);
    const body = { ...question.fields, goals: question.fields.problem === 'corners' ? undefined : goals, ...maze };
    return { question, body };
  }

  /** @param {{question: Question, body: object}} request */
  #command({ question, body }) {
    return curlCommand(new URL(question.path, location.href), body, this.#parts.client.key.value !== null);
  }

  /** @param {AbortSignal} signal @param {boolean} replays */
  async #solve(signal, replays) {
    const { client, settings, stage } = this.#parts;
    try {
      await loadCapabilities(client);
      if (signal.aborted) return;
      const request = this.#request();
      const key = client.key.value;
      showCommand(this.#command(request));
      stage.corners = request.question.fields.problem === 'corners' ? stage.maze.corners() : null;
      settings.checkNumbers();
      const show = await (settings.isFleet ? this.#plan(request, signal) : this.#search(request, signal));
      if (signal.aborted) return;
      show(replays);
      this.#hasFailed = false;
      // The search may have been what asked for a key.
      if (client.key.value !== key) showCommand(this.#command(request));
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Mistake && error.isHint) showHint(error.message);
      else showFailure(errorBox(error, isTemporary(error) ? () => this.solveSoon({ replays }) : undefined));
      this.#showNoRuns(error instanceof Mistake ? error.cells : []);
      this.#hasFailed = true;
    }
  }

  /** Resolves to what shows the answer. @param {{question: Question, body: object}} request @param {AbortSignal} signal */
  async #search({ question, body }, signal) {
    const { client, stage, player } = this.#parts;
    checkMarks(stage.maze, question);
    const runs = await readRuns(await client.search(question.path, { ...body, includeTrace: true }, signal), stage.maze);
    const isUnreachable = runs.some(({ reply }) => reply.status === 'unreachable');
    const blamesOneWays = isUnreachable && (await areOneWaysTheCause(stage.maze, question.fields, (other) => client.ask('api/search', other, signal)));
    return (/** @type {boolean} */ replays) => {
      this.#show(question, runs, blamesOneWays);
      player.load(runs, replays);
    };
  }

  /** The same for a fleet. @param {{question: Question, body: object}} request @param {AbortSignal} signal */
  async #plan({ question, body }, signal) {
    const { client, stage, player } = this.#parts;
    checkFleet(stage.maze, question.fields);
    /** @type {FleetReply} */
    const reply = await client.ask(question.path, body, signal);
    return (/** @type {boolean} */ replays) => {
      const makesStops = !isSquad(question.fields);
      showFleetResult(reply, !makesStops && stage.maze.robots.some(({ stops }) => stops.length));
      this.#showNoRuns(stuckIn(reply).map((index) => stage.maze.starts[index]));
      if (!reply.agents.length) return;
      const plan = planOf(reply, stage.maze, { leaves: question.fields.squad === 'station', makesStops });
      stage.show([{ plan, faults: [], caption: [] }]);
      player.loadTicks(plan.ticks, replays);
    };
  }

  /** @param {Question} question @param {Run[]} runs @param {boolean} blamesOneWays */
  #show({ algorithms, compares }, runs, blamesOneWays) {
    const { stage, tables } = this.#parts;
    const outcomes = runs.map(({ reply }, index) => ({ asked: algorithms[index], reply, blamesOneWays }));
    showResults(outcomes, compares);
    showVisits(outcomes, stage);
    tables.load(runs[0].reply, ({ x, y }) => `(${x}, ${y})`);
    stage.show(
      runs.map((run, index) => ({ run, faults: run.unreachable, caption: compares ? captionOf(outcomes[index]) : [] })),
    );
  }

  /** Each algorithm keeps its board, so that nothing moves under the pointer. @param {number[]} faults */
  #showNoRuns(faults) {
    const { settings, stage, player, tables } = this.#parts;
    const { algorithms, compares } = settings.question();
    const captions = compares && algorithms.length ? algorithms.map((name) => [titleOf(name)]) : [[]];
    stage.show(captions.map((caption) => ({ faults, caption })));
    showVisits([], stage);
    tables.load({}, String);
    player.load([], false);
  }
}
