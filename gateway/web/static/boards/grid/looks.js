/** How the boards look, as this browser prefers. */

import { h } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/boards.js";
import { choice, toggle } from "../../ui/controls.js";

export const PALETTES = /** @type {const} */ ({
  surface: ["kaya", "shin-kaya", "washi", "sumi", "matcha"],
  stones: ["classic", "jade", "sakura", "indigo", "neon"],
  felt: ["green", "blue", "red", "black"],
});

export const looks = new Preferences("boards", {
  surface: "kaya",
  stones: "classic",
  felt: "green",
  coordinates: true,
  numbers: false,
  destinations: true,
});

/** @param {...keyof typeof looks.value} names @returns {import("../board.js").BoardSettings} */
export function lookSettings(...names) {
  /** @param {keyof typeof looks.value} name */
  const control = (name) => {
    const change = (/** @type {string | boolean} */ value) => looks.change({ [name]: value });
    if (name !== "surface" && name !== "stones" && name !== "felt")
      return toggle(t(name), looks.value[name], change);
    const options = PALETTES[name].map((value) => /** @type {const} */ ([value, t(value)]));
    return choice(t(name), options, looks.value[name], change);
  };
  return {
    draw: () => h("div", { class: "stack" }, names.map(control)),
    reset: () => looks.reset(),
  };
}

/** The preferences, under the page's own wishes for a palette or for coordinates. @param {import("../../core/types.js").Json} wishes */
export function looksWith(wishes) {
  const known = Object.entries(PALETTES).filter(([name, values]) =>
    values.some((value) => value === wishes[name]),
  );
  const coordinates = Boolean(wishes.coordinates ?? looks.value.coordinates);
  return {
    ...looks.value,
    ...Object.fromEntries(known.map(([name]) => [name, wishes[name]])),
    coordinates,
  };
}
