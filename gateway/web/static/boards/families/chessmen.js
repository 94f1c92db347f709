/** The chess pieces, each in a box of 100: solid parts from the back to the front, and then lines. */

import { svg } from "../../core/dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0 ${r} ${r} 0 10${-2 * r} 0z`;

const FOOT = "M23 88h54v-4a7 7 0 00-7-7H30a7 7 0 00-7 7z";
const BAND = "M33 68q17-5 34 0";

/** @type {Record<string, {parts: string[], lines?: string}>} */
const MEN = {
  p: {
    parts: [
      "M34 78c7-7 10-16 10-28h12c0 12 3 21 10 28z",
      ball(50, 33, 12),
      "M39 44h22a3.5 3.5 0 010 7H39a3.5 3.5 0 010-7z",
      "M27 88h46v-4a7 7 0 00-7-7H34a7 7 0 00-7 7z",
    ],
  },
  r: {
    parts: ["M31 78l5-38h28l5 38z", "M27 16h11v8h7v-8h10v8h7v-8h11v17l-8 8H35l-8-8z", FOOT],
    lines: "M33 33h34M37 69h26",
  },
  n: {
    parts: [
      "M31 78c0-13 10-18 15-27l1-6c-4 5-9 5-13 8-2 2-3 6-7 6-5 0-12-4-12-9s9-13 12-21c2-4 5-6 8-7l1-11 9 8 5-7 3 9c18 4 25 24 21 57z",
      FOOT,
    ],
    lines: `${ball(35, 33, 1.3)}M21 50l1-1M56 29c9 6 13 21 11 41`,
  },
  b: {
    parts: [
      "M32 78c6-4 9-8 9-13h18c0 5 3 9 9 13z",
      "M50 19c11 8 18 17 18 27 0 6-3 11-7 14H39c-4-3-7-8-7-14 0-10 7-19 18-27z",
      ball(50, 15, 5),
      "M37 59h26a3.5 3.5 0 010 7H37a3.5 3.5 0 010-7z",
      FOOT,
    ],
    lines: "M57 33l-9 14",
  },
  q: {
    parts: [
      "M30 78l2-10-16-37 18 20-2-30 13 26 5-31 5 31 13-26-2 30 18-20-16 37 2 10z",
      [ball(15, 29, 5), ball(32, 19, 5), ball(50, 14, 5), ball(68, 19, 5), ball(85, 29, 5)].join(
        "",
      ),
      FOOT,
    ],
    lines: BAND,
  },
  k: {
    parts: [
      "M46.5 6h7v6h6v7h-6v12h-7V19h-6v-7h6z",
      "M30 78l2-10c-9-8-17-14-17-23 0-14 23-18 35 2 12-20 35-16 35-2 0 9-8 15-17 23l2 10z",
      "M50 27c5 0 9 4 9 9 0 7-6 13-9 21-3-8-9-14-9-21 0-5 4-9 9-9z",
      FOOT,
    ],
    lines: BAND,
  },
};

/** @param {string} letter As in a FEN. */
export const colourOf = (letter) => (letter < "a" ? "white" : "black");

/** @param {string} letter */
export function chessman(letter) {
  const { parts, lines } = MEN[letter.toLowerCase()];
  return svg(
    "g",
    { class: ["chessman", colourOf(letter)], transform: "translate(-50 -49)" },
    parts.map((d) => svg("path", { d })),
    lines && svg("path", { class: "lines", d: lines }),
  );
}
