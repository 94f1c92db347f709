/** Which list, length and mode. The address says, or else it is as last time. */

import { language } from "../../core/appearance.js";
import { defaultSettings } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { keep, recall } from "../../core/storage.js";
import { t } from "../../phrases/daily.js";
import { narrow } from "../../setup/narrowing.js";
import { settingName, valueName } from "../../setup/schema.js";
import { choice, select } from "../../ui/controls.js";

/** @import { Game, Json } from "../../core/types.js" */

/** @typedef {{list: string, length: number, mode: string}} Chosen */

/** @type {Record<string, string>} */
const SIGNS = { found: "✓", missed: "✗", going: "…" };

/** @param {Game} game @param {URLSearchParams} query @returns {Chosen} */
export function chosenFrom(game, query) {
  const usual = { ...defaultSettings(game), list: language, ...recall("daily") };
  const list = query.get("list") ?? usual.list;
  const chosen = {
    list: listsOf(game).includes(list) ? list : language,
    length: Number(query.get("length") ?? usual.length),
    mode: query.get("mode") ?? usual.mode,
  };
  mend(game, chosen);
  return chosen;
}

/** @param {Game} game @param {Chosen} chosen Changed in place. @param {() => void} changed */
export function pickers(game, chosen, changed) {
  const element = h("div", { class: "pickers" });
  /** @type {Json[]} */
  let tables = [];

  /** @param {keyof Chosen} name */
  const setter = (name) => (/** @type {unknown} */ value) => {
    Object.assign(chosen, { [name]: value });
    if (name !== "length") tables = [];
    draw();
    keep("daily", chosen);
    changed();
  };

  /** @param {"list" | "mode"} name @param {unknown[]} values */
  const picker = (name, values) =>
    select(
      values.map((value) => /** @type {const} */ ([value, valueName(name, value)])),
      chosen[name],
      setter(name),
      { "aria-label": settingName(name), "data-key": name },
    );

  /** @param {unknown} length */
  function labelled(length) {
    const status = tables.find((table) => table.length === length)?.you?.status;
    const sign = SIGNS[status] && h("sup", { title: t.maybe(`status_${status}`) }, SIGNS[status]);
    return /** @type {const} */ ([length, h("span", {}, String(length), sign)]);
  }

  function draw() {
    const left = mend(game, chosen);
    fill(
      element,
      picker("list", listsOf(game)),
      choice(settingName("length"), left.length.map(labelled), chosen.length, setter("length")),
      picker("mode", left.mode),
    );
  }

  draw();
  return {
    element,
    /** Shows how each length stands. @param {Json[]} read */
    mark(read) {
      tables = read;
      draw();
    },
  };
}

/** @param {Game} game @returns {string[]} */
const listsOf = (game) => game.settings.properties.list.enum;

/** Gives up a length or a mode that the list lacks. @param {Game} game @param {Chosen} chosen */
function mend(game, chosen) {
  const settings = { ...defaultSettings(game), ...chosen };
  const left = narrow(game.settings, settings, 1);
  Object.assign(chosen, { length: settings.length, mode: settings.mode });
  return left;
}
