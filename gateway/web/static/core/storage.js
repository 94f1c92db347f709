/** JSON in `localStorage`. Where a browser denies that, as in some frames, it lasts for the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} name */
export const storageKey = (name) => `scoresheet.${name}`;

/** @param {string} name @returns {any} Null if there is none. */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @returns {boolean} Whether it will outlast the page.
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
