/** @import { Stroke } from '../maze/editor.js' */
/** @import { Board } from './board.js' */
/** @import { Stage } from './stage.js' */

/** How far from a mark's centre, in CSS pixels, a press still takes hold of it. Cells can be far smaller. */
const MOUSE_REACH = 7;
const FINGER_REACH = 16;
const MIDDLE_BUTTON = 1;

/** Mouse, pen and touch: one pointer edits or pans, and two pinch. @param {Board} board @param {Stage} stage */
export function listenToPointers(board, stage) {
  const { canvas } = board;
  /** @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  /** @type {Stroke | null} */
  let stroke = null;

  /** @param {PointerEvent} event */
  function cellUnder(event) {
    const { x, y } = board.locate(event);
    return stage.maze.cellAt(Math.floor(x), Math.floor(y));
  }

  /** @param {PointerEvent} event */
  function markNear(event) {
    const { maze } = stage;
    const under = cellUnder(event);
    if (maze.marksWith(under)) return under;
    const { x, y, cellsPerPixel } = board.locate(event);
    const reach = cellsPerPixel * (event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH);
    return [...maze.starts, ...maze.goals].find(
      (cell) => Math.hypot(maze.column(cell) + 0.5 - x, maze.row(cell) + 0.5 - y) <= reach,
    );
  }

  /** @param {PointerEvent} before @param {PointerEvent} now */
  function moveCamera(before, now) {
    const [from, to] = [board.locate(before), board.locate(now)];
    stage.camera.panBy((from.x - to.x) / pressed.size, (from.y - to.y) / pressed.size);
    const other = [...pressed.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    if (other) {
      const anchor = board.locate(other);
      const spread = (/** @type {typeof to} */ { x, y }) => Math.hypot(x - anchor.x, y - anchor.y) || 1;
      stage.camera.zoomBy(spread(to) / spread(from), { x: (to.x + anchor.x) / 2, y: (to.y + anchor.y) / 2 });
    }
    stage.redraw();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > MIDDLE_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    if (pressed.size > 1) {
      // The first finger of a pinch did not mean to draw.
      if (stroke) stage.editor.undo();
      stroke = null;
    } else if (event.button !== MIDDLE_BUTTON) {
      const cell = markNear(event) ?? (stage.editor.tool === 'pan' ? -1 : cellUnder(event));
      if (cell >= 0) stroke = stage.editor.press(cell);
    }
  });

  canvas.addEventListener('pointermove', (event) => {
    const before = pressed.get(event.pointerId);
    if (before) pressed.set(event.pointerId, event);
    if (before && !stroke) return moveCamera(before, event);
    const cell = cellUnder(event);
    stroke?.moveTo(cell);
    if (cell !== stage.cursor) stage.pointAt(cell);
    const grabs = stroke ? stroke.holdsMark : stage.editor.tool === 'pan' || markNear(event) !== undefined;
    canvas.classList.toggle('grabs', grabs);
  });

  canvas.addEventListener('lostpointercapture', (event) => {
    pressed.delete(event.pointerId);
    stroke = null;
  });

  canvas.addEventListener('pointerleave', () => stage.pointAt(-1));

  canvas.addEventListener(
    'wheel',
    (event) => {
      // A plain wheel scrolls the page. A touchpad's pinch arrives with ctrlKey.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      stage.camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), board.locate(event));
      stage.redraw();
    },
    { passive: false },
  );
}
