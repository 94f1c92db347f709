/** Gin Rummy at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { onlyFor } from "../../passing.js";
import { cardOn, pile, spread, stock, strip } from "../pieces.js";
import { tableOf } from "../table.js";
import { partsOf } from "../telling.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { Sight } from "../game.js" */

/** @param {Sight} sight @param {Json} hand */
function laidDown({ pack, name }, { seat, melds, laid_off, deadwood, count }) {
  /** @param {string} caption @param {string[][]} sets */
  const part = (caption, sets) =>
    sets.flat().length > 0 &&
    pile(
      h(
        "div",
        { class: "card-sets" },
        sets.map((cards) => strip(pack, cards)),
      ),
      caption,
    );
  const parts = [
    part(t("melds"), melds),
    part(t("laid_off"), [laid_off]),
    part(t("deadwood", { count }), [deadwood]),
  ];
  return [h("h4", {}, h("bdi", {}, name(seat))), h("div", { class: "card-sets" }, parts)];
}

export const ginRummy = tableOf({
  pack: PLAYING_CARDS,
  emblem: ["4H", "5H", "6H", "JC", "JS"],
  way(move, { pack, state }) {
    const { verb, rest } = partsOf(move);
    if (verb === "draw") return { label: t("draw"), pile: "stock" };
    if (verb === "take")
      return { label: t("take", { cards: pack.text(state.discards.at(-1)) }), pile: "discards" };
    return {
      label: t(verb === "knock" ? "knock" : "discard", { cards: pack.text(rest[0]) }),
      cards: rest,
      deliberate: verb === "knock",
    };
  },
  prompt({ state }, ways) {
    if (state.phase === "draw") return t("ask_pick_up");
    const knocks = ways.filter(({ deliberate }) => deliberate).flatMap(({ cards = [] }) => cards);
    return knocks.length
      ? t("ask_knock", { cards: knocks.map(PLAYING_CARDS.text).join(" ") })
      : t("ask_discard");
  },
  middle(sight) {
    const { state, pack, just, tap } = sight;
    const thrown = just("move_played")?.data.move.startsWith("discard");
    const top = state.discards.length
      ? spread(sight, state.discards.slice(-1), Number(thrown))
      : cardOn(pack, null);
    return [stock(sight), pile(top, t("discards"), tap("discards"))];
  },
  facts: ({ state }) => [t("deal", state)],
  tags: ({ state }, seat) => [state.melded[seat] && t("deadwood", state.melded[seat])],
  groups: ({ state }, seat) => state.melded[seat]?.melds,
  tells: { hand_scored: ({ event: { data } }) => t.maybe(`gin_${data.result}`, data) },
  reckoning(sight) {
    const last = sight.state.last_hand;
    if (!last) return null;
    const deed = t.maybe(`gin_${last.result}`, last) ?? "";
    const headline =
      last.winner === null ? deed : t("deed", { name: sight.name(last.winner), deed });
    return [
      h("h3", {}, headline),
      last.shown.map((/** @type {Json} */ hand) => laidDown(sight, hand)),
    ];
  },
  cover: ({ melded, just_drawn }, seen, turn) => ({
    melded: onlyFor(melded, seen),
    just_drawn: seen.includes(turn[0]) ? just_drawn : null,
  }),
});
