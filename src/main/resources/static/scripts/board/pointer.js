import { centreOfCell, placeAt } from '../maze/shape.js';
import { MARK_PIXELS } from './marks.js';

/** @import { Stroke } from '../maze/editor.js' */
/** @import { Board } from './board.js' */
/** @import { Stage } from './stage.js' */

/** With the Pan tool, which draws nothing, a press this many CSS pixels from a mark's centre takes hold of it. */
const PAN_REACH = 16;
const MIDDLE_BUTTON = 1;

/** Mouse, pen and touch: one pointer edits or pans, and two pinch. @param {Board} board @param {Stage} stage */
export function listenToPointers(board, stage) {
  const { canvas } = board;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  /** A stroke keeps the board's place from its press, so that a shift of the page draws nothing. */
  let locateStroke = board.locator();
  const reachInPixels = () => (stage.editor.tool === 'pan' ? PAN_REACH : MARK_PIXELS);

  /** @param {PointerEvent} event */
  function cellUnder(event) {
    const { x, y } = board.locator()(event);
    return stage.maze.cellAt(...placeAt(stage.maze, x, y));
  }

  /** The mark that is drawn under the pointer, which on small cells is larger than its cell. @param {PointerEvent} event */
  function markUnder(event) {
    const { maze, editor } = stage;
    const under = cellUnder(event);
    if (['thinWall', 'link', 'stop', 'closure'].includes(editor.tool)) return undefined;
    if (maze.marksWith(under)) return under;
    const { x, y, cellsPerPixel } = board.locator()(event);
    const reach = cellsPerPixel * reachInPixels();
    return [...maze.starts, ...maze.goals].find((cell) => {
      const [centreX, centreY] = centreOfCell(maze, cell);
      return Math.hypot(centreX - x, centreY - y) <= reach;
    });
  }

  /** @param {PointerEvent} before @param {PointerEvent} now */
  function moveCamera(before, now) {
    const [from, to] = [before, now].map(board.locator());
    stage.camera.panBy((from.x - to.x) / pressed.size, (from.y - to.y) / pressed.size);
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    if (other) {
      const anchor = board.locator()(other);
      const spread = (/** @type {typeof to} */ { x, y }) => Math.hypot(x - anchor.x, y - anchor.y) || 1;
      stage.camera.zoomBy(spread(to) / spread(from), { x: (to.x + anchor.x) / 2, y: (to.y + anchor.y) / 2 });
    }
    stage.redraw();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > MIDDLE_BUTTON) return;
    // A number that is being typed takes effect first, while its robot is still the selected one.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    stage.setPressed(true);
    if (pressed.size > 1) {
      // The first finger of a pinch did not mean to draw.
      stroke?.cancel();
      stroke = null;
    } else if (event.button !== MIDDLE_BUTTON) {
      const cell = markUnder(event) ?? (stage.editor.tool === 'pan' ? -1 : cellUnder(event));
      locateStroke = board.locator();
      const { x, y, cellsPerPixel } = locateStroke(event);
      const onlySelects = stage.selectRobotAt([x, y], cellsPerPixel * reachInPixels());
      if (cell >= 0 && !onlySelects) stroke = stage.editor.press(cell, [x, y]);
      stage.pointAt(cellUnder(event));
    }
  });

  canvas.addEventListener('pointermove', (event) => {
    const before = pressed.get(event.pointerId);
    if (before) pressed.set(event.pointerId, event);
    if (before && !stroke) return moveCamera(before, event);
    const { x, y } = locateStroke(event);
    stroke?.moveTo(...placeAt(stage.maze, x, y), [x, y]);
    const cell = cellUnder(event);
    if (cell !== stage.cursor) stage.pointAt(cell);
    const grabs = stroke ? stroke.holdsMark : stage.editor.tool === 'pan' || markUnder(event) !== undefined;
    canvas.classList.toggle('grabs', grabs);
  });

  canvas.addEventListener('lostpointercapture', (event) => {
    pressed.delete(event.pointerId);
    stage.setPressed(pressed.size > 0);
    stroke = null;
  });

  // A finger cannot hover, so the cell that it touched last stays in the readout.
  canvas.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || stage.pointAt(-1));

  canvas.addEventListener(
    'wheel',
    (event) => {
      // A plain wheel scrolls the page. A touchpad's pinch arrives with ctrlKey.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      stage.camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), board.locator()(event));
      stage.redraw();
    },
    { passive: false },
  );
}
