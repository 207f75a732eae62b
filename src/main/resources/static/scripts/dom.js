/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener('click', () => action());
}

/** Whether a key or a paste is meant for a field or a dialog, and not for the page. @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.closest('dialog, textarea, input:is([type=number], :not([type]))') !== null;
}

/** The fields of a form that are enabled and filled in. @param {HTMLFormElement} form */
export function filledFields(form) {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return new URLSearchParams(entries.filter(([, value]) => value));
}

/**
 * Shows the parts whose `data-when` holds. Disabling a hidden control keeps it out of the request.
 * @param {Record<string, boolean>} conditions
 */
export function showWhen(conditions) {
  for (const [condition, holds] of Object.entries(conditions)) {
    for (const part of document.querySelectorAll(`[data-when="${condition}"]`)) {
      part.toggleAttribute('hidden', !holds);
      part.toggleAttribute('disabled', !holds);
      if (!holds && part instanceof HTMLOptionElement) part.selected = false;
    }
  }
}
