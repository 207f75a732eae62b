// The settings form. The address and the pace live in the page's URL; the key is never stored.

/** @typedef {{service: string, apiKey: string, tickMillis: number}} Settings */

const DEFAULTS = { service: 'http://localhost:8080', tick: '170' };
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i;

/** How each text field is read, and what to say when it cannot be. */
const TEXT_FIELDS = {
  service: { read: addressIn, advice: 'Enter an address such as localhost:8080 or https://example.com.' },
  key: { read: keyIn, advice: 'A key has only ASCII letters, digits and punctuation, with no spaces inside.' },
};

/**
 * Fills the form from the URL. A value that the form would refuse gives way to the default.
 * @param {HTMLFormElement} form
 */
export function loadSettings(form) {
  const query = new URLSearchParams(location.search);
  field(form, 'service').value = addressIn(query.get('service') ?? '') ?? DEFAULTS.service;
  const tick = field(form, 'tick');
  tick.value = query.get('tick') ?? '';
  if (!tick.validity.valid) {
    tick.value = DEFAULTS.tick;
  }
  return settingsIn(form);
}

/**
 * Makes the form refuse what cannot be read, in words that say what it wants.
 * @param {HTMLFormElement} form
 */
export function explainMistakes(form) {
  for (const [name, { read, advice }] of Object.entries(TEXT_FIELDS)) {
    const input = field(form, name);
    input.addEventListener('input', () => input.setCustomValidity(read(input.value) === undefined ? advice : ''));
  }
}

/** @param {HTMLFormElement} form */
export function saveSettings(form) {
  for (const [name, { read }] of Object.entries(TEXT_FIELDS)) {
    const input = field(form, name);
    input.value = read(input.value) ?? '';
  }
  const query = new URLSearchParams(Object.keys(DEFAULTS).map((name) => [name, field(form, name).value]));
  history.replaceState(null, '', `?${query}`);
  return settingsIn(form);
}

/**
 * Reads an address as people type or paste it.
 * @param {string} typed
 * @returns {string | undefined} nothing if a browser could not call it
 */
function addressIn(typed) {
  const text = typed.trim().replace(/^:?(\d+)$/, 'localhost:$1');
  const hasScheme = /^https?:/i.test(text);
  // A page that came over HTTPS may use plain HTTP only on loopback.
  const scheme = location.protocol === 'https:' && !LOOPBACK.test(text) ? 'https' : 'http';
  const address = hasScheme ? text : `${scheme}://${text}`;
  if (/\s/.test(text) || (!hasScheme && text.includes('//')) || !URL.canParse(address)) {
    return undefined;
  }
  const { origin, pathname, username, password } = new URL(address);
  return username || password ? undefined : origin + pathname.replace(/\/+$/, '');
}

/**
 * Reads a key, which may have been copied from a header.
 * @param {string} typed
 * @returns {string | undefined} nothing if the service could not have such a key
 */
function keyIn(typed) {
  const key = typed.trim().replace(/^Bearer\s+/i, '');
  return /^[!-~]*$/.test(key) ? key : undefined;
}

/** @type {(form: HTMLFormElement) => Settings} */
const settingsIn = (form) => ({
  service: field(form, 'service').value,
  apiKey: field(form, 'key').value,
  tickMillis: field(form, 'tick').valueAsNumber,
});

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
