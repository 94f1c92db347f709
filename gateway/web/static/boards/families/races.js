/** Halma and the star. Each camp is tinted with the colour that races to it. */

import { svg } from "../../core/dom.js";
import { coordinates, dot, ruling, slab, through, tile } from "../grid/ground.js";
import { pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { shift, sides, stone } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";

/** @import { Scene } from "../board.js" */
/** @import { View } from "../grid/family.js" */

/** @param {View} view */
function ground({ layout, state }) {
  const star = layout.grid.shape === "star";
  /** @type {[string, string[]][]} */
  const targets = Object.entries(state.targets);
  const camps = targets.map(([colour, points]) => {
    const cells = points.map((point) => tile(layout, layout.cell(point), {}));
    return svg("g", { class: ["camp", colour] }, cells);
  });
  if (!star) return [slab(layout), camps, ruling(layout), coordinates(layout)];
  const links = layout.all.flatMap((cell) => {
    const { row, column } = cell;
    const near = [
      layout.at(row, column + 1),
      layout.at(row + 1, column),
      layout.at(row + 1, column - 1),
    ];
    return near.flatMap((other) => (other ? through([cell, other]) : []));
  });
  return [
    slab(layout),
    camps,
    svg("path", { class: "rule faint", d: links.join("") }),
    layout.all.map((cell) => [dot(cell, 22, "slab"), dot(cell, 22, "socket")]),
    coordinates(layout),
  ];
}

/** Everybody races up the screen. @param {Scene} scene */
function turned({ state, you, flipped }) {
  /** @type {string[]} */
  const target = state.targets[state.colours[you[0] ?? 0]] ?? [];
  return target.some((point) => Number(point.slice(1)) < state.grid.rows / 2) !== flipped;
}

/** @type {import("../board.js").BoardModule} */
export const races = {
  createBoard: tableOf({
    name: "races",
    ground,
    turned,
    art: (kind) => svg("g", { transform: "scale(.88)" }, stone(kind)),
    carried: () => true,
    ahead(pieces, move) {
      const [from, to] = pointsIn(move);
      if (to) shift(pieces, from, to);
    },
  }),
  side: sides(),
  settings: lookSettings("surface", "stones", "coordinates", "destinations"),
};
