import { isTemporary, ServiceError } from '../api/errors.js';
import { byId, element } from '../dom.js';

const notice = byId('notice', HTMLElement);
const toast = byId('toast', HTMLElement);
const TOAST_MILLIS = 3500;
const PROGRESS_DELAY_MILLIS = 300;

let toastTimer = 0;
let isNoticeTemporary = false;
let enterKey = () => {};

/** @param {() => void} action */
export function onKeyButton(action) {
  enterKey = action;
}

/** A field that the service blames is called by the label of its control. @param {unknown} error */
export function messageOf(error) {
  const blamed = (error instanceof ServiceError ? error.errors : []).flatMap(({ field, message }) => {
    const label = document.getElementsByName(field)[0]?.closest('label')?.firstChild?.textContent?.trim();
    return label ? `${label} ${message}.` : [];
  });
  return blamed.join(' ') || (error instanceof Error ? error.message : String(error));
}

/** @param {unknown} error @param {() => void} [retry] */
export function errorBox(error, retry) {
  const box = element('div', { className: 'error', role: 'alert' }, element('p', {}, messageOf(error)));
  if (error instanceof ServiceError && error.code === 'unauthorized') {
    box.append(element('button', { onclick: () => enterKey() }, 'Enter a key…'));
  } else if (retry) {
    box.append(element('button', { onclick: () => retry() }, 'Try again'));
  }
  return box;
}

/**
 * For a maze or a graph that failed to open, which leaves the present one standing.
 * @param {unknown} error @param {() => void} [retry] @param {string} [consequence] which the message of an outage does not tell
 */
export function showError(error, retry, consequence = '') {
  const box = errorBox(error, retry);
  if (isTemporary(error)) box.firstElementChild?.prepend(`${consequence} `);
  box.append(element('button', { onclick: clearError }, 'Dismiss'));
  notice.replaceChildren(box);
  isNoticeTemporary = isTemporary(error);
}

export function clearError() {
  notice.replaceChildren();
}

export function clearTemporaryError() {
  if (isNoticeTemporary) clearError();
}

/** A passing remark. @param {string} text */
export function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ''), TOAST_MILLIS);
}

/**
 * Says what is going on for as long as it takes, unless it is over at once.
 * @template T @param {string} text @param {Promise<T>} work
 */
export function withProgress(text, work) {
  const progress = element('div', { className: 'progress', role: 'status' }, text);
  const timer = setTimeout(() => toast.before(progress), PROGRESS_DELAY_MILLIS);
  return work.finally(() => {
    clearTimeout(timer);
    progress.remove();
  });
}
