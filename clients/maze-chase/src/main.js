// Joins the game to the page.

import { Board } from './board.js';
import { bindControls } from './controls.js';
import { Game } from './game.js';
import { element, showPanel } from './panel.js';
import { loadSettings, saveSettings } from './settings.js';

const form = /** @type {HTMLFormElement} */ (element('settings'));
const canvas = /** @type {HTMLCanvasElement} */ (element('board'));
const board = new Board(canvas);
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const game = new Game(loadSettings(form), refresh);
let frame = 0;

function refresh() {
  showPanel(game);
  frame ||= requestAnimationFrame(paint);
}

/** Asks for another frame only while something moves. */
function paint() {
  const now = performance.now();
  const share = Math.min((now - game.tickedAt) / game.settings.tickMillis, 1);
  board.draw(game.round, { route: game.autopilot?.route ?? [], share, millis: calm.matches ? 0 : now });
  frame = share < 1 ? requestAnimationFrame(paint) : 0;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  game.configure(saveSettings(form));
  form.closest('details')?.removeAttribute('open');
  element('play').focus();
});
bindControls(game);
new ResizeObserver(refresh).observe(canvas);
refresh();
