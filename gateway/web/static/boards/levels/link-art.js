/** Draws Number Link: the floor once, and the lines over it as they change. */

import { svg } from "../../core/dom.js";
import { HEX_RADIUS } from "./link-ground.js";
import { cellName, seam, wall } from "./stage.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Ground } from "./link-ground.js" */

/** A pair's number is written on its ends too, so nothing rests on telling these apart. */
const COLOURS = `#e5484d #3e7bfa #30a46c #f5c518 #f2801e #a35ce0 #22c3d6 #f06bb8
  #9ccc2e #a9713f #0f9488 #8d99ae #b5305f #a9b8ff #ffb49a #7a8a1e`.split(/\s+/);
/** The pairs whose colours are too pale for white figures. */
const PALE = [3, 6, 8, 13, 14];
const [TIP, FLANK] = [HEX_RADIUS, HEX_RADIUS / 2];
const HEXAGON = `M0 ${-TIP}L.5 ${-FLANK}V${FLANK}L0 ${TIP}L-.5 ${FLANK}V${-FLANK}z`;

/** @param {number} pair */
const inked = (pair) => ({
  color: COLOURS[pair],
  "--ink": PALE.includes(pair) ? "#1c1610" : "#fff",
});

/** @param {Ground} ground @param {number} cell */
function shifted(ground, cell) {
  const { x, y } = ground.centre(cell);
  return `translate(${x} ${y})`;
}

/** @param {Ground} ground @param {number} cell @param {Json} props */
export const outline = (ground, cell, props) =>
  svg("path", {
    d: ground.hexagon ? HEXAGON : "M-.5-.5h1v1h-1z",
    transform: shifted(ground, cell),
    ...props,
  });

/** @param {Ground} ground @param {Json} state */
export const floor = (ground, { blocked = [] }) => [
  ground.wrap && seam(ground.size, ground.size),
  ground.cells.map((cell) =>
    outline(ground, cell, {
      class: ["floor", blocked.includes(cell) && "blocked"],
      "data-cell": cellName(cell, ground.size),
    }),
  ),
];

/** @param {Ground} ground @param {Json} state @param {number[][]} lines */
export function play(
  ground,
  { ends = [], bridges = [], waypoints = [], walls = [], told = {} },
  lines,
) {
  const tints = lines.map((line, pair) =>
    line.map((cell) => outline(ground, cell, { class: "tint", style: inked(pair) })),
  );
  const strokes = lines.map((line, pair) =>
    svg("path", { class: "line", d: route(ground, line), style: inked(pair) }),
  );
  const bridge = (/** @type {number} */ cell) => {
    const over = lines.findIndex((line) => Math.abs(line[line.indexOf(cell) - 1] - cell) === 1);
    const sides = lines[over]?.filter((one) => Math.abs(one - cell) === 1) ?? [];
    const d = sides.map((side) => `M0 0h${(side - cell) / 2}`).join("");
    return svg(
      "g",
      { transform: shifted(ground, cell) },
      svg("path", { class: "deck", d: "M-.42-.27h.84v.54h-.84z" }),
      svg("path", { class: "rails", d: "M-.46-.36l.09.09h.74l.09-.09M-.46.36l.09-.09h.74l.09.09" }),
      over >= 0 && svg("path", { class: "line", d, style: inked(over) }),
    );
  };
  /** @param {string} kind @param {number} cell @param {number} pair */
  const badge = (kind, cell, pair) =>
    svg(
      "g",
      {
        class: [kind, told.unjoined?.includes(pair) && "unjoined"],
        transform: shifted(ground, cell),
        style: inked(pair),
      },
      kind === "end" ? svg("circle", { r: 0.37 }) : svg("path", { d: "M0-.36L.36 0 0 .36-.36 0z" }),
      // Browsers round the size of text that is less than a pixel high before it is scaled.
      svg("text", { transform: "scale(.02)" }, pair + 1),
    );
  return [
    tints,
    told.lost?.map((/** @type {number} */ cell) => outline(ground, cell, { class: "scorched" })),
    strokes,
    bridges.map(bridge),
    walls.map((/** @type {number[]} */ cells) =>
      ground.hexagon ? hexagonWall(ground, cells) : wall(cells, ground.size, ground.size),
    ),
    waypoints.map((/** @type {number[]} */ [cell, pair]) => badge("waypoint", cell, pair)),
    ends.map((/** @type {number[]} */ both, /** @type {number} */ pair) =>
      both.map((cell) => badge("end", cell, pair)),
    ),
  ];
}

/** A step over the edge leaves by one side and comes in by the other. @param {Ground} ground @param {number[]} line */
function route(ground, line) {
  const parts = line.map((cell, n) => {
    const { x, y } = ground.centre(cell);
    if (!n) return `M${x} ${y}`;
    if (ground.distance(line[n - 1], { x, y }) < 1.01) return `L${x} ${y}`;
    const way = ground.offset(line[n - 1], cell);
    const [right, down] = [way.x * 0.72, way.y * 0.72];
    return `l${right} ${down}M${x - right} ${y - down}L${x} ${y}`;
  });
  return parts.join("");
}

/** @param {Ground} ground @param {number[]} cells */
function hexagonWall(ground, [one, other]) {
  const [{ x, y }, way] = [ground.centre(one), ground.offset(one, other)];
  const [right, down] = [-way.y * HEX_RADIUS, way.x * HEX_RADIUS];
  const from = `${x + (way.x - right) / 2} ${y + (way.y - down) / 2}`;
  return svg("path", { class: "wall", d: `M${from}l${right} ${down}` });
}
