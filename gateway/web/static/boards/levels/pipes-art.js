/** One cell of Pipes, drawn about its own centre. */

import { svg } from "../../core/dom.js";

/** North, east, south and west, in the order of a piece's bits. */
const SIDES = [
  [0, -0.5],
  [0.5, 0],
  [0, 0.5],
  [-0.5, 0],
];
const DROP = "M0-.17C.05-.08.12-.02.12.05A.12.12 0 0 1-.12.05C-.12-.02-.05-.08 0-.17z";
const PADLOCK = "M-.43-.35h.17v.13h-.17zM-.395-.35v-.04a.05.05 0 0 1 .1 0v.04";

/** @param {number} piece */
export const sidesOf = (piece) => [0, 1, 2, 3].filter((side) => (piece >> side) & 1);

/** Clockwise. @param {number} piece @param {number} quarters */
export const turned = (piece, quarters) => ((piece * 17) >> (4 - (quarters & 3))) & 15;

/** @param {number} piece */
export function pipe(piece) {
  const ends = sidesOf(piece).map((side) => SIDES[side].join(" "));
  const d =
    ends.length === 2 ? `M${ends[0]}Q0 0 ${ends[1]}` : ends.map((end) => `M0 0L${end}`).join("");
  const bulb = (/** @type {string} */ name, /** @type {number} */ r) =>
    ends.length === 1 && svg("circle", { class: name, r });
  return svg(
    "g",
    { class: "pipe" },
    svg("path", { class: "casing", d }),
    bulb("bulb-casing", 0.23),
    svg("path", { class: "bore", d }),
    bulb("bulb", 0.17),
  );
}

export const pump = () => [
  svg("rect", { class: "pump", x: -0.28, y: -0.28, width: 0.56, height: 0.56, rx: 0.12 }),
  svg("path", { class: "drop", d: DROP }),
];

export const drain = () => [
  svg("circle", { class: "drain", r: 0.27 }),
  svg("path", { class: "grate", d: "M-.1-.11v.22M0-.15v.3M.1-.11v.22" }),
];

export const padlock = () => svg("path", { class: "padlock", d: PADLOCK });

/** @param {number} x @param {number} y @param {number} opening */
export function leak(x, y, opening) {
  const [right, down] = SIDES[sidesOf(opening)[0]];
  return svg("circle", {
    class: "leak",
    cx: x + 0.5 + right * 0.94,
    cy: y + 0.5 + down * 0.94,
    r: 0.085,
  });
}
