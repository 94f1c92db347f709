/** The seats round the table. Play goes to the left, which seen from above is clockwise. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { strip } from "./pieces.js";

/** @import { CardGame, Sight } from "./game.js" */

const MOST_BACKS = 7;

/** The other seats, in the order in which each side of the table shows them. @param {number} count @param {number} bottom */
export function sidesOf(count, bottom) {
  const others = Array.from(Array(count - 1), (_, step) => (bottom + 1 + step) % count);
  const each = count > 6 ? 2 : count > 2 ? 1 : 0;
  return {
    left: others.slice(0, each).reverse(),
    top: others.slice(each, others.length - each),
    right: others.slice(others.length - each),
  };
}

/** @param {number} count @param {number} bottom @param {number} seat */
export function bearingOf(count, bottom, seat) {
  const angle = (2 * Math.PI * (seat - bottom)) / count;
  return { "--x": (-Math.sin(angle)).toFixed(2), "--y": Math.cos(angle).toFixed(2) };
}

/**
 * @param {CardGame} game
 * @param {Sight} sight
 * @param {number} seat
 * @param {object} how
 * @param {boolean} how.near It is the seat at the bottom, whose hand is drawn large.
 * @param {boolean} how.partner
 * @param {string[]} how.deeds
 * @param {() => void} [how.tap] Its move has a button too, for the keyboard.
 */
export function plate(game, sight, seat, { near, partner, deeds, tap }) {
  const { state, turn, name, pack } = sight;
  const [hand, size] = [state.hands[seat], state.hand_sizes[seat]];
  const onTurn = turn.includes(seat);
  const dealer = state.dealer ?? state.this_deal?.dealer;
  const tags = [
    partner && t("partner"),
    state.deal > 0 && dealer === seat && t("dealer"),
    ...((state.deal > 0 && game.tags?.(sight, seat)) || []),
    state.retired.includes(seat) && t("on_seat_retired"),
  ];
  const backs = Array.from(Array(Math.min(size, MOST_BACKS)), () => h("i"));
  const held = hand
    ? strip(pack, hand)
    : [
        h("span", { class: "backs" }, backs),
        h("span", { "aria-hidden": true }, size),
        h("span", { class: "unseen" }, t("cards", { count: size })),
      ];
  return h(
    "div",
    {
      class: ["plate", onTurn && "on-turn", tap && "tappable", game.inPairs && `pair-${seat % 2}`],
      role: "group",
      "aria-label": name(seat),
      "data-place": seat,
      onclick: tap,
    },
    h(
      "div",
      { class: "plate-head" },
      h("bdi", { title: name(seat) }, name(seat)),
      h("b", { title: t("score") }, h("span", { class: "unseen" }, t("score")), state.scores[seat]),
    ),
    onTurn && h("span", { class: "unseen" }, t("on_turn")),
    !near && h("div", { class: "plate-cards" }, held),
    h(
      "div",
      { class: "plate-tags" },
      tags.filter(Boolean).map((tag) => h("span", {}, tag)),
    ),
    h("p", { class: "plate-deed" }, deeds.join(" · ")),
  );
}
