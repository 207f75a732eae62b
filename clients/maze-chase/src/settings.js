// The settings form. The address and the pace live in the page's URL; the key is never stored.

/** @typedef {{service: string, apiKey: string, tickMillis: number}} Settings */

const DEFAULTS = { service: 'http://localhost:8080', tick: '170' };

/**
 * Fills the form from the URL. A value that the form would refuse gives way to the default.
 * @param {HTMLFormElement} form
 */
export function loadSettings(form) {
  const query = new URLSearchParams(location.search);
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const input = field(form, name);
    input.value = query.get(name) ?? fallback;
    if (!input.validity.valid) {
      input.value = fallback;
    }
  }
  return settingsIn(form);
}

/** @param {HTMLFormElement} form */
export function saveSettings(form) {
  const query = new URLSearchParams(Object.keys(DEFAULTS).map((name) => [name, field(form, name).value]));
  history.replaceState(null, '', `?${query}`);
  return settingsIn(form);
}

/** @type {(form: HTMLFormElement) => Settings} */
const settingsIn = (form) => ({
  service: field(form, 'service').value,
  apiKey: field(form, 'key').value,
  tickMillis: field(form, 'tick').valueAsNumber,
});

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
