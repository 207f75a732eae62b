// Puts the state of the game into words.

import { LEVELS } from './levels.js';

/**
 * @import {Game} from './game.js'
 * @typedef {{title?: string, text?: string, button: string}} Notice
 */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Game} game */
export function showPanel(game) {
  const { level, tally, flowers, bee } = game.round;
  const { title = '', text = '', button } = noticeOf(game);
  write('level', `Garden ${LEVELS.indexOf(level) + 1} of ${LEVELS.length} · ${level.name}`);
  write('score', `${tally.score}`);
  write('flowers', `${flowers.length}`);
  write('lives', `${tally.lives}`);
  write('card-title', title);
  write('card-text', text);
  write('play', button);
  element('card').classList.toggle('trouble', game.phase === 'failed' || game.wait !== undefined);
  element('autopilot').ariaPressed = `${game.autopilot !== undefined}`;
  element('board').ariaLabel = `The garden. The bee is in column ${bee.at.x}, row ${bee.at.y}.`;
}

/**
 * Leaves equal text alone, or a screen reader would say it again.
 * @type {(id: string, text: string) => void}
 */
function write(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/** @type {(game: Game) => Notice} */
function noticeOf({ phase, wait, failure, settings, round }) {
  if (wait?.reason === 'busy') {
    return { title: 'The service is busy', text: `Asking again in ${wait.millis / 1000} s.`, button: 'Pause' };
  }
  if (wait) {
    const text = `No answer from ${settings.service}. The game goes on as soon as it is back.`;
    return { title: 'The service is down', text, button: 'Pause' };
  }
  const points = `${round.tally.score} points`;
  return {
    ready: {
      title: 'Visit every flower',
      text: 'Keep clear of the spiders. Water slows them down, and honey scares them home.',
      button: 'Play',
    },
    playing: { button: 'Pause' },
    paused: { title: 'Paused', text: 'Steer to fly on.', button: 'Resume' },
    caught: { title: 'Caught!', text: 'Steer to set out again.', button: 'Fly again' },
    cleared: { title: 'Garden cleared', text: `${points} so far.`, button: 'Next garden' },
    won: { title: 'Every garden is in bloom', text: `You gathered ${points}.`, button: 'Play again' },
    lost: { title: 'The spiders win', text: `You gathered ${points}.`, button: 'Play again' },
    failed: { title: 'That request failed', text: failure, button: 'Try again' },
  }[phase];
}
