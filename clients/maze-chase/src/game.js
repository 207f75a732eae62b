// Runs the ticks, and takes the player from garden to garden. A tick waits for the service, so an outage loses none.

import { Autopilot } from './autopilot.js';
import { changesOf, isShut } from './gate.js';
import { LEVELS, mazeOf } from './levels.js';
import { Mazeway, MazewayError, sleep } from '../../javascript/mazeway.js';
import { advance, newRound, startingPlaces } from './rules.js';
import { spiderMoves } from './spiders.js';

/**
 * @import {Direction} from './cells.js'
 * @import {KeptMaze, Wait} from '../../javascript/mazeway.js'
 * @import {Outcome} from './rules.js'
 * @import {Settings} from './settings.js'
 * @typedef {Outcome | 'ready' | 'paused' | 'reconnected' | 'won' | 'failed'} Phase
 */

/** How long a card stays before a key that was meant for the chase may dismiss it. */
const READING_MILLIS = 700;
/** How long the service may take over a tick before the player is told. */
const SLOW_MILLIS = 1000;
/** @type {Phase[]} */
const RESUMED_BY_STEERING = ['ready', 'paused', 'reconnected', 'failed'];

export class Game {
  round = newRound(LEVELS[0]);
  /** @type {Phase} */
  phase = 'ready';
  /** @type {Autopilot | undefined} */
  autopilot;
  /** @type {Wait | {reason: 'slow'} | undefined} set while the service keeps the game waiting */
  wait;
  /** @type {string | undefined} the code of the error that stopped the game */
  failure;
  /** @type {Direction | undefined} the direction whose key or button is down */
  held;
  tickedAt = -Infinity;
  settings;

  #onChange;
  #run = new AbortController();
  /** @type {{maze: KeptMaze, gateShut: boolean} | undefined} the garden as the service has it */
  #kept;
  /** @type {Direction | undefined} */
  #wish;
  /** @type {(Direction | undefined)[] | undefined} kept across a pause, so that even a slow service gets a tick done */
  #spiderMoves;

  /**
   * @param {Settings} settings
   * @param {() => void} onChange
   */
  constructor(settings, onChange) {
    this.settings = settings;
    this.#onChange = onChange;
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.pause();
    this.settings = settings;
    this.#kept = this.#spiderMoves = undefined;
    if (this.phase === 'failed' || this.phase === 'reconnected') {
      this.#enter('paused');
    }
  }

  /** @param {Direction} direction taken at the first opening that way */
  steer(direction) {
    this.autopilot = undefined;
    // A key that was meant for the chase must not dismiss the news of how it ended.
    const recovered = this.phase === 'caught' && performance.now() - this.tickedAt >= READING_MILLIS;
    if (recovered || RESUMED_BY_STEERING.includes(this.phase)) {
      this.play();
    }
    this.#wish = direction;
    this.#onChange();
  }

  toggleAutopilot() {
    this.autopilot = this.autopilot ? undefined : new Autopilot();
    this.#wish = undefined;
    if (this.autopilot) {
      this.play();
    }
    this.#onChange();
  }

  togglePause() {
    if (this.phase === 'playing') {
      this.pause();
    } else {
      this.play();
    }
  }

  pause() {
    this.#run.abort();
    if (this.phase === 'playing') {
      this.#enter('paused');
    }
  }

  async play() {
    if (this.phase === 'playing') {
      return;
    }
    this.#setTheStage();
    this.#enter('playing');
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    try {
      /** @type {Phase} */
      let next;
      do {
        next = await this.#tick(signal);
        this.#enter(next === 'cleared' && this.round.level === LEVELS.at(-1) ? 'won' : next);
      } while (next === 'playing');
      if (next === 'caught' || next === 'reconnected') {
        await this.#followHeldKey(signal);
      }
    } catch (error) {
      if (!signal.aborted) {
        // The card speaks to the player, so the service's own words go to the console.
        console.error(error);
        this.failure = error instanceof MazewayError ? error.code : undefined;
        this.#enter('failed');
      }
    }
  }

  /**
   * Asks for the next moves while the last ones are still being drawn.
   * @param {AbortSignal} signal
   * @returns {Promise<Phase>}
   */
  async #tick(signal) {
    const { spiders, piloted } = await this.#askForMoves(signal);
    signal.throwIfAborted();
    // A player cannot know when a wait will end, so the chase goes on only when they say so.
    if (this.wait && !this.autopilot) {
      return 'reconnected';
    }
    const early = this.tickedAt + this.settings.tickMillis - performance.now();
    if (early > 0) {
      await sleep(early, signal);
    }

    const wishes = this.autopilot ? [piloted] : [this.#wish, this.#wish && this.round.bee.heading];
    this.#spiderMoves = undefined;
    this.tickedAt = performance.now();
    return advance(this.round, { bee: wishes.filter((wish) => wish !== undefined), spiders });
  }

  /** @param {AbortSignal} signal */
  async #askForMoves(signal) {
    const slow = setTimeout(() => this.#showWait(this.wait ?? { reason: 'slow' }), SLOW_MILLIS);
    try {
      const maze = await this.#currentMaze(signal);
      const spiders = (this.#spiderMoves ??= await spiderMoves(maze, this.round, signal));
      return { spiders, piloted: await this.autopilot?.nextMove(maze, this.round, signal) };
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {AbortSignal} signal */
  async #currentMaze(signal) {
    const { level, gate } = this.round;
    const kept = (this.#kept ??= { maze: await this.#connect().keep(mazeOf(level), signal), gateShut: false });
    if (kept.gateShut !== isShut(gate)) {
      await kept.maze.change(changesOf(gate), signal);
      kept.gateShut = isShut(gate);
    }
    return kept.maze;
  }

  /**
   * A key that stays down is not pressed again, yet the player is steering with it.
   * @param {AbortSignal} signal
   */
  async #followHeldKey(signal) {
    await sleep(READING_MILLIS, signal);
    if (this.held) {
      this.autopilot = undefined;
      this.play();
    }
  }

  #setTheStage() {
    const { level, tally } = this.round;
    if (this.phase === 'caught') {
      Object.assign(this.round, startingPlaces(level));
      this.#wish = undefined;
    } else if (['cleared', 'lost', 'won'].includes(this.phase)) {
      this.round = this.phase === 'cleared' ? newRound(LEVELS[LEVELS.indexOf(level) + 1], tally) : newRound(LEVELS[0]);
      this.#kept = this.#wish = undefined;
    }
    this.#wish = this.held ?? this.#wish;
    this.autopilot &&= new Autopilot();
  }

  #connect() {
    return new Mazeway({
      url: this.settings.service,
      apiKey: this.settings.apiKey,
      attempts: Infinity,
      onWait: (wait) => this.#showWait(wait),
    });
  }

  /** @param {Game['wait']} wait */
  #showWait(wait) {
    this.wait = wait;
    this.#onChange();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.wait = undefined;
    this.#onChange();
  }
}
