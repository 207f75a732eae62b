// The page for graphs: every change to the form is searched, drawn and kept.
import { curlCommand } from '../api/curl.js';
import { isTemporary } from '../api/errors.js';
import { byId, element, filledFields } from '../dom.js';
import { connect } from '../panels/connection.js';
import { errorBox } from '../panels/notice.js';
import { Player } from '../panels/player.js';
import { onCopy, onShare, showCommand } from '../panels/request.js';
import { showFailure, showResults, showSearching } from '../panels/results.js';
import { StepTables } from '../panels/step-tables.js';
import { loadCapabilities } from '../search/algorithms.js';
import { LatestSearch } from '../search/latest.js';
import { connectFiles } from './files.js';
import { Frame } from './frame.js';
import { checkNames, graphOf, requestOf } from './question.js';
import { applyingFields } from './settings.js';
import { TreeDrawing } from './tree-drawing.js';
import { GraphWorkspace } from './workspace.js';

/** @import { Reply, Step } from '../api/types.js' */

/** @typedef {{admissible: boolean, consistent: boolean, overestimated: string[], inconsistent: {from: string, to: string}[]}} Check */
/** @typedef {Omit<Reply, 'path' | 'steps' | 'visited'> & {path: string[], steps: Step<string>[], visited?: string[][], heuristicCheck?: Check}} GraphReply */

const PATH = 'api/graphs/search';
const PAUSE_MILLIS = 200;
const SLOWEST_STEPS_A_SECOND = 1.5;
const MAX_FAULTS_NAMED = 10;
const BUDGET_ADVICE = 'the search may be going round a cycle, which graph search avoids';

const workspace = new GraphWorkspace({ onOpen, onEdit: () => solveSoon(PAUSE_MILLIS) });
const { client, key } = connect(resume);
const frame = new Frame((drawing) => workspace.keepPositions(drawing));
const tree = new TreeDrawing();
const tables = new StepTables();
const player = new Player((position) => {
  frame.drawing.seek(reply, position);
  tree.seek(reply, position);
  tables.seek(position);
}, SLOWEST_STEPS_A_SECOND);

/** @type {GraphReply | null} */
let reply = null;
let command = '';
const latest = new LatestSearch(() => {
  showSearching();
  show(null);
});

function onOpen() {
  // A graph with a mistake is not drawn, and must not be shown with the last one's nodes.
  frame.show(graphOf(new URLSearchParams()));
  frame.zoomTo(1);
  solveSoon(0);
}

function resume() {
  workspace.opener.resume();
  solveSoon(0);
}

/** @param {number} pauseMillis */
function solveSoon(pauseMillis) {
  latest.run(pauseMillis, solve);
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  command = '';
  try {
    const graph = graphOf(filledFields(workspace.form));
    frame.show(graph);
    await loadCapabilities(client);
    if (signal.aborted) return;
    const values = applyingFields(workspace.form);
    checkNames(graph);
    const body = requestOf(graph, values);
    command = curlCommand(new URL(PATH, location.href), body, key.value !== null);
    const answer = await client.ask(PATH, body, signal);
    if (signal.aborted) return;
    showResults([{ asked: body.algorithm, reply: { ...answer, problem: 'path' }, budgetAdvice: body.repeatedStates && BUDGET_ADVICE }], false);
    tree.request = body;
    show(answer);
  } catch (error) {
    if (signal.aborted) return;
    showFailure(errorBox(error, isTemporary(error) ? () => solveSoon(0) : undefined));
    show(null);
  }
}

/** @param {GraphReply | null} answer */
function show(answer) {
  reply = answer;
  showCommand(command);
  byId('heuristic-check', HTMLElement).replaceChildren(...(answer?.heuristicCheck ? verdictOn(answer.heuristicCheck) : []));
  tables.load(answer ?? {}, String);
  const timeline = answer && { trace: answer.steps, path: answer.path, reply: { problem: 'path', traceTruncated: answer.stepsTruncated } };
  player.load(timeline ? [timeline] : [], false);
}

/** @param {Check} check */
function verdictOn({ admissible, consistent, overestimated, inconsistent }) {
  /** @param {string} opening @param {string[]} faults */
  const sentence = (opening, faults) =>
    faults.length ? ` ${opening} ${faults.slice(0, MAX_FAULTS_NAMED).join(', ')}${faults.length > MAX_FAULTS_NAMED ? ' and more' : ''}.` : '';
  const verdict = consistent ? 'admissible and consistent' : admissible ? 'admissible, but not consistent' : 'not admissible';
  return [
    element('strong', {}, `The heuristic is ${verdict}.`),
    sentence('It exceeds the least cost to a goal at', overestimated),
    sentence('It falls by more than the edge costs along', inconsistent.map(({ from, to }) => `${from} → ${to}`)),
  ];
}

document.title += ': graphs';
connectFiles(client, workspace.opener);
onCopy(() => command);
onShare(() => workspace.keeper.link());
workspace.start();
