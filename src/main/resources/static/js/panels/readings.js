import { thumbnailOf } from '../board/thumbnail.js';
import { byId, element } from '../dom.js';
import { inPageWords, messageOf } from '../search/wording.js';
import { ask } from './dialogs.js';

/** @import { ServiceError } from '../api/errors.js' */
/** @import { Reading } from '../api/types.js' */
/** @import { Opening } from '../workspace.js' */

const dialog = byId('reading-dialog', HTMLDialogElement);

/** @param {ServiceError} refusal */
export function lacksTileset({ message }) {
  return /The tileset .+ is missing/.test(message);
}

export function closeReadings() {
  dialog.close('');
}

/**
 * Shows a refusal's readings as choices, each with a picture of the maze that it gives.
 * @param {ServiceError} refusal
 * @param {(reading: Reading) => Promise<Opening>} read
 * @returns {Promise<Opening | null>} null if none is chosen
 */
export async function askForReading(refusal, read) {
  const { readings } = refusal;
  const pictures = readings.map(() => element('span', { className: 'picture' }, 'Reading…'));
  const choices = readings.map(({ description }, index) =>
    element('button', { value: String(index) }, pictures[index], inPageWords(description)),
  );
  byId('readings', HTMLElement).replaceChildren(...choices);
  byId('tileset-step', HTMLElement).hidden = !lacksTileset(refusal);
  const answer = ask(dialog.id, messageOf(refusal));

  // One at a time and only while they are in view, because each takes as much memory as the maze itself.
  const drawPictures = async () => {
    for (const [index, picture] of pictures.entries()) {
      if (!dialog.open || !picture.isConnected) return;
      picture.replaceChildren(...(await read(readings[index]).then(preview, (error) => [messageOf(error)])));
    }
  };
  drawPictures();
  const chosen = await answer;
  return chosen ? read(readings[Number(chosen)]) : null;
}

/** @param {Opening} opening */
function preview({ maze }) {
  return [thumbnailOf(maze), element('small', {}, `${maze.width} × ${maze.height}`)];
}
