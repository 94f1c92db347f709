/** Noughts and crosses, in ink. */

import { svg } from "../../core/dom.js";
import { coordinates, slab } from "../grid/ground.js";
import { pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { washes } from "../grid/marks.js";
import { places, sampleWith } from "../grid/samples.js";
import { tableOf } from "../grid/table.js";
import { colourChoice, LINES } from "./lines.js";

/** @import { BoardModule } from "../board.js" */
/** @import { Family } from "../grid/family.js" */

const HASH = "M-50-144v288M50-144v288M-144-50h288M-144 50h288";

const describe = (/** @type {string} */ colour) => (colour === "black" ? "X" : "O");

const art = (/** @type {string} */ colour) =>
  colour === "black"
    ? svg("path", { class: "ink ex", d: "M-24-24 24 24M24-24-24 24" })
    : svg("circle", { class: "ink nought", r: 27 });

/** @type {Family} */
const NOUGHTS = {
  ...LINES,
  name: "noughts",
  numbered: false,
  ground: ({ layout }) => [
    slab(layout),
    svg("path", { class: "hash", d: HASH }),
    coordinates(layout),
  ],
  art,
  describe,
  choice: colourChoice(art, describe),
  // A ring would read as a nought, so cells are washed instead.
  touched: () => [],
  under: ({ state, layout }) =>
    washes(
      layout,
      state.decisive.length ? state.decisive : pointsIn(state.last_move ?? ""),
      "last",
    ),
};

/** Neither seat owns a mark. @type {BoardModule} */
export const wild = {
  createBoard: tableOf(NOUGHTS),
  settings: lookSettings("surface", "coordinates"),
  sample: sampleWith({ black: places("0,0 -1,1"), white: places("1,-1 -1,-1") }),
};

/** @type {BoardModule} */
export const ticTacToe = {
  ...wild,
  side: ({ state }, seat) => ({ name: describe(state.colours[seat]) }),
};

/** Both seats lay crosses. @type {BoardModule} */
export const notakto = {
  ...wild,
  createBoard: tableOf({ ...NOUGHTS, ahead: (pieces, move) => pieces.set(move, "black") }),
  sample: sampleWith({ black: places("0,0 -1,1 0,-1") }),
};
