/** Go: a pass, the ko, and each side's territory once the end is near. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { ruledSlab } from "../grid/ground.js";
import { lookSettings } from "../grid/looks.js";
import { places, sampleWith } from "../grid/samples.js";
import { kindName, sides } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";
import { wordTray } from "../grid/words.js";

/** @import { View } from "../grid/family.js" */

/** @param {View} view @param {string} point @param {string[]} kind @param {number} size */
function square({ layout }, point, kind, size) {
  const { x, y } = layout.cell(point);
  return svg("rect", { class: kind, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/** @param {View} view */
function under(view) {
  const { ko, territory, passes_in_a_row } = view.state;
  const owned = (/** @type {string} */ colour) =>
    territory[colour].map((/** @type {string} */ at) => square(view, at, ["stone", colour], 34));
  return [ko && square(view, ko, ["ko"], 48), passes_in_a_row > 0 && ["black", "white"].map(owned)];
}

/** @param {View} view */
function note({ state }) {
  const komi = state.komi_half_points / 2;
  if (state.passes_in_a_row === 0) return t("prisoners", { ...state.captured, komi });
  const area = t("area", { ...state.area, komi });
  if (state.passes_in_a_row > 1) return area;
  const colour = kindName(state.to_move === "black" ? "white" : "black");
  return `${t("has_passed", { colour })} ${area}`;
}

/** @type {import("../board.js").BoardModule} */
export const go = {
  createBoard: tableOf({
    name: "go",
    ground: ruledSlab,
    numbered: true,
    under,
    tray: (view, controls) => wordTray(view, controls, note(view)),
  }),
  side: sides(),
  settings: lookSettings("surface", "stones", "coordinates", "numbers"),
  sample: sampleWith({
    black: places("-2,2 -1,1 0,1 1,2 2,1 -6,6 6,6 -4,7 -7,-4"),
    white: places("-2,0 -1,0 0,0 1,1 2,-2 -6,-6 6,-6 7,4 3,-7"),
  }),
};
