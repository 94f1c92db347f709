/** Reads Mexican Train's moves, and puts them into words. */

import { moveIn } from "../../match/plies.js";
import { t } from "../../phrases/train.js";
import { linesOf, readOut, wordsFor } from "../card-table/telling.js";
import { endsOf, tileName } from "./dominoes.js";

/** @import { Entry, Match } from "../../core/types.js" */
/** @import { CardGame } from "../card-table/game.js" */

/** A train goes by its seat, and the public one by null. @typedef {{move: string, tile: string, train: number | null}} Lay */
/** @typedef {{seat: number, move: string}} Deed */

/** @param {string} move @returns {Lay | null} */
export function layIn(move) {
  const [verb, tile, , train] = move.split(" ");
  return verb === "lay" ? { move, tile, train: train === "public" ? null : Number(train) } : null;
}

/** The state as far as a lay's notation tells it. @param {any} state @param {number} seat @param {Lay} lay */
export function ahead(state, seat, { tile, train }) {
  const [one, other] = endsOf(tile);
  const place = train ?? state.trains.length - 1;
  const { end: near, tiles } = state.trains[place];
  const end = one + other - near;
  const longer = { ...state.trains[place], end, tiles: [...tiles, [near, end]] };
  const hand = state.hands[seat].filter((/** @type {string} */ held) => held !== tile);
  return {
    ...state,
    trains: state.trains.with(place, longer),
    hands: state.hands.with(seat, hand),
  };
}

/** Each seat's latest turn, which may be several moves. @param {Deed[]} recent */
export function latestTurns(recent) {
  /** @type {Map<number, string[]>} */
  const turns = new Map();
  for (const [place, { seat, move }] of recent.entries()) {
    const earlier = recent[place - 1]?.seat === seat ? turns.get(seat) : [];
    turns.set(seat, [...(earlier ?? []), move]);
  }
  return turns;
}

/** A turn in the few words that fit under a name. @param {string[]} moves */
export function inBrief(moves) {
  const tiles = moves.flatMap((move) => layIn(move)?.tile.replace("-", "–") ?? []);
  const words = [
    moves.includes("draw") && t("drew"),
    tiles.length > 0 && t("laid", { tiles: tiles.join(" ") }),
    moves.includes("pass") && t("passed"),
  ];
  return words.filter(Boolean).join(t("comma"));
}

/** @type {CardGame["tells"]} */
const tells = {
  lay(entry, { cards, name }) {
    const { tile, train } = /** @type {Lay} */ (layIn(moveIn(entry)));
    if (train === null) return t("lays_public", { tile: cards([tile]) });
    if (train === entry.event.seat) return t("lays_own", { tile: cards([tile]) });
    return t("lays_other", { tile: cards([tile]), name: name(train) });
  },
  drawn({ opened }, { cards }) {
    const drawn = opened?.find(({ data }) => data.drawn)?.data.drawn;
    return drawn ? t("draws_seen", { tile: cards(drawn) }) : t("draws");
  },
  dealt: ({ event }) => t("round", { round: event.data.deal }),
  round_scored: ({ event }) => t("round_scored", { round: event.data.deal }),
};

/** @param {Match | null} match */
const wordsAt = (match) => wordsFor(match, (tile) => tileName(endsOf(tile)));

/** @param {Entry[]} entries @param {Match | null} match */
export const plies = (entries, match) => linesOf({ tells }, entries, wordsAt(match));

/** @param {Entry[]} entries @param {Match | null} match */
export const spoken = (entries, match) => readOut({ tells }, entries, wordsAt(match));
