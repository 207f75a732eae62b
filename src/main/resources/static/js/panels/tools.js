import { byId, onClick } from '../dom.js';

/** @import { Editor } from '../maze/editor.js' */

/** The tool bar and its shortcuts. @param {Editor} editor */
export function connectTools(editor) {
  const tools = [...byId('tools', HTMLElement).querySelectorAll('input')];
  for (const tool of tools) tool.addEventListener('change', () => (editor.tool = tool.value));
  onClick('undo', () => editor.undo());
  onClick('clear', () => editor.clear());

  document.addEventListener('keydown', (event) => {
    if (isTyping(event) || event.altKey) return;
    if (!event.ctrlKey && !event.metaKey) tools[Number(event.key) - 1]?.click();
    else if (event.key === 'z') editor.undo();
  });
}

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.closest('dialog, select, input[type=number]') !== null;
}
