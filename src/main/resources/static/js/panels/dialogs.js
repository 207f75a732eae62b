import { byId, filledFields } from '../dom.js';

/**
 * Shows a dialog until its form is sent, or null if it is cancelled.
 * @param {string} id @param {string} [detail] the service's reason for asking
 * @returns {Promise<HTMLFormElement | null>}
 */
function ask(id, detail = '') {
  const dialog = byId(id, HTMLDialogElement);
  dialog.querySelector('.detail')?.replaceChildren(detail);
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = () => resolve(dialog.returnValue === 'ok' ? dialog.querySelector('form') : null);
    dialog.addEventListener('close', answer, { once: true });
  });
}

for (const dialog of document.querySelectorAll('dialog')) {
  dialog.querySelector('.cancel')?.addEventListener('click', () => dialog.close());
}

/** @param {string} detail */
export async function askForKey(detail) {
  const form = await ask('key-dialog', detail);
  const key = form && filledFields(form).get('key');
  byId('key', HTMLInputElement).value = '';
  return key;
}

export async function askForLayout() {
  return (await ask('paste-dialog')) && byId('pasted', HTMLTextAreaElement).value;
}

/** @param {string} [detail] */
export async function askForReadingOptions(detail) {
  const form = await ask('reading-dialog', detail);
  return form && filledFields(form);
}

/** Where the clipboard is closed to the page, as on plain HTTP, the text is shown to copy. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = byId('to-copy', HTMLTextAreaElement);
    box.value = text;
    ask('copy-dialog');
    box.select();
    return false;
  }
}
