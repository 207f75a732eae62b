import { byId, element, onClick } from '../dom.js';
import { askForReading, readOrAsk, resetReadings } from '../panels/readings.js';
import { copyOf, onTransfer, takeText } from '../panels/transfers.js';
import { linkIn } from '../store/link.js';
import { pictureOf } from './drawing.js';
import { valuesOf } from './write.js';

/** @import { Client } from '../api/client.js' */
/** @import { Opener } from '../panels/opener.js' */
/** @import { Reader } from '../panels/readings.js' */
/** @import { Opening } from './workspace.js' */

const PASTED = 'Pasted graph';
/** A first row of words in cells may be a header, which the service can tell and the reader of typed edges cannot. */
const TABLE = /^"?\p{L}[^\n\t,;<>→←↔]*(?:[\t,;] *"?\p{L}[^\n\t,;<>→←↔]*)+\n./u;

/** Opens the graph files that are picked, dropped or pasted. The service reads them. @param {Client} client @param {Opener<string, Opening>} opener */
export function connectFiles(client, opener) {
  /** @type {Reader<Opening>} */
  let last;

  /** @param {File[]} files */
  function take(files) {
    if (!files.length) return;
    resetReadings();
    opener.open(async () => {
      if (files.length > 1) throw new Error('A graph is read from one file. Open only the one that has the edges.');
      const reader = (last = readerOf(client, await copyOf(files[0])));
      byId('read-again', HTMLElement).hidden = false;
      return readOrAsk(reader, () => reader === last);
    });
  }

  onTransfer(take, PASTED);
  onClick('read-again', () => opener.open(() => askForReading(last)));
  const box = byId('edges', HTMLTextAreaElement);
  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    if (!(text.includes('\n') ? replacesAll && TABLE.test(text) : linkIn(text))) return;
    event.preventDefault();
    takeText(text, take, PASTED);
  });
}

/** Pasted text has no file to open it from again, so it is kept like a typed graph. @param {Client} client @param {File} file @returns {Reader<Opening>} */
function readerOf(client, file) {
  return {
    title: file.name,
    async read(options) {
      const { graph, nodeCount, edgeCount } = await client.readGraph(file, options);
      return { title: file.name, hint: `Read as ${nodeCount} nodes and ${edgeCount} edges.`, values: valuesOf(graph), isEdited: file.name === PASTED };
    },
    preview: ({ values, hint = '' }) => [pictureOf(values), element('small', {}, hint)],
  };
}
