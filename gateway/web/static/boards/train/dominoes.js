/** Dominoes up to the double 15. Each number has a pattern and a colour of its own. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/train.js";
import { preferences } from "./settings.js";

/** The side of half a tile, in a drawing's units. */
export const HALF = 40;

/** @param {number[]} xs @param {number[]} ys */
const lattice = (xs, ys) => xs.flatMap((x) => ys.map((y) => [x, y]));

const [THREE, FOUR] = [
  [-11, 0, 11],
  [-12.6, -4.2, 4.2, 12.6],
];
const CENTRE = lattice([0], [0]);
const SLANT = [-11, 11].map((x) => [x, -x]);
const CORNERS = lattice([-11, 11], [-11, 11]);
const SIX = lattice(THREE, [-11, 11]);
const EIGHT = [...SIX, ...lattice([-11, 11], [0])];
const RAILS = lattice(FOUR, [-11, 11]);
const RING = [...lattice(FOUR, [-12.6, 12.6]), ...lattice([-12.6, 12.6], [-4.2, 4.2])];

/** By number: its pips about the middle of a half, and their colour. @type {[number[][], string][]} */
const NUMBERS = [
  [[], "#6b665c"],
  [CENTRE, "#0b7fb0"],
  [SLANT, "#2e8b2e"],
  [[...SLANT, ...CENTRE], "#d42a2a"],
  [CORNERS, "#8a5220"],
  [[...CORNERS, ...CENTRE], "#1f3fb5"],
  [SIX, "#a87b00"],
  [[...SIX, ...CENTRE], "#9a35c0"],
  [EIGHT, "#08776a"],
  [[...EIGHT, ...CENTRE], "#3c2a78"],
  [[...RAILS, ...lattice([-12.6, 12.6], [0])], "#dc5a00"],
  [[...RAILS, ...lattice([-10, 0, 10], [0])], "#8c1232"],
  [lattice(FOUR, THREE), "#23272b"],
  [[...RING, ...CENTRE], "#5c7a00"],
  [[...RING, [-4.2, 4.2], [4.2, -4.2]], "#1668d9"],
  [[...RING, [-4.2, 4.2], [4.2, 4.2], [0, -4.2]], "#d01c86"],
];

/** @param {number} number */
export const colourOf = (number) => NUMBERS[number][1];

/** @param {string} tile Such as `12-5`. */
export const endsOf = (tile) => tile.split("-").map(Number);

/** @param {number[]} ends */
export const tileName = ([one, other]) =>
  one === other ? t("double", { number: one }) : `${one}–${other}`;

/** @param {number} number @param {number} x @param {number} y @param {boolean} upright */
function half(number, x, y, upright) {
  const [pips, colour] = NUMBERS[number];
  if (preferences.value.numerals) return svg("text", { x, y, fill: colour }, number || "");
  // A stroke of no length with round caps is a dot, so all the pips are one element.
  const dots = pips.map(([a, b]) => (upright ? `M${x + b} ${y + a}h0` : `M${x + a} ${y + b}h0`));
  const width = number > 9 ? 6.8 : 8.2;
  return svg("path", { class: "pips", d: dots.join(""), stroke: colour, "stroke-width": width });
}

/** @param {boolean} upright */
const sizeOf = (upright) => (upright ? [HALF, 2 * HALF] : [2 * HALF, HALF]);

/** A tile with its corner at the origin. @param {number[] | null} ends Null is face down. @param {boolean} upright */
export function bone(ends, upright) {
  const [width, height] = sizeOf(upright);
  const middle = HALF / 2;
  return svg(
    "g",
    { class: ["bone", !ends && "down"] },
    svg("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 5 }),
    ends && [
      svg("path", { class: "bar", d: upright ? `M4 ${HALF}H36` : `M${HALF} 4V36` }),
      half(ends[0], middle, middle, upright),
      half(ends[1], width - middle, height - middle, upright),
    ],
  );
}

/** @param {number[] | null} ends @param {boolean} upright @param {import("../../core/dom.js").Props} [props] */
export function domino(ends, upright, props = {}) {
  return svg(
    "svg",
    {
      viewBox: `0 0 ${sizeOf(upright).join(" ")}`,
      ...(ends ? { role: "img", "aria-label": tileName(ends) } : { "aria-hidden": true }),
      ...props,
      class: ["domino", upright && "upright", props.class].flat(),
    },
    bone(ends, upright),
  );
}
