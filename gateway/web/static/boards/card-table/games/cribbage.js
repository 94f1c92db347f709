/** Cribbage at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { onlyFor } from "../../passing.js";
import { cardOn, FACE_DOWN, pile, spread, strip } from "../pieces.js";
import { tableOf } from "../table.js";
import { partsOf } from "../telling.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { Sight } from "../game.js" */

/** As in "fifteens 4, run 3". @param {Json[]} scores */
function counted(scores) {
  const kinds = [...Map.groupBy(scores, ({ kind }) => kind)].map(([kind, some]) => {
    const points = some.reduce((sum, score) => sum + score.points, 0);
    return t.maybe(`crib_${kind}`, { points, count: some.length }) ?? String(points);
  });
  return kinds.join(t("comma"));
}

/** An event lists each score as its kind, points and cards. @param {any[][]} scores */
const countedIn = (scores) => counted(scores.map(([kind, points]) => ({ kind, points })));

/** @param {Sight} sight */
function pegBoard({ state, settings, name }) {
  const tracks = state.scores.map((/** @type {number} */ score, /** @type {number} */ seat) => [
    h("bdi", {}, name(seat)),
    h("progress", { max: settings.length, value: score, "aria-label": name(seat) }),
    h("span", {}, `${score} / ${settings.length}`),
  ]);
  return h("div", { class: "peg-board" }, tracks);
}

export const cribbage = tableOf({
  pack: PLAYING_CARDS,
  emblem: ["5C", "5D", "5H", "JS", "5S"],
  way(move, { pack }) {
    const { verb, rest } = partsOf(move);
    if (verb === "go") return { label: t("go"), yields: true };
    const cards = rest.map(pack.text).join(" ");
    return { label: verb === "discard" ? t("to_the_crib") : t("play", { cards }), cards: rest };
  },
  prompt({ state, name }, [first]) {
    if (state.phase === "discard") return t("ask_crib", { name: name(state.this_deal.dealer) });
    return t(first.yields ? "nothing_fits" : "ask_card");
  },
  middle(sight) {
    const { state, pack, just } = sight;
    const { starter, laid } = state.this_deal;
    const played = /^[^a-z]/.test(just("move_played")?.data.move ?? "");
    // A count that has ended is cleared at once, so its last card stays until the next begins.
    const ended = !state.counting.length && laid.length > 0;
    const cards = spread(sight, ended ? [laid.at(-1).card] : state.counting, Number(played));
    cards.classList.toggle("beaten", ended);
    return [
      pile(cardOn(pack, starter ?? FACE_DOWN), t("starter")),
      starter && pile(laid.length ? cards : cardOn(pack, null), h("b", {}, t("count", state))),
      pile(cardOn(pack, state.crib_size ? FACE_DOWN : null), t("crib", { count: state.crib_size })),
      pegBoard(sight),
    ];
  },
  facts: ({ state }) => [t("deal", state)],
  tells: {
    pegged: ({ event: { data } }) =>
      t("did_peg", { points: data.points, scores: countedIn(data.scores) }),
    hand_shown: ({ event: { data } }, words) =>
      t(data.is_crib ? "did_show_crib" : "did_show", {
        cards: words.cards(data.cards),
        points: data.points,
      }),
  },
  reckoning({ state, pack, name }) {
    const deal = state.this_deal.shows.length ? state.this_deal : state.last_deal;
    if (!deal) return null;
    const shows = deal.shows.map((/** @type {Json} */ { seat, cards, points, scores, is_crib }) => [
      h(
        "h4",
        {},
        h("bdi", {}, is_crib ? t("crib_of", { name: name(seat) }) : name(seat)),
        h("b", {}, `+${points}`),
      ),
      h(
        "div",
        { class: "card-sets" },
        strip(pack, cards),
        strip(pack, [deal.starter]),
        h("small", {}, counted(scores)),
      ),
    ]);
    return [h("h3", {}, t("the_show")), shows];
  },
  cover: ({ crib }, seen) => ({ crib: onlyFor(crib, seen) }),
});
