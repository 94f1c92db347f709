/** War at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { arriving, cardOn, FACE_DOWN, pile, strip } from "../pieces.js";
import { tableOf } from "../table.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { Sight } from "../game.js" */

/** @param {Sight} sight @param {Json} battle */
const resultOf = ({ name }, { winner, won }) =>
  winner === null
    ? t("too_few")
    : t("deed", { name: name(winner), deed: t("did_win", { count: won }) });

/** A seat's cards in a battle. One face down stands for the three of each war. @param {Sight} sight @param {Json} battle @param {number} seat */
function rank(sight, { face_up, winner }, seat) {
  /** @type {string[]} */
  const cards = face_up[seat].flatMap((/** @type {string} */ card) => [FACE_DOWN, card]).slice(1);
  const laid = cards.map((card) => h("span", {}, cardOn(sight.pack, card, arriving(sight, seat))));
  const order = Math.round(Number(sight.bearing(seat)["--y"]));
  return h(
    "div",
    { class: ["card-spread", seat === winner ? "winning" : "beaten"], style: { order } },
    laid,
  );
}

export const war = tableOf({
  pack: PLAYING_CARDS,
  emblem: ["KC", "?", "?", "?", "AD"],
  way: () => ({ label: t("flip"), pile: "battle" }),
  prompt: () => t("ask_flip"),
  middle(sight) {
    const battle = sight.state.battles.at(-1);
    const ranks = [0, 1].map((seat) =>
      battle ? rank(sight, battle, seat) : cardOn(sight.pack, null),
    );
    const caption = battle && [
      battle.face_up[0].length > 1 && h("b", {}, t("war"), " "),
      resultOf(sight, battle),
    ];
    return pile(h("div", { class: "battle-lines" }, ranks), caption, sight.tap("battle"));
  },
  facts: ({ state, settings }) => [t("turn_of", { turn: state.turns, of: settings.length })],
  tells: {
    battle_fought: ({ event: { seat, data } }, words) =>
      t("did_battle", {
        cards: words.cards(data.face_up[seat ?? 0]),
        against: words.cards(data.face_up[1 - (seat ?? 0)]),
        result: seat === null ? t("too_few") : t("did_win", { count: data.won }),
      }),
  },
  speaks: () => false,
  records(sight) {
    const before = sight.state.battles.at(-2);
    const sides = before?.face_up.map((/** @type {string[]} */ cards) => strip(sight.pack, cards));
    return [
      [
        t("turn_before"),
        before && h("div", { class: "card-sets" }, sides, resultOf(sight, before)),
      ],
    ];
  },
});
