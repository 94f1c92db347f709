import { t } from "../phrases/match.js";

/** @import { Ply } from "../boards/board.js" */

/** Stands for a move that only some may read. */
const SEALED = "?";

/**
 * The move list of a game whose moves read well as they are recorded.
 * @param {import("../core/types.js").Entry[]} entries
 * @returns {Ply[]}
 */
export function plainPlies(entries) {
  return entries.flatMap(({ event: { version, type, seat, data }, opened }) => {
    if (data.move === SEALED) {
      const own = opened?.find((part) => part.data.command)?.data.command;
      return [{ version, seat, text: own?.move ?? "…" }];
    }
    if (typeof data.move === "string") return [{ version, seat, text: data.move || "–" }];
    if (type === "turn_passed") return [{ version, seat, text: t("passed") }];
    const note = t.maybe(`note_${type}`, data);
    return note ? /** @type {Ply[]} */ ([{ version, seat: null, text: note }]) : [];
  });
}
