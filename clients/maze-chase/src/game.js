// Runs the ticks, and takes the player from garden to garden. A tick waits for the service, so an outage only pauses it.

import { Autopilot } from './autopilot.js';
import { LEVELS, mazeOf } from './levels.js';
import { Mazeway, sleep } from './mazeway.js';
import { advance, newRound, startingPlaces } from './rules.js';
import { spiderMoves } from './spiders.js';

/**
 * @import {Direction} from './cells.js'
 * @import {KeptMaze, Wait} from './mazeway.js'
 * @import {Outcome} from './rules.js'
 * @import {Settings} from './settings.js'
 * @typedef {Outcome | 'ready' | 'paused' | 'won' | 'failed'} Phase
 */

const SHOCK_MILLIS = 700;

export class Game {
  round = newRound(LEVELS[0]);
  /** @type {Phase} */
  phase = 'ready';
  /** @type {Autopilot | undefined} */
  autopilot;
  /** @type {Wait | undefined} set while the service keeps the game waiting */
  wait;
  failure = '';
  tickedAt = -Infinity;
  settings;

  #onChange;
  #run = new AbortController();
  /** @type {KeptMaze | undefined} */
  #maze;
  /** @type {Direction | undefined} */
  #wish;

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
    this.#maze = undefined;
  }

  /** @param {Direction} direction taken at the first opening that way */
  steer(direction) {
    this.autopilot = undefined;
    // A key that was meant for the chase must not dismiss the news of how it ended.
    const recovered = this.phase === 'caught' && performance.now() - this.tickedAt > SHOCK_MILLIS;
    if (recovered || this.phase === 'ready' || this.phase === 'paused') {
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
    if (this.phase === 'playing') {
      this.#run.abort();
      this.#enter('paused');
    }
  }

  async play() {
    if (this.phase === 'playing') {
      return;
    }
    this.#setTheStage();
    this.#enter('playing');
    this.#run = new AbortController();
    const { signal } = this.#run;
    try {
      const maze = (this.#maze ??= await this.#connect().keep(mazeOf(this.round.level), signal));
      /** @type {Outcome} */
      let outcome;
      do {
        outcome = await this.#tick(maze, signal);
      } while (outcome === 'playing');
      this.#enter(outcome === 'cleared' && this.round.level === LEVELS.at(-1) ? 'won' : outcome);
    } catch (error) {
      if (!signal.aborted) {
        this.failure = error instanceof Error ? error.message : String(error);
        this.#enter('failed');
      }
    }
  }

  /**
   * Asks for the next moves while the last ones are still being drawn.
   * @param {KeptMaze} maze
   * @param {AbortSignal} signal
   */
  async #tick(maze, signal) {
    const spiders = await spiderMoves(maze, this.round, signal);
    const piloted = await this.autopilot?.nextMove(maze, this.round, signal);
    await sleep(Math.max(this.tickedAt + this.settings.tickMillis - performance.now(), 0), signal);

    const wishes = this.autopilot ? [piloted] : [this.#wish, this.#wish && this.round.bee.heading];
    const outcome = advance(this.round, { bee: wishes.filter((wish) => wish !== undefined), spiders });
    this.tickedAt = performance.now();
    this.#enter('playing');
    return outcome;
  }

  #setTheStage() {
    const { level, tally } = this.round;
    if (this.phase === 'caught') {
      Object.assign(this.round, startingPlaces(level));
      this.#wish = undefined;
    } else if (['cleared', 'lost', 'won'].includes(this.phase)) {
      this.round = this.phase === 'cleared' ? newRound(LEVELS[LEVELS.indexOf(level) + 1], tally) : newRound(LEVELS[0]);
      this.#maze = this.#wish = undefined;
    }
    this.autopilot &&= new Autopilot();
  }

  #connect() {
    return new Mazeway({
      url: this.settings.service,
      apiKey: this.settings.apiKey,
      attempts: Infinity,
      onWait: (wait) => {
        this.wait = wait;
        this.#onChange();
      },
    });
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.wait = undefined;
    this.#onChange();
  }
}
