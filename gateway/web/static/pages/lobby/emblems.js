/** The games on the front page, each with a little picture. Real boards would be too much to load. */

import { svg } from "../../core/dom.js";

/** @param {string} d @param {string} paint A class in `lobby.css`. */
const path = (d, paint) => svg("path", { d, class: paint });

/** @param {string} ground @param {...import("../../core/dom.js").Child} parts */
const emblem = (ground, ...parts) =>
  svg("svg", { viewBox: "0 0 48 48", "aria-hidden": true }, path("M0 0h48v48H0z", ground), parts);

/** Rows of `x` for dark, `o` for light, `-` for a hole and `.` for nothing. @param {string} rows */
function stones(rows, radius = 4.7) {
  /** @type {Record<string, string>} */
  const paints = { x: "dark", o: "light", "-": "shade" };
  return rows.split(" ").map((row, y) =>
    [...row].map((mark, x) => {
      const at = { cx: 6 + 12 * x, cy: 6 + 12 * y, r: radius };
      return mark in paints && svg("circle", { ...at, class: paints[mark] });
    }),
  );
}

const crossings = () =>
  path("M6 0v48M18 0v48M30 0v48M42 0v48M0 6h48M0 18h48M0 30h48M0 42h48", "rule");
const cells = () => path("M12 0v48M24 0v48M36 0v48M0 12h48M0 24h48M0 36h48", "rule");
const chequers = () => path("M12 0h12v48H12zM36 0h12v48H36zM0 12h48v12H0zM0 36h48v12H0z", "shade");

/** @type {Record<string, () => SVGElement>} */
export const EMBLEMS = {
  backgammon: () =>
    emblem(
      "wood",
      path("M0 0l6 22 6-22zM24 0l6 22 6-22zM12 48l6-22 6 22zM36 48l6-22 6 22z", "shade"),
      path("M12 0l6 22 6-22zM36 0l6 22 6-22zM0 48l6-22 6 22zM24 48l6-22 6 22z", "frame"),
      stones("o..x o... ...o .x.o", 5.4),
    ),
  chess: () =>
    emblem(
      "wood",
      path("M24 0h24v24H24zM0 24h24v24H0z", "shade"),
      path("M13 41v-4l4-3 1.5-14-4-3V8h4.5v4h2.7V8h4.6v4H29V8h4.5v9l-4 3L31 34l4 3v4z", "light"),
    ),
  go: () => emblem("wood", crossings(), stones(".xo. x.xo .xo. ..o.", 5.6)),
  gomoku: () => emblem("wood", crossings(), stones("x... ox.. .oxo ...x", 5.6)),
  reversi: () => emblem("felt", cells(), stones(".... .ox. .xxx ..o.")),
  checkers: () => emblem("wood", chequers(), stones(".x.x ..x. .o.. o.o.")),
  "drop-four": () => emblem("frame", stones("---- --o- -ox- oxxo")),
  "tic-tac-toe": () =>
    emblem(
      "wood",
      path("M16 0v48M32 0v48M0 16h48M0 32h48", "rule"),
      path("M4 4l8 8M12 4l-8 8M20 20l8 8M28 20l-8 8M40 3.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9", "ink"),
      path("M40 35.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9", "ink"),
    ),
};
