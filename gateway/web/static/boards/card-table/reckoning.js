/** The scores of a deal or a round, which lie over the table until the viewer plays on. */

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { SCORING } from "./pace.js";

await useStyles("./reckoning.css", import.meta.url);

/** The version at which they were counted, while that is still news to the viewer. @param {import("../board.js").Scene} scene */
export function justScored({ entries, you, over, state }) {
  const at = entries.findLastIndex(({ event }) => SCORING.includes(event.type));
  const moves = entries.slice(at + 1).filter(({ event }) => event.type === "move_played");
  const stale = over
    ? moves.length > 0
    : you.length
      ? moves.some(({ event }) => you.includes(event.seat ?? -1))
      : moves.length >= state.scores.length;
  return at < 0 || stale ? null : at + 1;
}

/** @param {string} label @param {import("../../core/dom.js").Child} scores @param {() => void} dismiss */
export const scoreCard = (label, scores, dismiss) =>
  h(
    "section",
    { class: "score-card", "aria-label": label },
    h("div", {}, scores),
    h(
      "button",
      { type: "button", class: "primary", "data-key": "onward", onclick: dismiss },
      t("onward"),
    ),
  );
