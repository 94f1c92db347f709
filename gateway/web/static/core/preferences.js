import { Observed } from "./observed.js";
import { keep, recall, storageKey } from "./storage.js";

/**
 * A group of settings that this browser keeps. They apply at once, in every tab.
 * @template {Record<string, string | number | boolean>} Values
 * @extends {Observed<Values>}
 */
export class Preferences extends Observed {
  #name;
  #defaults;

  /** @param {string} name @param {Values} defaults */
  constructor(name, defaults) {
    super(stored(name, defaults));
    this.#name = name;
    this.#defaults = defaults;
    addEventListener("storage", (event) => {
      if (event.key === storageKey(name)) this.set(stored(name, defaults));
    });
  }

  /** @param {Partial<Values>} changes */
  change(changes) {
    keep(this.#name, { ...recall(this.#name), ...changes });
    this.set({ ...this.value, ...changes });
  }

  reset() {
    keep(this.#name, null);
    this.set(this.#defaults);
  }
}

/**
 * @template {Record<string, unknown>} Values
 * @param {string} name
 * @param {Values} defaults
 * @returns {Values}
 */
function stored(name, defaults) {
  const saved = Object.entries(recall(name) ?? {});
  const sound = saved.filter(([key, value]) => typeof value === typeof defaults[key]);
  return { ...defaults, ...Object.fromEntries(sound) };
}
