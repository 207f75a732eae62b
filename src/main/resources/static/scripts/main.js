// Connects the parts of the playground, and opens the first maze.

import { Stage } from './board/stage.js';
import { byId, onClick } from './dom.js';
import { scatterMarks } from './maze/marks.js';
import { connect } from './panels/connection.js';
import { Files } from './panels/files.js';
import { FleetPanel } from './panels/fleet.js';
import { clearTemporaryError } from './panels/notice.js';
import { Player } from './panels/player.js';
import { onShare } from './panels/request.js';
import { ScenarioPanel } from './panels/scenario.js';
import { Settings } from './panels/settings.js';
import { ShapePanel } from './panels/shape.js';
import { Sources } from './panels/sources.js';
import { StepTables } from './panels/step-tables.js';
import { chooseTool, connectTools } from './panels/tools.js';
import { Solver } from './solver.js';
import { Workspace } from './workspace.js';

const { client } = connect(resume);
const settings = new Settings(settingsChanged);
const workspace = new Workspace(settings, { onOpen, onEdit });
const stage = new Stage(workspace.editor);
const shape = new ShapePanel(workspace);
const fleet = new FleetPanel(stage);
const scenario = new ScenarioPanel(workspace.editor);
const tables = new StepTables();
const player = new Player((position, moment) => {
  stage.seek(position, moment);
  tables.seek(position);
  fleet.showStatus();
});
const solver = new Solver({ client, settings, stage, player, tables });
const sources = new Sources(client, workspace);

let isFirstMaze = true;
/** The page for graphs links to each mode of this one. */
const linkedMode = new URLSearchParams(location.search).get('mode');
if (linkedMode) history.replaceState(history.state, '', location.pathname);

function onOpen() {
  if (isFirstMaze && linkedMode) {
    settings.mode = linkedMode;
    workspace.keeper.keep();
  }
  applyMode();
  workspace.editor.select(-1);
  sources.opener.menu.refresh();
  refreshPanels();
  // On a floor plan a click is meant to pick a shelf, not to knock it down.
  if (stage.maze.places.length) chooseTool(settings.isFleet && stage.maze.robots.length ? 'stop' : 'goal');
  stage.reset();
  solver.clear();
  solver.solveSoon({ replays: !isFirstMaze });
  if (!isFirstMaze) stage.scrollIntoView();
  isFirstMaze = false;
}

function onEdit() {
  refreshPanels();
  stage.mazeChanged();
  solver.solveSoon({ replays: false });
}

function refreshPanels() {
  for (const panel of [shape, fleet, scenario]) panel.refresh();
}

function applyMode() {
  const { editor } = workspace;
  Object.assign(editor, { hasOneStart: settings.isTour, isFleet: settings.isFleet, hasPairs: settings.hasPairs });
  if (!settings.isFleet && ['stop', 'closure'].includes(editor.tool)) chooseTool('goal');
}

function settingsChanged() {
  applyMode();
  fleet.refresh();
  workspace.keeper.keep();
  solver.solveSoon({ replays: true });
}

function resume() {
  clearTemporaryError();
  sources.resume();
  solver.resume();
}

workspace.editor.onSelect = () => {
  fleet.refresh();
  stage.redraw();
};
connectTools(workspace);
new Files(client, sources.opener, scenario).listen();
onShare(() => workspace.keeper.link());
onClick('scatter', () => workspace.editor.edit((maze) => scatterMarks(maze, Number(byId('agent-count', HTMLSelectElement).value))));
sources.start();
