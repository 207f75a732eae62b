// Keys, swipes and buttons.

import { element } from './panel.js';

/**
 * @import {Direction, Point} from './cells.js'
 * @import {Game} from './game.js'
 */

/** @type {Record<string, Direction | undefined>} */
const KEYS = {
  ArrowUp: 'North',
  ArrowDown: 'South',
  ArrowLeft: 'West',
  ArrowRight: 'East',
  KeyW: 'North',
  KeyS: 'South',
  KeyA: 'West',
  KeyD: 'East',
};
const SWIPE_PIXELS = 18;

/** @param {Game} game */
export function bindControls(game) {
  element('play').addEventListener('click', () => game.togglePause());
  element('autopilot').addEventListener('click', () => game.toggleAutopilot());
  document.addEventListener('visibilitychange', () => document.hidden && game.pause());
  bindKeys(game);
  bindSwipes(game);
  for (const button of element('pad').querySelectorAll('button')) {
    const steer = () => game.steer(/** @type {Direction} */ (button.value));
    // A finger steers as it lands. A click without a pointer comes from a keyboard or a screen reader.
    button.addEventListener('pointerdown', steer);
    button.addEventListener('click', (event) => event.detail === 0 && steer());
  }
}

/** @param {Game} game */
function bindKeys(game) {
  document.addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const direction = KEYS[event.code];
    if (direction) {
      event.preventDefault();
    }
    if (event.repeat) {
      return;
    }
    if (direction) {
      game.steer(direction);
    } else if (event.key.toLowerCase() === 'p' || (event.key === 'Enter' && event.target === document.body)) {
      game.togglePause();
    }
  });
}

/** @param {Game} game */
function bindSwipes(game) {
  const board = element('board');
  /** @type {Point} */
  let anchor = { x: 0, y: 0 };
  board.addEventListener('pointerdown', ({ x, y, pointerId }) => {
    anchor = { x, y };
    board.setPointerCapture(pointerId);
  });
  board.addEventListener('pointermove', ({ x, y, pointerId }) => {
    const [right, down] = [x - anchor.x, y - anchor.y];
    if (!board.hasPointerCapture(pointerId) || Math.hypot(right, down) < SWIPE_PIXELS) {
      return;
    }
    anchor = { x, y };
    if (Math.abs(right) > Math.abs(down)) {
      game.steer(right > 0 ? 'East' : 'West');
    } else {
      game.steer(down > 0 ? 'South' : 'North');
    }
  });
}
