/** Checkers by seat and place, and a play's steps drawn on them. Nothing here says what is legal. */

import { BAR, OFF } from "./geometry.js";

/** @typedef {number[][]} Checkers */
/** @typedef {{from: number, to: number}} Hop */

/** @param {import("../../core/types.js").Json} state @returns {Checkers} */
export const checkersOf = ({ board, bar, off }) =>
  [0, 1].map((seat) => [off[seat], ...board[seat], bar[seat]]);

/** @param {string} move As in `bar/22 6/off`. @returns {Hop[]} */
export function hopsOf(move) {
  return (move.match(/\S+/g) ?? []).map((step) => {
    const [from, to] = step.split("/");
    return { from: from === "bar" ? BAR : Number(from), to: to === "off" ? OFF : Number(to) };
  });
}

/** @param {Checkers} checkers @param {number} seat @param {Hop[]} hops @returns {Checkers} */
export function moved(checkers, seat, hops) {
  const after = checkers.map((side) => [...side]);
  const [own, other] = [after[seat], after[1 - seat]];
  for (const { from, to } of hops) {
    own[from] -= 1;
    own[to] += 1;
    if (to === OFF) continue;
    other[BAR] += other[BAR - to];
    other[BAR - to] = 0;
  }
  return after;
}

/** @param {number[]} side */
export const pipsOf = (side) => side.reduce((pips, count, place) => pips + count * place, 0);
