import { ServiceError } from '../api/client.js';
import { byId, element } from '../dom.js';

const notice = byId('notice', HTMLElement);
const toast = byId('toast', HTMLElement);
const TOAST_MILLIS = 3500;
const PASSING_FAILURES = ['no_answer', 'busy', 'unauthorized', 'http'];
let toastTimer = 0;

/** A failure in the service's own words. @param {unknown} error @param {() => void} [retry] offered if it may help */
export function errorBox(error, retry) {
  const code = error instanceof ServiceError ? error.code : '';
  const detail = error instanceof Error ? error.message : String(error);
  const box = element('div', { className: 'error', role: 'alert' }, element('code', {}, code), element('p', {}, detail));
  if (retry && PASSING_FAILURES.includes(code)) box.append(element('button', { onclick: () => retry() }, 'Try again'));
  return box;
}

/** For a failure that leaves the present maze and its answer standing. @param {unknown} error */
export function showError(error) {
  const box = errorBox(error);
  box.append(element('button', { onclick: clearError }, 'Dismiss'));
  notice.replaceChildren(box);
}

export function clearError() {
  notice.replaceChildren();
}

/** A passing remark. @param {string} text */
export function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ''), TOAST_MILLIS);
}
