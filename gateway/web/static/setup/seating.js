/** Who takes each seat of a table, chosen one seat at a time. */

import { h } from "../core/dom.js";
import { t } from "../phrases/setup.js";
import { choice, toggle } from "../ui/controls.js";

/** @import { Game } from "../core/types.js" */
/** @import { Terms } from "./starting.js" */

/** @typedef {"me" | "open" | "link" | "bot"} Sitter */

/** As last chosen, made up to the size of the table. @param {Game} game @param {Terms} terms @returns {Sitter[]} */
export function sittersOf({ bots }, { seats, sitters }) {
  const other = bots.length ? "bot" : "open";
  return Array.from(Array(seats), (_, seat) => sitters[seat] ?? (seat ? other : "me"));
}

/** @param {Game} game @param {Terms} terms Changed in place. */
export function seatPicker(game, terms) {
  /** @type {Sitter[]} */
  const kinds = game.bots.length ? ["me", "open", "link", "bot"] : ["me", "open", "link"];
  const options = kinds.map((kind) => /** @type {const} */ ([kind, t(`sitter_${kind}`)]));
  const rows = sittersOf(game, terms).map((sitter, seat) =>
    choice(t("seat", { number: seat + 1 }), options, sitter, (chosen) => {
      terms.sitters = sittersOf(game, terms).with(seat, chosen);
    }),
  );
  const shuffle = (/** @type {boolean} */ shuffled) => Object.assign(terms, { shuffled });
  return [h("div", { class: "seating" }, rows), toggle(t("shuffled"), terms.shuffled, shuffle)];
}
