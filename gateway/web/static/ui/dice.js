/** Dice of any number of sides, as they lie after a throw. */

import { svg, useStyles } from "../core/dom.js";

await useStyles("./dice.css", import.meta.url);

/** By face: the pips, as places in a square of nine. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

const TEN = "M30 2L58 27L53 40L30 58L7 40L2 27z";
/** The outline of each well-known die. Any other is a rounded square. @type {Record<number, string>} */
const SHAPES = {
  4: "M30 2L58 53H2z",
  8: "M30 2L58 30L30 58L2 30z",
  10: TEN,
  12: "M30 2L58 23L47 56H13L2 23z",
  20: "M30 2L55 16V44L30 58L5 44V16z",
  100: "M2 30a28 28 0 1 0 56 0a28 28 0 1 0-56 0",
};

/** @param {number | null} face Null for one that has not been thrown. @param {number} sides */
export function die(face, sides) {
  const body = SHAPES[sides]
    ? svg("path", { class: "body", d: SHAPES[sides] })
    : svg("rect", { class: "body", x: 3, y: 3, width: 54, height: 54, rx: 11 });
  const props = face === null ? { "aria-hidden": true } : { role: "img", "aria-label": face };
  return svg(
    "svg",
    { class: ["any-die", face === null && "unthrown"], viewBox: "0 0 60 60", ...props },
    body,
    face !== null && (sides === 6 ? pips(face) : numeral(face, sides)),
  );
}

/** In a square of 60. @param {number} face */
export const pips = (face) =>
  [...PIPS[face - 1]]
    .map(Number)
    .map((n) => svg("circle", { cx: 16 + 14 * (n % 3), cy: 16 + 14 * Math.floor(n / 3), r: 5.2 }));

/** @param {number} face @param {number} sides */
function numeral(face, sides) {
  const size = [26, 24, 21, 17][String(face).length - 1];
  return svg("text", { x: 30, y: (sides === 4 ? 37 : 30) + size * 0.36, "font-size": size }, face);
}
