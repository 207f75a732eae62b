// Puts the state of the game into words.

/**
 * @import {Game} from './game.js'
 * @typedef {{title?: string, text?: string}} Card
 */

/** The errors that come from a wrong path on the service, or from some other server. */
const WRONG_ADDRESS = ['bad_answer', 'http_error', 'not_found', 'method_not_allowed'];

/** @type {(game: Game) => Card & {button: string}} */
export function noticeOf(game) {
  const points = `${game.round.tally.score} points`;
  return {
    ready: {
      title: 'Visit every flower',
      text: 'Keep clear of the spiders. Water slows them down, and honey scares them home.',
      button: 'Play',
    },
    playing: { ...waitCard(game), button: 'Pause' },
    paused: { title: 'Paused', text: 'Steer to fly on.', button: 'Resume' },
    reconnected: { title: 'The service is back', text: 'Steer to fly on.', button: 'Resume' },
    caught: { title: 'Caught!', text: 'Steer to set out again.', button: 'Fly again' },
    cleared: { title: 'Garden cleared', text: `${points} so far.`, button: 'Next garden' },
    won: { title: 'Every garden is in bloom', text: `You gathered ${points}.`, button: 'Play again' },
    lost: { title: 'The spiders win', text: `You gathered ${points}.`, button: 'Play again' },
    failed: { ...failureCard(game), button: 'Try again' },
  }[game.phase];
}

/** @type {(game: Game) => Card} */
function waitCard({ wait, settings }) {
  const advice = 'or check the address in Settings.';
  switch (wait?.reason) {
    case 'busy':
      return { title: 'The service is busy', text: `Asking again in ${wait.millis / 1000} s.` };
    case 'slow':
      return { title: 'Waiting for the service', text: `No answer yet from ${settings.service}. Wait, ${advice}` };
    case 'down':
      return { title: 'The service is down', text: `No answer from ${settings.service}. Start it, ${advice}` };
    default:
      return {};
  }
}

/** @type {(game: Game) => Card} */
function failureCard({ failure = '', settings }) {
  if (failure === 'unauthorized') {
    return settings.apiKey
      ? { title: 'The service refused the key', text: 'Check the API key in Settings.' }
      : { title: 'The service needs a key', text: 'Enter an API key in Settings.' };
  }
  if (WRONG_ADDRESS.includes(failure)) {
    return { title: 'Mazeway was not found', text: `It is not at ${settings.service}. Check the address in Settings.` };
  }
  return { title: 'The service had a problem', text: 'Try again, or choose another service in Settings.' };
}
