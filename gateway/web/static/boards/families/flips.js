/** Discs on felt. */

import { svg } from "../../core/dom.js";
import { ruledSlab } from "../grid/ground.js";
import { lookSettings } from "../grid/looks.js";
import { places, sampleWith } from "../grid/samples.js";
import { sides, stone } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";

/** A disc is flat, and shows its other colour at the rim. @param {string} kind */
function art(kind) {
  if (kind === "rocks") return stone(kind);
  return [
    svg("circle", { class: "shadow", cy: 6, r: 42 }),
    svg("circle", { class: ["stone rim", kind === "black" ? "white" : "black"], cy: 2, r: 41 }),
    svg("circle", { class: ["stone", kind], cy: -1, r: 41 }),
    svg("circle", { class: "shine", cy: -1, r: 41, opacity: 0.45 }),
  ];
}

/** @type {import("../board.js").BoardModule} */
export const flips = {
  createBoard: tableOf({
    name: "flips",
    ground: ruledSlab,
    art,
    flips: true,
    numbered: true,
    hinted: () => true,
  }),
  side: sides((state, colour) => state.discs[colour]),
  settings: lookSettings("felt", "coordinates", "numbers", "destinations"),
  // This fills the centre where it starts empty.
  sample: sampleWith({ black: places("0,1 1,0"), white: places("0,0 1,1") }),
};
