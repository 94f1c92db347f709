/** The card table's settings: how long others' moves stay, and how a finger plays. */

import { h } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/card-table.js";
import { choice, toggle } from "../../ui/controls.js";

/** @type {Record<string, number>} */
const PACES_MS = { slow: 1300, normal: 700, fast: 300, instant: 0 };
/** The events that end a deal. */
export const SCORING = ["deal_scored", "hand_scored", "hand_shown", "round_scored"];
/** Those that leave more to read than a card. */
const WEIGHTY = [
  "trick_won",
  "battle_fought",
  "answered",
  "pegged",
  "challenge_judged",
  "hands_moved",
];

export const preferences = new Preferences("card-table", {
  pace: "normal",
  one_tap: /** @type {boolean} */ (false),
});

/** @param {import("../../core/types.js").Entry[]} fresh */
export function lingerMs(fresh) {
  const has = (/** @type {string[]} */ types) =>
    fresh.some(({ event }) => types.includes(event.type));
  const beats = has(SCORING) ? 4 : has(WEIGHTY) ? 2 : 1;
  return beats * (PACES_MS[preferences.value.pace] ?? PACES_MS.normal);
}

export function paceChoice() {
  const { pace } = preferences.value;
  const paces = Object.keys(PACES_MS).map(
    (name) => /** @type {const} */ ([name, t.maybe(`pace_${name}`)]),
  );
  return choice(t("pace"), paces, pace, (pace) => preferences.change({ pace }), t("pace_hint"));
}

/** @type {import("../board.js").BoardSettings} */
export const settings = {
  reset: () => preferences.reset(),
  draw() {
    const { one_tap } = preferences.value;
    return h(
      "div",
      { class: "stack tight" },
      paceChoice(),
      toggle(t("one_tap"), one_tap, (on) => preferences.change({ one_tap: on }), t("one_tap_hint")),
    );
  },
};
