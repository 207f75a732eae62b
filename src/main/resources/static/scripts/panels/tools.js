import { byId, isTyping, onClick } from '../dom.js';

/** @import { Workspace } from '../workspace.js' */

/** The tool bar and its shortcuts. @param {Workspace} workspace */
export function connectTools(workspace) {
  const { editor } = workspace;
  const tools = [...byId('tools', HTMLElement).querySelectorAll('input')];
  for (const tool of tools) tool.addEventListener('change', () => (editor.tool = tool.value));
  onClick('undo', () => workspace.undo());
  onClick('redo', () => workspace.redo());
  onClick('clear', () => workspace.clear());

  document.addEventListener('keydown', (event) => {
    if (isTyping(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) {
      // In a menu, a digit picks the entry that begins with it.
      if (!(event.target instanceof HTMLSelectElement)) tools[key === '0' ? 9 : Number(key) - 1]?.click();
    } else if (key === 'z' || key === 'y') {
      event.preventDefault();
      if (key === 'y' || event.shiftKey) workspace.redo();
      else workspace.undo();
    }
  });
}

/** @param {string} name */
export function chooseTool(name) {
  [...byId('tools', HTMLElement).querySelectorAll('input')].find(({ value }) => value === name)?.click();
}
