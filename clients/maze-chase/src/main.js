// Joins the game to the page.

import { Board } from './board.js';
import { bindControls } from './controls.js';
import { Game } from './game.js';
import { element, showPanel } from './panel.js';
import { explainMistakes, loadSettings, saveSettings } from './settings.js';

const form = /** @type {HTMLFormElement} */ (element('settings'));
const drawer = /** @type {HTMLDetailsElement} */ (form.closest('details'));
const canvas = /** @type {HTMLCanvasElement} */ (element('board'));
const board = new Board(canvas);
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const game = new Game(loadSettings(form), refresh);
let frame = 0;
let shownPhase = game.phase;

function refresh() {
  // Only the start of play closes Settings, because a tick can come between its opening and the toggle event.
  if (game.phase === 'playing' && shownPhase !== 'playing') {
    drawer.open = false;
  }
  shownPhase = game.phase;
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
  drawer.open = false;
  element('play').focus();
});
drawer.addEventListener('toggle', () => {
  if (drawer.open) {
    game.pause();
    // On a phone, the form opens below the edge of the screen.
    drawer.scrollIntoView({ block: 'nearest' });
  }
});
explainMistakes(form);
bindControls(game);
new ResizeObserver(refresh).observe(canvas);
refresh();
