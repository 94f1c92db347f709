/** Hex: a rhombus, whose sides have the colours that must join them. */

import { svg } from "../../core/dom.js";
import { coordinates, ruling, slab, through, tile } from "../grid/ground.js";
import { tableOf } from "../grid/table.js";
import { LINES, lines } from "./lines.js";

/** @param {import("../grid/family.js").View} view */
function ground({ layout }) {
  const [near, far] = [-0.78, layout.grid.rows - 0.22];
  const corners = [
    layout.place(near + 0.36, near + 0.36),
    layout.place(near, far),
    layout.place(far - 0.36, far - 0.36),
    layout.place(far, near),
  ];
  const along = (/** @type {number} */ side) => {
    const [first, last] = [-0.42, layout.grid.rows - 0.58];
    const edge = side === 0 || side === 3 ? near : far;
    const ends = [first, last].map((at) =>
      side % 2 ? layout.place(at, edge) : layout.place(edge, at),
    );
    if (side > 1) ends.reverse();
    const d = `${through([{ x: 0, y: 0 }, corners[side], ...ends, corners[(side + 1) % 4]])}z`;
    return svg("path", { class: ["stone", side % 2 ? "white" : "black"], d });
  };
  return [
    slab(layout),
    [0, 1, 2, 3].map(along),
    layout.all.map((cell) => tile(layout, cell, { class: "slab" })),
    ruling(layout),
    coordinates(layout, 0.3),
  ];
}

/** @type {import("../board.js").BoardModule} */
export const hex = { ...lines, createBoard: tableOf({ ...LINES, name: "hex", ground }) };
