/** What the boards of the party games share. */

import { plainPlies } from "../../match/plies.js";
import { seatName } from "../../match/seat-names.js";
import { t } from "../../phrases/outcomes.js";

/** @import { Entry, Position } from "../../core/types.js" */
/** @import { Scene } from "../board.js" */

const COLOURS = [
  "light-dark(#2468b4, #6fb0f5)",
  "light-dark(#c93d2e, #f58a78)",
  "light-dark(#26803f, #74cc8a)",
  "light-dark(#a86d00, #f0c04f)",
  "light-dark(#8146b8, #c59af0)",
  "light-dark(#0b7f87, #55cfd6)",
  "light-dark(#c03383, #f590c6)",
  "light-dark(#5f666e, #b4bcc4)",
];

/** @param {number} seat */
export const seatColour = (seat) => COLOURS[seat];

/** @param {number} seat */
const numbered = (seat) => t("seat", { number: seat + 1 });

/** @param {Scene} scene @param {number} seat */
export const nameIn = ({ match }, seat) => (match ? seatName(match, seat) : numbered(seat));

/** @param {Position} position @param {number} seat */
export const side = ({ state }, seat) => ({
  name: numbered(seat),
  colour: seatColour(seat),
  score: state.scores[seat],
});

/** Each move with what it won, at the version by which it has won it. @param {Entry[]} entries */
export const plies = (entries) =>
  plainPlies(entries).map((ply) => {
    const next = entries[ply.version]?.event;
    const won = next?.type === "seeds_captured" ? next.data.seeds : next?.data.boxes?.length;
    return won ? { ...ply, version: next.version, text: `${ply.text} +${won}` } : ply;
  });
