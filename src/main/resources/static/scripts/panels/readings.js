import { ServiceError } from '../api/errors.js';
import { byId, element } from '../dom.js';
import { ask } from './dialogs.js';
import { messageOf, withProgress } from './notice.js';

/** @import { Reading } from '../api/types.js' */

/**
 * A file of a maze or a graph.
 * @template Opening
 * @typedef {object} Reader
 * @property {string} title
 * @property {(options: Reading['options']) => Promise<Opening>} read
 * @property {(opening: Opening) => Node[]} preview
 */

const TYPING_PAUSE_MILLIS = 250;

const dialog = byId('reading-dialog', HTMLDialogElement);
const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);

/** @param {ServiceError} refusal */
function lacksTileset({ code, errors }) {
  return code !== 'invalid_field' && errors.some(({ field }) => field === 'file');
}

/** Closes the dialog, and clears its options for a new file. */
export function resetReadings() {
  dialog.close('');
  form.reset();
}

/**
 * Reads a file, and asks how if the service finds it ambiguous.
 * @template Opening
 * @param {Reader<Opening>} reader @param {() => boolean} isWanted false once another file has taken its place
 */
export async function readOrAsk(reader, isWanted) {
  try {
    return await withProgress(`Reading ${reader.title}…`, reader.read({}));
  } catch (refusal) {
    if (!(refusal instanceof ServiceError) || !(refusal.readings.length || lacksTileset(refusal))) throw refusal;
    return isWanted() ? askForReading(reader, refusal) : null;
  }
}

/**
 * Shows the ways to read a file as choices, each with a picture of what it gives. They follow the dialog's options.
 * @template Opening
 * @param {Reader<Opening>} reader
 * @param {ServiceError} [refusal] what the service said of the file, if it was asked already
 * @returns {Promise<Opening | null>} null if none is chosen
 */
export async function askForReading(reader, refusal) {
  const { read } = reader;
  /** @type {Reading[]} */
  let readings = [];
  let latest = 0;
  let pause = 0;

  /** @param {unknown} [known] */
  async function refresh(known) {
    const ticket = ++latest;
    const own = Object.fromEntries([...new FormData(form)].filter(([, value]) => String(value).trim()));
    const error = known ?? (await read(own).then(() => null, (failure) => failure));
    if (ticket !== latest) return;
    const offered = error instanceof ServiceError ? error.readings : error ? [] : [{ description: 'Open it like this.', options: {} }];
    readings = offered.map(({ description, options }) => ({ description, options: { ...own, ...options } }));
    dialog.querySelector('.detail')?.replaceChildren(error ? messageOf(error) : '');
    byId('tileset-step', HTMLElement).hidden = !(error instanceof ServiceError && lacksTileset(error));
    showChoices(readings, reader);
  }

  form.oninput = () => {
    // A choice that was made for other options must not be pressed meanwhile.
    showChoices([], reader);
    latest++;
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE_MILLIS);
  };
  showChoices([], reader);
  const answer = ask(dialog.id);
  refresh(refusal);
  const chosen = await answer;
  clearTimeout(pause);
  latest++;
  return chosen ? read(readings[Number(chosen)].options) : null;
}

/**
 * The pictures come one at a time, because each takes as much memory as what it shows.
 * @template Opening
 * @param {Reading[]} readings @param {Reader<Opening>} reader
 */
async function showChoices(readings, { read, preview }) {
  const pictures = readings.map(() => element('span', { className: 'picture' }, 'Reading…'));
  const choices = readings.map(({ description }, index) => element('button', { value: String(index) }, pictures[index], description));
  byId('readings', HTMLElement).replaceChildren(...choices);
  for (const [index, picture] of pictures.entries()) {
    if (!picture.checkVisibility()) return;
    picture.replaceChildren(...(await read(readings[index].options).then(preview, (error) => [messageOf(error)])));
  }
}
