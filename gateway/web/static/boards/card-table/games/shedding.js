/** Crazy Eights and Colour Cards at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { COLOUR_CARDS, PLAYING_CARDS } from "../../cards/packs.js";
import { pile, scoresOf, spread, stock, strip, suitBadge } from "../pieces.js";
import { tableOf } from "../table.js";
import { partsOf } from "../telling.js";

/** @import { Pack } from "../../cards/packs.js" */
/** @import { CardGame, Sight, Way } from "../game.js" */

const DISCARDS_SHOWN = 3;

/** The state and the moves name a suit in full. @param {string} suit */
const letterOf = (suit) => suit[0].toUpperCase();

/** As in `WW blue call` or `R7 swap 2`. @param {string} move */
function playOf(move) {
  const [card, ...rest] = move.split(" ");
  const [first, second] = rest;
  return {
    card,
    suit: first && first !== "swap" && first !== "call" ? letterOf(first) : undefined,
    seat: first === "swap" ? Number(second) : undefined,
    calls: rest.includes("call"),
  };
}

/** @param {string} move @param {Sight} sight @returns {Way} */
function way(move, { pack, state, name }) {
  const { verb } = partsOf(move);
  if (verb === "draw") {
    const label = state.penalty ? t("draw_penalty", { count: state.penalty }) : t("draw");
    return { label, pile: "stock", yields: true };
  }
  if (verb !== "card") return { label: t(verb === "pass" ? "pass" : "challenge"), yields: true };
  const { card, suit, seat, calls } = playOf(move);
  const play = { cards: [card], calls };
  if (suit)
    return {
      ...play,
      asks: t("ask_suit"),
      label: t("name_suit", { suit: pack.suitName(suit) }),
      face: suitBadge(pack, suit),
    };
  if (seat !== undefined)
    return {
      ...play,
      seat,
      deliberate: true,
      asks: t("ask_swap"),
      label: t("swap_with", { name: name(seat) }),
    };
  return { ...play, label: t("play", { cards: pack.text(card) }) };
}

/** @param {Pack} pack @returns {Omit<CardGame, "emblem">} */
const shedding = (pack) => ({
  pack,
  way,
  prompt({ state }, ways) {
    const playable = ways.some(({ cards }) => cards?.length);
    if (state.draw_four)
      return t("ask_challenge", { suit: pack.suitName(letterOf(state.draw_four.on_suit)) });
    if (state.penalty) return t(playable ? "ask_stack" : "ask_penalty");
    if (state.has_drawn) return t(playable ? "ask_drawn" : "nothing_fits");
    return t(playable ? "ask_card" : "nothing_fits");
  },
  middle(sight) {
    const { state } = sight;
    const played = /^[^a-z]/.test(sight.just("move_played")?.data.move ?? "");
    const discards = spread(sight, state.discards.slice(-DISCARDS_SHOWN), Number(played));
    return [
      stock(sight),
      pile(discards, state.suit && suitBadge(pack, letterOf(state.suit))),
      state.penalty > 0 &&
        h("p", { class: "table-notice" }, t("to_draw", { count: state.penalty })),
    ];
  },
  facts: ({ state }) => [t("deal", state)],
  tags: ({ state }, seat) => [state.hand_sizes[seat] === 1 && h("b", {}, t("one_left"))],
  tells: {
    card({ event }, words) {
      const { card, suit, seat, calls } = playOf(event.data.move);
      const parts = [
        t("did_card_cards", { cards: words.cards([card]) }),
        suit && t("did_name", { suit: pack.suitName(suit) }),
        seat !== undefined && t("did_swap", { name: words.name(seat) }),
        calls && t("did_call_last"),
      ];
      return parts.filter(Boolean).join(t("comma"));
    },
    challenge_judged: ({ event }) => t(event.data.bluffed ? "bluffed" : "was_honest"),
  },
  reckoning(sight) {
    const last = sight.state.last_hand;
    if (!last) return null;
    const left = last.shown.map((/** @type {string[]} */ cards) =>
      cards.length ? strip(pack, cards) : [t("out_with"), " ", strip(pack, [last.last_card])],
    );
    return [h("h3", {}, t("deal", last)), scoresOf(sight, last.points, [t("left_with"), left])];
  },
  cover: ({ drawn }, seen, turn) => ({ drawn: seen.includes(turn[0]) ? drawn : null }),
});

export const crazyEights = tableOf({
  ...shedding(PLAYING_CARDS),
  emblem: ["8C", "8D", "8S", "8H"],
});

export const colourCards = tableOf({
  ...shedding(COLOUR_CARDS),
  emblem: ["R7", "YS", "GR", "BD", "W4"],
  facts: ({ state }) => [
    t("deal", state),
    state.scores.length > 2 && t.maybe(`going_${state.direction}`),
  ],
});
