/** An upright frame. A move is a column, or a point in the game where nothing falls. */

import { svg } from "../../core/dom.js";
import { coordinates, dot, seams, slab } from "../grid/ground.js";
import { CELL } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { places, sampleWith } from "../grid/samples.js";
import { sides, stone } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";
import { animate, translation } from "../motion.js";

/** @import { Pieces, View } from "../grid/family.js" */

/** The points that a move could mean, from the top. @param {string} move @param {View} view */
const meant = (move, { layout }) =>
  layout.cells.has(move) ? [move] : [...layout.cells.keys()].filter((point) => point[0] === move);

/** @param {string} move @param {View} view @param {Pieces} pieces */
const topStone = (move, view, pieces) =>
  meant(move, view).find((point) => view.state.colours.includes(pieces.get(point)));

/** @type {import("../board.js").BoardModule} */
export const drops = {
  createBoard: tableOf({
    name: "drops",
    turned: () => false,
    ground: ({ layout }) => [
      slab(layout),
      layout.all.map((cell) => dot(cell, 43, "socket")),
      seams(layout),
      coordinates(layout),
    ],
    art: (kind) => svg("g", { transform: "scale(.9)" }, stone(kind)),
    routes: (view) =>
      view.moves.flatMap((move) => meant(move, view).map((point) => ({ move, taps: [point] }))),
    ahead(pieces, move, view) {
      const landing = meant(move, view).findLast((point) => !pieces.has(point));
      if (landing) pieces.set(landing, view.state.to_move);
    },
    touched: (move, view, pieces) => [topStone(move, view, pieces) ?? []].flat(),
    hinted: ({ moves, layout }) => layout.cells.has(moves[0]),
    flourish(move, view, nodes, pieces) {
      const point = topStone(move, view, pieces);
      if (!point || point === move) return;
      const cell = view.layout.cell(point);
      const top = { x: cell.x, y: (CELL - view.layout.height) / 2 };
      const ms = 110 * Math.sqrt(cell.row + 1);
      animate(nodes.get(point), [translation(top), translation(cell)], ms, "ease-in");
    },
  }),
  side: sides(),
  settings: lookSettings("surface", "stones", "coordinates"),
  sample: sampleWith(
    { black: places("0,0 -1,1 0,2 -2,0 0,-2"), white: places("0,1 -1,0 0,-1 -1,2 -2,1") },
    (last) => [last, last >> 1],
  ),
};
