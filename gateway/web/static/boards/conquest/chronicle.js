/** The move list, and the pace at which the moves of others are shown. */

import { placeName, t } from "../../phrases/conquest.js";
import { battleInWords } from "./reports.js";

/** @import { Entry, Json } from "../../core/types.js" */
/** @import { Ply } from "../board.js" */

/** A battle has dice to be read. @param {Entry[]} fresh */
export const lingerMs = (fresh) =>
  fresh.some(({ event }) => event.type === "battle_fought") ? 650 : 250;

/** @param {Entry[]} entries @returns {Ply[]} */
export function plies(entries) {
  /** @type {Ply[]} */
  const lines = [];
  let round = 0;
  for (const { event } of entries) {
    const { version, type, seat, data } = event;
    const text = seat !== null && inWords(type, data);
    if (type === "turn_began" && data.round > round) {
      round = data.round;
      lines.push({ version, seat: null, text: t("round_number", { round }) });
    } else if (text) {
      lines.push({ version, seat, text });
    } else if (type === "territory_taken") {
      // It shares the battle's line, so that no step shows land with no army on it.
      lines.push({ version, seat, text: t("taken", { line: lines.pop()?.text ?? "" }) });
    }
  }
  return lines;
}

/** @param {string} type @param {Json} data */
function inWords(type, data) {
  if (type === "battle_fought") return battleInWords(data);
  if (type === "set_cashed") return t("cashed", { count: data.armies });
  if (type === "seat_conquered") return t("conquered");
  if (type === "seat_retired") return t("retired");
  if (type !== "move_played") return null;
  const [verb, ...words] = data.move.split(" ");
  const count = Number(words.pop());
  const [source, target] = words.map(placeName);
  if (verb === "place") return `${source} +${count}`;
  if (verb === "occupy") return t("occupied", { count });
  if (verb === "fortify") return t("fortified", { source, target, count });
  return verb === "end" ? t("ended") : null;
}
