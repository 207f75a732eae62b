import { ServiceError } from '../api/errors.js';
import { thumbnailOf } from '../board/thumbnail.js';
import { byId, element, onClick, showWhen } from '../dom.js';
import { readScenario } from '../fleet/scenario.js';
import { askForLayout } from './dialogs.js';
import { askForReading, readOrAsk, resetReadings } from './readings.js';
import { openingOf } from './sources.js';
import { copyOf, isPicture, onPick, onTransfer, takeText } from './transfers.js';

/** @import { Client } from '../api/client.js' */
/** @import { Scenario } from '../fleet/scenario.js' */
/** @import { Opening } from '../workspace.js' */
/** @import { Reader } from './readings.js' */
/** @import { ScenarioPanel } from './scenario.js' */
/** @import { Sources } from './sources.js' */

const PASTED = 'Pasted maze';

/** @param {File} file */
const isTileset = ({ name }) => /\.ts[xj]$/i.test(name);
/** @param {File} file */
const isTiledMap = ({ name }) => /\.(tm[xj]|json)$/i.test(name);
/** @param {File} file */
const isScenario = ({ name }) => /\.scen$/i.test(name);

/** Opens maze files that are picked, dropped or pasted, and asks how to read one that the service finds ambiguous. */
export class Files {
  #client;
  #opener;
  /** The last map and its tilesets. @type {File[]} */
  #files = [];
  #scenarioPanel;
  /** The scenario of the last map. @type {Scenario | undefined} */
  #scenario;
  /** A scenario that came before its map. @type {Scenario | undefined} */
  #earlyScenario;

  /** @param {Client} client @param {Sources['opener']} opener @param {ScenarioPanel} scenarioPanel */
  constructor(client, opener, scenarioPanel) {
    this.#scenarioPanel = scenarioPanel;
    this.#client = client;
    this.#opener = opener;
  }

  listen() {
    /** @param {File[]} files */
    const take = (files) => this.#take(files);
    onTransfer(take, PASTED);
    onPick('add-tileset', 'tileset-file', (files) => this.#take(files, true));
    onClick('paste', async () => takeText(await askForLayout(), take, PASTED));
    onClick('read-again', () => this.#opener.open(() => askForReading(this.#reader())));
  }

  /** @param {File[]} given @param {boolean} joins whether they belong with the files before them */
  #take(given, joins = belongTogether(this.#files, given)) {
    if (!given.length) return;
    const isTiled = given.some(isTileset) || given.some(isTiledMap);
    const picture = !isTiled && given.some(isPicture);
    resetReadings();
    showWhen({ picture, tiles: !picture, sheet: !isTiled && !picture });
    this.#opener.open(async () => {
      const copies = await this.#takeScenario(await Promise.all(given.map(copyOf)));
      const before = this.#files;
      this.#files = [...before.filter(({ name }) => joins && !copies.some((copy) => copy.name === name)), ...copies];
      return this.#read().catch((refusal) => {
        // A wrong tileset must not keep the right one from joining the map.
        if (joins && refusal instanceof ServiceError) this.#files = before;
        throw refusal;
      });
    });
  }

  /** A scenario joins the map that comes with it, or else the map that it names. Gives the files to read. @param {File[]} given */
  async #takeScenario(given) {
    const [file, others] = [given.find(isScenario), given.filter((each) => !isScenario(each))];
    const scenario = file ? readScenario(file.name, await file.text()) : this.#earlyScenario;
    const maps = others.length ? others : this.#files;
    const belongs = (file && others.length) || maps.some(({ name }) => name === scenario?.map);
    this.#earlyScenario = belongs ? undefined : scenario;
    if (!others.length && !belongs) throw new Error(`“${scenario?.name}” is a scenario. Now open its map, “${scenario?.map}”.`);
    this.#scenario = belongs ? scenario : undefined;
    return maps;
  }

  get #title() {
    return this.#files.map(({ name }) => name).join(', ');
  }

  /** Text that was typed in has no file to open it from again, so it is kept like a drawing. @returns {Reader<Opening>} */
  #reader() {
    const [files, title, scenario] = [this.#files, this.#title, this.#scenario];
    return {
      title,
      read: async (options) => {
        const opening = { ...openingOf(await this.#client.readFiles(files, options), title), isEdited: title === PASTED };
        return scenario ? this.#scenarioPanel.join(opening, scenario) : opening;
      },
      preview: ({ maze }) => [thumbnailOf(maze), element('small', {}, `${maze.width} × ${maze.height}`)],
    };
  }

  /** @returns {Promise<Opening | null>} */
  async #read() {
    const files = this.#files;
    byId('read-again', HTMLElement).hidden = files.every(isTileset);
    if (files.every(isTileset)) throw new Error(`“${this.#title}” is a tileset. Now open the map that uses it.`);
    return readOrAsk(this.#reader(), () => files === this.#files);
  }
}

/** Tilesets join a Tiled map, and such a map joins tilesets that came before it. @param {File[]} earlier @param {File[]} later */
function belongTogether(earlier, later) {
  if (later.every(isTileset)) return earlier.some(isTiledMap) || earlier.every(isTileset);
  return earlier.every(isTileset) && later.some(isTiledMap);
}
