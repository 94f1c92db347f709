/** Big Two and President at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { finalTrick, pile, scoresOf, spread, strip, trickLine } from "../pieces.js";
import { tableOf } from "../table.js";
import { partsOf } from "../telling.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { CardGame, Sight } from "../game.js" */

/** @param {Sight} sight @param {{seat: number, cards: string[]}[]} trick */
const playsIn = (sight, trick) =>
  trickLine(
    sight,
    trick.filter(({ cards }) => cards.length),
  );

/** @param {Sight} sight @param {number} seat */
function standing({ state }, seat) {
  const place = state.out.indexOf(seat) + 1;
  return place > 0 && t("out_in", { place });
}

/** @type {Omit<CardGame, "emblem">} */
const CLIMBING = {
  pack: PLAYING_CARDS,
  way(move, { pack }) {
    const { verb, rest } = partsOf(move);
    const cards = rest.map(pack.text).join(" ");
    if (verb === "pass") return { label: t("pass"), yields: true };
    return {
      label: t(verb === "give" ? "give" : "play", { cards }),
      cards: rest,
      deliberate: verb === "give",
    };
  },
  prompt({ state }, ways) {
    if (!state.to_beat) return t("ask_lead_any");
    return t(ways.length > 1 ? "ask_beat" : "cannot_beat");
  },
  middle(sight) {
    const { state, name, just } = sight;
    const best =
      state.to_beat ??
      (state.played.length > 0 && state.last_trick.findLast((/** @type {Json} */ go) => go.kind));
    if (!best) return null;
    const cards = spread(
      sight,
      best.cards,
      just("move_played")?.data.move === "pass" ? 0 : best.cards.length,
    );
    cards.classList.toggle("beaten", !state.to_beat);
    const deed = state.to_beat
      ? t("did_card_cards", { cards: t.maybe(`kind_${best.kind}`) ?? "" })
      : t("on_trick_won");
    return pile(cards, t("deed", { name: name(best.seat), deed }));
  },
  facts: ({ state, settings }) => [t("deal_of", { deal: state.deal, of: settings.length })],
  tags: (sight, seat) => [standing(sight, seat)],
  reckoning(sight) {
    const last = sight.state.last_deal;
    return (
      last && [
        h("h3", {}, t("deal", last)),
        scoresOf(sight, last.points, [t("cards_left"), last.cards_left]),
        !sight.state.played.length && finalTrick(playsIn(sight, sight.state.last_trick)),
      ]
    );
  },
  records: (sight) => [
    [t("this_trick"), playsIn(sight, sight.state.trick)],
    [t("last_trick"), playsIn(sight, sight.state.last_trick)],
  ],
};

export const bigTwo = tableOf({ ...CLIMBING, emblem: ["2D", "2C", "2H", "2S"] });

/** @param {Sight} sight @param {number} seat */
const titleOf = ({ state }, seat) => t.maybe(`title_${state.titles?.[seat]}`);

/** Those that the viewer took part in. @param {Sight} sight */
function gifts({ state, pack, name }) {
  const lines = state.gifts.flatMap((/** @type {Json} */ { seat, to, cards }) =>
    cards
      ? [
          h(
            "li",
            {},
            h("span", {}, t("gift", { from: name(seat), to: name(to) })),
            strip(pack, cards),
          ),
        ]
      : [],
  );
  return lines.length > 0 && h("ol", { class: "card-lines" }, lines);
}

export const president = tableOf({
  ...CLIMBING,
  emblem: ["3C", "KD", "KC", "KH", "KS"],
  prompt(sight, ways) {
    const giving = sight.state.to_give.some(Boolean);
    return giving
      ? t("ask_give", { count: ways[0].cards?.length ?? 1 })
      : CLIMBING.prompt(sight, ways);
  },
  middle: (sight) => CLIMBING.middle(sight) ?? gifts(sight),
  tags: (sight, seat) => [titleOf(sight, seat), standing(sight, seat)],
  tells: {
    tribute_paid: ({ event: { data } }, { name }) =>
      t("did_tribute", { count: data.count, name: name(data.to) }),
  },
  reckoning(sight) {
    const last = sight.state.last_deal;
    const titles = last?.points.map((/** @type {number} */ _, /** @type {number} */ seat) =>
      titleOf(sight, seat),
    );
    return last && [h("h3", {}, t("deal", last)), scoresOf(sight, last.points, ["", titles])];
  },
  records: (sight) => [...(CLIMBING.records?.(sight) ?? []), [t("exchanged"), gifts(sight)]],
  cover: (state, seen) => ({
    gifts: state.gifts.map((/** @type {Json} */ gift) =>
      seen.includes(gift.seat) || seen.includes(gift.to) ? gift : { ...gift, cards: null },
    ),
  }),
});
