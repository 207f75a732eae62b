// Connects the parts of the playground, and opens the first maze.

import { Client } from './api/client.js';
import { Stage } from './board/stage.js';
import { byId, onClick } from './dom.js';
import { linkTo } from './link.js';
import { Editor } from './maze/editor.js';
import { fieldsOf } from './maze/fields.js';
import { addMissingMarks } from './maze/marks.js';
import { askForKey, copyText } from './panels/dialogs.js';
import { clearError, errorBox, say, showError } from './panels/notice.js';
import { Player } from './panels/player.js';
import { Settings } from './panels/settings.js';
import { Sources } from './panels/sources.js';
import { connectTools } from './panels/tools.js';
import { Solver } from './solver.js';

/** @import { Opening } from './panels/sources.js' */

const USUAL_HINT = 'Draw on the maze, or drag the start and the goal. It is solved again as you go.';
/** Browsers limit how often the address may change. */
const ADDRESS_PAUSE_MILLIS = 500;

const client = new Client({ askForKey, onBusy: (seconds) => say(`The service is busy. Trying again in ${seconds} s.`) });
const editor = new Editor(edited);
const stage = new Stage(editor);
const player = new Player((position) => stage.seek(position));
const settings = new Settings(() => changed({ replays: true }));
const sources = new Sources(client, open);
const solver = new Solver({ client, settings, stage, player });

let isFirstMaze = true;
let addressTimer = 0;

/** @param {Opening} opening */
function open({ maze, title, hint = USUAL_HINT, settings: values }) {
  addMissingMarks(maze);
  editor.open(maze);
  if (values) settings.values = values;
  byId('title', HTMLElement).textContent = title;
  byId('hint', HTMLElement).textContent = hint;
  byId('undo', HTMLButtonElement).disabled = true;
  clearError();
  stage.reset();
  player.load([], false);
  if (isFirstMaze) solver.solveSoon({ replays: false });
  else changed({ replays: true });
  isFirstMaze = false;
}

function edited() {
  stage.mazeChanged();
  byId('undo', HTMLButtonElement).disabled = !editor.canUndo;
  changed({ replays: false });
}

/** @param {{replays: boolean}} manner */
function changed(manner) {
  solver.solveSoon(manner);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, ADDRESS_PAUSE_MILLIS);
}

async function updateAddress() {
  const timer = addressTimer;
  const link = await linkTo(fieldsOf(editor.maze), settings.values);
  if (timer === addressTimer) history.replaceState(null, '', link ?? location.pathname);
  return link;
}

async function share() {
  const link = await updateAddress();
  if (!link) say('This maze is too large for a link. The curl command holds all of it.');
  else if (await copyText(link.href)) say('Link copied.');
}

async function start() {
  try {
    const [algorithms, catalog] = await Promise.all([client.algorithms(), client.catalog()]);
    settings.offer(algorithms);
    sources.offer(catalog);
  } catch (error) {
    byId('title', HTMLElement).textContent = 'No maze yet';
    byId('results', HTMLElement).replaceChildren(errorBox(error, start));
    return;
  }
  const linkFailure = location.hash && (await sources.openLink(location.hash));
  if (!isFirstMaze) return;
  await sources.openExample();
  if (linkFailure) showError(linkFailure);
}

connectTools(editor);
onClick('share', share);
addEventListener('hashchange', () => location.hash && sources.openLink(location.hash));
start();
