/** Puts a card game's events into words, for the move list, the seats and screen readers. */

import { moveIn } from "../../match/plies.js";
import { seatName } from "../../match/seat-names.js";
import { t } from "../../phrases/card-table.js";

/** @import { Entry, Match } from "../../core/types.js" */
/** @import { Ply } from "../board.js" */
/** @import { CardGame, Words } from "./game.js" */

/** After these, what the seats last did is old news. */
const FRESH_STARTS = ["dealt", "trick_won"];

/** @param {string} move */
export function partsOf(move) {
  const words = move.split(" ");
  return /^[a-z]/.test(move)
    ? { verb: words[0], rest: words.slice(1) }
    : { verb: "card", rest: words };
}

/** @param {Pick<Match, "seats"> | null} match @param {(card: string) => string} card @returns {Words} */
export const wordsFor = (match, card) => ({
  name: (seat) => (match ? seatName(match, seat) : String(seat + 1)),
  cards: (cards) => cards.map(card).join(" "),
});

/** A move with no phrase, such as `draw`, is told by the event that follows it. @param {Pick<CardGame, "tells">} game @param {Entry} entry @param {Words} words */
function told({ tells = {} }, entry, words) {
  const { type, data } = entry.event;
  if (type === "move_played") {
    const { verb, rest } = partsOf(moveIn(entry));
    if (Object.hasOwn(tells, verb)) return tells[verb](entry, words);
    if (rest[0] === "?") return t.maybe(`did_${verb}_unseen`);
    return rest.length
      ? t.maybe(`did_${verb}_cards`, { cards: words.cards(rest) })
      : t.maybe(`did_${verb}`);
  }
  if (Object.hasOwn(tells, type)) return tells[type](entry, words);
  const drawn = type === "drawn" && entry.opened?.find((part) => part.data.drawn)?.data.drawn;
  if (drawn) return t("did_draw_cards", { cards: words.cards(drawn) });
  return t.maybe(`on_${type}`, { ...data, card: data.card && words.cards([data.card]) });
}

/** A line leads to the table as it stood once all that goes untold had followed. @param {Pick<CardGame, "tells">} game @param {Entry[]} entries @param {Words} words */
export function linesOf(game, entries, words) {
  /** @type {Ply[]} */
  const lines = [];
  /** @type {Ply | null} */
  let open = null;
  for (const entry of entries) {
    const { version, seat } = entry.event;
    const text = told(game, entry, words);
    if (text) {
      open = { version, seat, text };
      lines.push(open);
    } else if (open) open.version = version;
    if (entry.sig) open = null;
  }
  return lines;
}

/** The same lines, for a screen reader. @param {Pick<CardGame, "tells">} game @param {Entry[]} entries @param {Words} words */
export const readOut = (game, entries, words) =>
  linesOf(game, entries, words)
    .map(({ seat, text }) =>
      seat === null ? text : t("deed", { name: words.name(seat), deed: text }),
    )
    .join(". ");

/** The last event of each command is the one that is signed. @param {Entry[]} entries */
export const latestCommand = (entries) =>
  entries.slice(entries.findLastIndex(({ sig }, place) => sig && place < entries.length - 1) + 1);

/** By seat, what it last did. @param {CardGame} game @param {Entry[]} entries @param {Words} words */
export function deedsOf(game, entries, words) {
  const before = entries.length - latestCommand(entries).length;
  const from = entries.findLastIndex(
    ({ event: { type } }, place) =>
      FRESH_STARTS.includes(type) && (place < before || type === "dealt"),
  );
  /** @type {Map<number, string[]>} */
  const deeds = new Map();
  const heard = new Set();
  for (const entry of entries.slice(from + 1)) {
    const { seat } = entry.event;
    const text = seat !== null && told(game, entry, words);
    if (seat !== null && text) {
      if (!heard.has(seat)) deeds.set(seat, []);
      heard.add(seat);
      if (game.speaks?.(entry.event) ?? true) deeds.get(seat)?.push(text);
    }
    if (entry.sig) heard.clear();
  }
  return deeds;
}
