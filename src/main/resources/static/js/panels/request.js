import { byId, onClick } from '../dom.js';
import { copyText } from './dialogs.js';
import { say } from './notice.js';

const MOST_SHOWN = 6000;
let command = '';

/** @param {string} curl */
export function showCommand(curl) {
  command = curl;
  const shown = curl.length > MOST_SHOWN ? `${curl.slice(0, MOST_SHOWN)}\n… Copy takes the whole command.` : curl;
  byId('curl', HTMLElement).textContent = shown;
}

onClick('copy-curl', async () => {
  if (await copyText(command)) say('Command copied.');
});
