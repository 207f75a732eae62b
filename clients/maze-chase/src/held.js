// Tells the game which direction is held down. Of several keys and fingers, the latest counts.

/**
 * @import {Direction} from './cells.js'
 * @import {Game} from './game.js'
 * @typedef {string | number} Input the code of a key, or the id of a pointer
 */

export class HeldInputs {
  #game;
  /** @type {Map<Input, Direction>} */
  #down = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {Input} input
   * @param {Direction} direction
   */
  press(input, direction) {
    this.#down.set(input, direction);
    this.#game.held = direction;
    this.#game.steer(direction);
  }

  /** @param {Input} input */
  release(input) {
    this.#down.delete(input);
    this.#game.held = [...this.#down.values()].at(-1);
  }

  releaseAll() {
    this.#down.clear();
    this.#game.held = undefined;
  }
}
