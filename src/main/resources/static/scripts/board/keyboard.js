import { centreOfCell } from '../maze/shape.js';

/** @import { Stroke } from '../maze/editor.js' */
/** @import { Board } from './board.js' */
/** @import { Stage } from './stage.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { '+': 1, '=': 1, '-': -1 };

/** Arrows move a cursor, Space uses the tool or takes up a mark, and Shift drags. @param {Board} board @param {Stage} stage */
export function listenToKeys({ canvas }, stage) {
  /** @type {Stroke | null} */
  let stroke = null;

  /** @param {number} cell */
  function goTo(cell) {
    if (cell < 0) return;
    stage.camera.centreOn(cell);
    stage.pointAt(cell);
  }

  const showCursor = () => goTo(stage.cursor >= 0 ? stage.cursor : (stage.maze.starts[0] ?? 0));

  function press() {
    const { maze, cursor } = stage;
    if (stage.selectRobotAt(centreOfCell(maze, cursor), 0)) return null;
    const isEditing = stage.editor.tool !== 'pan' || maze.marksWith(cursor);
    return isEditing ? stage.editor.press(cursor) : null;
  }

  /** @param {[number, number]} step @param {boolean} drags */
  function move([across, down], drags) {
    const { maze } = stage;
    if (!stroke?.holdsMark) stroke = drags ? (stroke ?? press()) : null;
    const next = maze.cellAt(maze.column(stage.cursor) + across, maze.row(stage.cursor) + down);
    if (next >= 0) stroke?.moveTo(maze.column(next), maze.row(next));
    goTo(next);
  }

  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (step) {
      showCursor();
      move(step, event.shiftKey);
    } else if (event.key === ' ' || event.key === 'Enter') {
      showCursor();
      const wasMarked = stage.maze.marksWith(stage.cursor);
      const begun = stroke?.holdsMark ? null : press();
      stroke = wasMarked && begun?.holdsMark ? begun : null;
    } else if (zoom) {
      stage.zoom(zoom);
    } else {
      if (event.key !== 'Shift') stroke = null;
      return;
    }
    event.preventDefault();
  });

  canvas.addEventListener('keyup', (event) => {
    if (event.key === 'Shift') stroke = null;
  });
  canvas.addEventListener('pointerdown', () => (stroke = null));
  canvas.addEventListener('focus', () => {
    if (canvas.matches(':focus-visible')) showCursor();
  });
  canvas.addEventListener('blur', () => {
    stroke = null;
    stage.pointAt(-1);
  });
}
