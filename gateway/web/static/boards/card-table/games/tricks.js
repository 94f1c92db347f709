/** Hearts, Spades, Euchre and Oh Hell at the card table. */

import { h } from "../../../core/dom.js";
import { moveIn } from "../../../match/plies.js";
import { t } from "../../../phrases/card-table.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { onlyFor } from "../../passing.js";
import {
  cardOn,
  FACE_DOWN,
  finalTrick,
  pile,
  scoresOf,
  suitBadge,
  tally,
  trickLine,
} from "../pieces.js";
import { tableOf } from "../table.js";
import { partsOf } from "../telling.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { CardGame, Sight, Way } from "../game.js" */

/** @param {Sight} sight @param {Json} trick @param {number} place */
const playerOf = ({ state }, trick, place) => (trick.leader + place) % state.scores.length;

/** Each card lies before the seat that played it. A trick stays until the next is led. @param {Sight} sight */
function trickOnTable(sight) {
  const { state, pack, name } = sight;
  const taken = !state.trick.length && state.tricks.at(-1);
  const trick = taken || { leader: state.leader, cards: state.trick };
  const mover = sight.just("move_played")?.seat;
  const cards = trick.cards.map((/** @type {string} */ card, /** @type {number} */ place) => {
    const seat = playerOf(sight, trick, place);
    const marks = [
      taken && (seat === taken.winner ? "winning" : "beaten"),
      seat === mover && "arriving",
    ];
    const label = t("deed", {
      name: name(seat),
      deed: t("did_card_cards", { cards: pack.name(card) }),
    });
    return cardOn(pack, card, { class: marks, style: sight.bearing(seat), "aria-label": label });
  });
  const caption = taken && t("deed", { name: name(taken.winner), deed: t("on_trick_won") });
  return pile(h("div", { class: "trick-cross" }, cards), caption);
}

/** @param {Sight} sight */
function lastTrick(sight) {
  const trick = sight.state.last_trick;
  const plays = trick?.cards.map((/** @type {string} */ card, /** @type {number} */ place) => ({
    seat: playerOf(sight, trick, place),
    cards: [card],
  }));
  return trick && trickLine(sight, plays, trick.winner);
}

/** @param {Sight} sight */
function scoreSheet({ state, name }) {
  const rows = state.sheet.map((/** @type {Json} */ row, /** @type {number} */ deal) => [
    deal + 1,
    ...row.points,
  ]);
  const names = state.scores.map((/** @type {number} */ _, /** @type {number} */ seat) =>
    h("bdi", {}, name(seat)),
  );
  return rows.length > 1 && tally(["", ...names], [...rows, [t("total"), ...state.scores]]);
}

/** @param {string} word */
const bidInWords = (word) => (word === "nil" ? t("nil") : word);

/** @param {string} move @param {Sight} sight @returns {Way} */
function way(move, { pack, state }) {
  const { verb, rest } = partsOf(move);
  const cards = rest.map(pack.text).join(" ");
  if (verb === "card") return { label: t("play", { cards }), cards: rest };
  if (verb === "discard") return { label: t("discard", { cards }), cards: rest, deliberate: true };
  if (verb === "bid")
    return { label: t("bid", { bid: bidInWords(rest[0]) }), face: bidInWords(rest[0]) };
  if (verb === "call") {
    return { label: t("call", { suit: pack.suitName(rest[0]) }), face: suitBadge(pack, rest[0]) };
  }
  if (!rest.length) return { label: t("pass"), face: t("pass") };
  return { label: t.maybe(`pass_${state.direction}`) ?? t("pass"), cards: rest };
}

/** @param {Sight} sight @param {number} seat */
function tricksTag({ state }, seat) {
  const [bid, won] = [state.bids[seat], state.tricks_won[seat]];
  if (bid === null) return state.leader !== null && t("tricks", { count: won });
  return state.leader === null ? t("bid", { bid }) : t("tricks_of_bid", { won, bid });
}

/** @param {Sight} sight */
const trumps = ({ state, pack }) =>
  state.trumps && [t("trumps"), " ", suitBadge(pack, state.trumps)];

