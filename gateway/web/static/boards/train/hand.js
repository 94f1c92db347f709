/** Your tiles, which are one stop for the Tab key. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/train.js";
import { domino, endsOf, tileName } from "./dominoes.js";

/** @import { Lay } from "./moves.js" */

/** How many tiles a row holds on a phone. */
const IN_A_ROW = 8;

/** @param {number} count */
export const coveredHand = (count) =>
  h(
    "div",
    { class: "bones", role: "img", "aria-label": t("tiles", { count }) },
    Array.from({ length: Math.min(count, IN_A_ROW) }, () => domino(null, true)),
  );

/**
 * @param {string[]} tiles
 * @param {object} how
 * @param {string} how.label
 * @param {Lay[]} how.lays
 * @param {boolean} how.choosing A move is owed, so what cannot be laid is dimmed.
 * @param {string | null} how.lifted
 * @param {string | null} how.cursor The tile that was lifted last, which keeps the focus.
 * @param {string | null} how.drawn
 * @param {(tile: string, event: MouseEvent) => void} how.tap
 */
export function openHand(tiles, { label, lays, choosing, lifted, cursor, drawn, tap }) {
  const fitting = tiles.filter((tile) => lays.some((lay) => lay.tile === tile));
  const stop = fitting.find((tile) => tile === cursor) ?? fitting[0] ?? tiles[0];
  const buttons = tiles.map((tile) => {
    const [ends, fits] = [endsOf(tile), fitting.includes(tile)];
    return h(
      "button",
      {
        type: "button",
        class: [fits ? "fits" : choosing && "idle", tile === drawn && "drawn"],
        tabindex: tile === stop ? 0 : -1,
        "aria-label": tile === drawn ? t("just_drawn", { tile: tileName(ends) }) : tileName(ends),
        "aria-disabled": !fits,
        "aria-pressed": tile === lifted,
        "data-tile": tile,
        "data-key": tile,
        onclick: (/** @type {MouseEvent} */ event) => tap(tile, event),
      },
      domino(ends, true),
      h("small", {}, tile === drawn ? t("new") : ends.join("·")),
    );
  });
  const style = { "--across": Math.ceil(tiles.length / Math.ceil(tiles.length / IN_A_ROW)) || 1 };
  return h("div", { class: "bones", role: "toolbar", "aria-label": label, style }, buttons);
}
