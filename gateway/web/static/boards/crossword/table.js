/** Draws the table. One unit is a square, and a square's numbers are those of its middle. */

import { randomId } from "../../core/bytes.js";
import { fill, svg } from "../../core/dom.js";
import { capital } from "../words/spelling.js";
import { bounds, DIRECTIONS, stepped, within, written } from "./squares.js";

/** @import { Block, Direction, Square } from "./squares.js" */
/** @import { Tile } from "./steps.js" */

/** @typedef {Square & {direction: Direction, letters: string, word?: string}} Line */

/**
 * @typedef {object} Marks
 * @property {Line[]} [notWords]
 * @property {Square[]} [loose]
 * @property {Block | null} [held]
 * @property {Square & {direction: Direction | null, text: string}} [cursor]
 */

/** Some browsers round a font that is under a pixel high, so letters are drawn large and shrunk. */
const TYPE = 100;
const REACH = 1100;

export function table() {
  const id = `squares-${randomId()}`;
  const [tiles, marks, landing] = [svg("g"), svg("g"), svg("g")];
  const ground = { x: -REACH, y: -REACH, width: 2 * REACH, height: 2 * REACH };
  const lens = svg(
    "g",
    { class: "lens" },
    svg("rect", { ...ground, fill: `url(#${id})` }),
    tiles,
    marks,
    landing,
  );
  const square = { id, x: -0.5, y: -0.5, width: 1, height: 1, patternUnits: "userSpaceOnUse" };
  const pattern = svg("pattern", square, svg("path", { class: "rule", d: "M0 0h1v1H0z" }));
  return {
    element: svg("svg", { "aria-hidden": true }, pattern, lens),
    /** @param {import("./camera.js").Camera} camera @param {boolean} glide */
    aim(camera, glide) {
      lens.classList.toggle("glides", glide);
      lens.style.transform = camera.transform;
      lens.style.setProperty("--upright", `${-90 * camera.quarters}deg`);
    },
    /** @param {Tile[]} laid @param {Marks} marked */
    show(laid, { notWords = [], loose = [], held, cursor }) {
      const apart = new Set(loose.map(written));
      const kinds = (/** @type {Tile} */ one) => [
        apart.has(written(one)) && "loose",
        held && within(held, one) && "held",
      ];
      fill(
        tiles,
        laid.map((one) => tile(one, kinds(one))),
      );
      fill(marks, notWords.map(ring), held && frame(held, "holding"), cursor && caret(cursor));
    },
    /** Where the tiles that are being dragged would land. @param {Tile[]} dragged */
    preview: (dragged) =>
      fill(
        landing,
        dragged.map((one) => tile(one, ["held", "landing"])),
      ),
  };
}

/** @param {Square} square @param {import("../../core/dom.js").Props} props @param {...import("../../core/dom.js").Child} parts */
const at = ({ x, y }, props, ...parts) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${1 / TYPE})`, ...props }, parts);

/** @param {Tile} one @param {unknown[]} kinds */
const tile = (one, kinds) =>
  at(
    one,
    { class: ["letter-tile", one.wild && "wild", ...kinds], "data-square": written(one) },
    svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 12 }),
    one.wild && svg("circle", { r: 39 }),
    svg("text", {}, capital(one.letter)),
  );

/** @param {Block} block @param {string} kind */
function frame(block, kind) {
  const [from, to] = bounds(block);
  const size = { width: to.x - from.x + 1, height: to.y - from.y + 1 };
  return svg("rect", { class: kind, x: from.x - 0.5, y: from.y - 0.5, rx: 0.14, ...size });
}

/** @param {Direction} direction */
const angleOf = (direction) =>
  (Math.atan2(DIRECTIONS[direction].y, DIRECTIONS[direction].x) * 180) / Math.PI;

/** Round a run that is no word. @param {Line} line */
function ring(line) {
  const span = stepped({ x: 0, y: 0 }, DIRECTIONS[line.direction], [...line.letters].length - 1);
  const transform = `translate(${line.x} ${line.y}) rotate(${angleOf(line.direction)})`;
  const size = { width: Math.hypot(span.x, span.y) + 0.88, height: 0.88, rx: 0.44 };
  return svg("rect", { class: "not-a-word", transform, x: -0.44, y: -0.44, ...size });
}

/** @param {NonNullable<Marks["cursor"]>} cursor */
const caret = (cursor) =>
  at(
    cursor,
    { class: "caret" },
    svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 12 }),
    cursor.text
      ? svg("text", {}, cursor.text)
      : cursor.direction &&
          svg("path", {
            d: "M-20 0H20M4 -16L20 0L4 16",
            transform: `rotate(${angleOf(cursor.direction)})`,
          }),
  );
