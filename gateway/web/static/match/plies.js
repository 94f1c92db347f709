import { isPassedRound, sealedAgain } from "../boards/passing.js";
import { t } from "../phrases/match.js";
import { seatName, sideNames } from "./seat-names.js";

/** @import { BoardModule, Ply } from "../boards/board.js" */
/** @import { Entry, Match } from "../core/types.js" */

/** Stands for a move that only some may read. */
const SEALED = "?";
/** More columns than this do not fit beside a board. */
const MOST_COLUMNS = 4;

/** Everybody at a shared device can read the list, so it opens nothing until the end. @param {BoardModule} module @param {Entry[]} entries @param {Match} match */
export function pliesOf(module, entries, match) {
  const shared = !match.outcome && isPassedRound(match);
  return (module.plies ?? plainPlies)(shared ? sealedAgain(entries) : entries, match);
}

/** How many columns the list has, or else the names that head its lines. @param {BoardModule} module @param {Match} match */
export function headsOf(module, match) {
  const { seats } = match;
  if (seats.length <= MOST_COLUMNS && !module.drawsSeats && !module.hasLongTurns)
    return seats.length;
  return seats.map((_, seat) => seatName(match, seat, sideNames(module, match)));
}

/** A move at a table in full, if the reader may know it, and otherwise its verb and `?`. @param {Entry} entry @returns {string} */
export const moveIn = ({ event, opened }) =>
  opened?.find((part) => part.data.move)?.data.move ?? event.data.move;

/**
 * The move list of a game whose moves read well as they are recorded.
 * @param {Entry[]} entries
 * @returns {Ply[]}
 */
export function plainPlies(entries) {
  return entries.flatMap((entry) => {
    const { event, opened } = entry;
    const { version, type, seat, data } = event;
    if (data.move === SEALED) {
      const own = opened?.find((part) => part.data.command)?.data.command;
      return [{ version, seat, text: own?.move ?? "…" }];
    }
    if (typeof data.move === "string") {
      return [{ version, seat, text: moveIn(entry).replace(/ \?$/, " …") || "–" }];
    }
    if (type === "seat_retired") return [{ version, seat, text: t("gave_up") }];
    if (type === "turn_passed") return [{ version, seat, text: t("passed") }];
    const note = t.maybe(`note_${type}`, data);
    return note ? /** @type {Ply[]} */ ([{ version, seat: null, text: note }]) : [];
  });
}
