// Keys, swipes and buttons.

import { HeldInputs } from './held.js';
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
  const held = new HeldInputs(game);
  // A page without the focus never hears of a release.
  window.addEventListener('blur', () => held.releaseAll());
  bindKeys(game, held);
  bindPad(game, held);
  bindSwipes(game);
}

/** @type {(game: Game, held: HeldInputs) => void} */
function bindKeys(game, held) {
  document.addEventListener('keyup', (event) => held.release(event.code));
  document.addEventListener('keydown', (event) => {
    const inSettings = element('settings').contains(/** @type {Node} */ (event.target));
    if (inSettings || event.ctrlKey || event.metaKey || event.altKey) {
      // macOS reports no release of a key while Command is down.
      held.releaseAll();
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
      held.press(event.code, direction);
    } else if (event.key.toLowerCase() === 'p' || (event.key === 'Enter' && event.target === document.body)) {
      game.togglePause();
    }
  });
}

/** @type {(game: Game, held: HeldInputs) => void} */
function bindPad(game, held) {
  for (const button of element('pad').querySelectorAll('button')) {
    const direction = /** @type {Direction} */ (button.value);
    // A finger steers as it lands. A click without a pointer comes from a keyboard or a screen reader.
    button.addEventListener('pointerdown', ({ pointerId }) => held.press(pointerId, direction));
    button.addEventListener('click', (event) => event.detail === 0 && game.steer(direction));
    // A long press would open a menu, which ends the press.
    button.addEventListener('contextmenu', (event) => event.preventDefault());
  }
  document.addEventListener('pointerup', ({ pointerId }) => held.release(pointerId));
  document.addEventListener('pointercancel', ({ pointerId }) => held.release(pointerId));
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