/** @type {Omit<CardGame, "emblem">} */
const TRICKS = {
  pack: PLAYING_CARDS,
  way,
  prompt({ state }) {
    if (state.phase === "play") return t(state.trick.length ? "ask_card" : "ask_lead");
    return t(state.phase === "bid" ? "ask_bid" : "ask_discard");
  },
  middle(sight) {
    const { state, pack } = sight;
    if (state.leader !== null || !state.turned) return trickOnTable(sight);
    return pile(cardOn(pack, state.turned), t("turned_up"));
  },
  facts: (sight) => [t("deal", sight.state), trumps(sight)],
  tags: (sight, seat) => [tricksTag(sight, seat)],
  tells: {
    bid: (entry) => t("did_bid", { bid: bidInWords(moveIn(entry).split(" ")[1]) }),
    call: (entry) => t("did_call", { suit: PLAYING_CARDS.suitName(moveIn(entry).split(" ")[1]) }),
  },
  // A card and a trick lie on the table for all to see, and a bid is among the seat's tags.
  speaks: ({ type, data }) => type === "picked_up" || /^(pass|call|discard)/.test(data.move ?? ""),
  reckoning(sight) {
    const { sheet } = sight.state;
    const row = sheet.at(-1);
    if (!row) return null;
    /** @type {[string, number[]][]} */
    const bids = row.bids[0] === null ? [] : [[t("bids"), row.bids]];
    return [
      h("h3", {}, t("deal", { deal: sheet.length })),
      scoresOf(sight, row.points, ...bids, [t("tricks_won"), row.tricks_won]),
      !sight.state.tricks.length && finalTrick(lastTrick(sight)),
    ];
  },
  records: (sight) => [
    [t("last_trick"), lastTrick(sight)],
    [t("score_sheet"), scoreSheet(sight)],
  ],
};

export const hearts = tableOf({
  ...TRICKS,
  emblem: ["2H", "TH", "QS", "KH", "AH"],
  prompt: (sight, ways) =>
    t.maybe(`ask_${sight.state.phase}_${sight.state.direction}`) ?? TRICKS.prompt(sight, ways),
  facts: ({ state }) => [t("deal", state), t.maybe(`passing_${state.direction}`)],
  tags: (sight, seat) => [
    tricksTag(sight, seat),
    sight.state.taken[seat] > 0 && t("points_taken", { count: sight.state.taken[seat] }),
  ],
  cover: ({ passed, received }, seen) => ({
    passed: onlyFor(passed, seen),
    received: onlyFor(received, seen),
  }),
});

export const spades = tableOf({
  ...TRICKS,
  emblem: ["9S", "JS", "QS", "KS", "AS"],
  inPairs: true,
  tags: (sight, seat) => [
    sight.state.bids[seat] === 0
      ? t("nil_with", { won: sight.state.tricks_won[seat] })
      : tricksTag(sight, seat),
    sight.state.bags[seat] > 0 && t("bags", { count: sight.state.bags[seat] }),
  ],
});

/** @param {Sight} sight */
const isTurnedDown = ({ state }) => state.passes >= state.scores.length;

export const euchre = tableOf({
  ...TRICKS,
  emblem: ["9D", "KD", "AD", "JH", "JD"],
  inPairs: true,
  prompt(sight, ways) {
    if (sight.state.phase !== "bid") return TRICKS.prompt(sight, ways);
    return t(isTurnedDown(sight) ? "ask_other_suit" : "ask_turned_suit");
  },
  middle(sight) {
    const { state, pack } = sight;
    if (state.leader !== null || !isTurnedDown(sight)) return TRICKS.middle(sight);
    return pile(cardOn(pack, FACE_DOWN), t("turned_down", { card: pack.text(state.turned) }));
  },
  tags: (sight, seat) => [sight.state.maker === seat && t("maker"), tricksTag(sight, seat)],
  cover: ({ dealer, discard }, seen) => ({ discard: seen.includes(dealer) ? discard : null }),
});

export const ohHell = tableOf({
  ...TRICKS,
  emblem: ["?", "3C", "7D", "AC"],
  facts(sight) {
    const { state, settings } = sight;
    const bid = state.bids.reduce(
      (/** @type {number} */ sum, /** @type {number | null} */ own) => sum + (own ?? 0),
      0,
    );
    const tricks = Math.max(...state.hand_sizes) + state.tricks.length;
    return [
      t("deal_of", { deal: state.deal, of: settings.length }),
      trumps(sight),
      t("bid_so_far", { bid, tricks }),
    ];
  },
});
