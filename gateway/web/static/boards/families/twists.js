/** Four quadrants. A move is a stone, and then one of the arrows that turn them. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { coordinates, dot, slab } from "../grid/ground.js";
import { CELL } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { skirmish } from "../grid/samples.js";
import { sides, stone } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";
import { animate, translation } from "../motion.js";

/** @import { Choice, View } from "../grid/family.js" */
/** @import { Layout } from "../grid/layout.js" */

const ARROW = "M-13 9A15 15 0 1 1 13 7M15-6 13 7 25 3";

/** @param {Layout} layout @param {number} quadrant */
function hub(layout, quadrant) {
  const half = layout.grid.rows / 2;
  const along = (/** @type {number} */ far) => far * half + (half - 1) / 2;
  return layout.place(along(quadrant >> 1), along(quadrant % 2));
}

/** @param {Layout} layout @param {string} twist Such as `3ccw`. */
function reading(layout, twist) {
  const centre = hub(layout, Number(twist[0]));
  const sense = twist.endsWith("ccw") ? -1 : 1;
  const cells = layout.all.filter(({ x, y }) => x * centre.x > 0 && y * centre.y > 0);
  return { centre, sense, cells };
}

/** Where a twist takes a point. @param {Layout} layout @param {string | undefined} twist @param {string} point */
function twisted(layout, twist, point) {
  if (!twist) return point;
  const { centre, sense, cells } = reading(layout, twist);
  const cell = layout.cell(point);
  if (!cells.includes(cell)) return point;
  const x = centre.x - sense * (cell.y - centre.y);
  const y = centre.y + sense * (cell.x - centre.x);
  return layout.under({ x, y })?.name ?? point;
}

/** A quadrant's arrows lie either side of its outer corner, between the stones. @param {string} twist @param {string[]} _ @param {View} view @returns {Choice} */
function choice(twist, _, { layout }) {
  const { centre, sense } = reading(layout, twist);
  const [right, down] = [Math.sign(centre.x), Math.sign(centre.y)];
  const scale = layout.grid.rows / 6;
  const edge = (layout.grid.rows * CELL) / 2 - 6 * scale;
  const [along, top] = [edge - CELL + 6 * scale, right * down * sense > 0];
  const place = top ? { x: right * along, y: down * edge } : { x: right * edge, y: down * along };
  const seen = /** @type {const} */ (["top_left", "top_right", "bottom_left", "bottom_right"]);
  const quadrant = t(seen[Number(down > 0) * 2 + Number(right > 0)]);
  const art = svg(
    "g",
    { transform: `scale(${sense * scale} ${scale})` },
    svg("circle", { class: "plate", r: 33 }),
    svg("path", { class: "arrow", d: ARROW, transform: "translate(-2 2)" }),
  );
  const inside = (/** @type {number} */ at) => {
    const room = layout.width / 2 - 34 * scale;
    return Math.max(-room, Math.min(room, at));
  };
  const label = t(sense > 0 ? "clockwise" : "anticlockwise", { quadrant });
  return { x: inside(place.x), y: inside(place.y), art, label };
}

/** @param {View} view */
function ground({ layout }) {
  const size = (layout.grid.rows * CELL) / 2 - 6;
  const plates = [0, 1, 2, 3].map((quadrant) => {
    const { x, y } = hub(layout, quadrant);
    const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
    return svg("rect", { class: "quadrant", ...box, rx: 22 });
  });
  const sockets = layout.all.map((cell) => dot(cell, 30, "socket"));
  return [slab(layout), plates, sockets, coordinates(layout)];
}

/** @type {import("../board.js").BoardModule} */
export const twists = {
  createBoard: tableOf({
    name: "twists",
    ground,
    choice,
    art: (kind) => svg("g", { transform: "scale(.82)" }, stone(kind)),
    routes: ({ moves }) => moves.map((move) => ({ move, taps: move.split("/") })),
    staged: (pieces, [point], { state }) => pieces.set(point, state.to_move),
    ahead(pieces, move, { state, layout }) {
      const [point, twist] = move.split("/");
      const before = [...pieces.set(point, state.to_move)];
      pieces.clear();
      for (const [at, kind] of before) pieces.set(twisted(layout, twist, at), kind);
    },
    touched(move, { layout }) {
      const [point, twist] = move.split("/");
      return [twisted(layout, twist, point)];
    },
    flourish(move, { layout }, nodes) {
      const twist = move.split("/")[1];
      if (!twist) return;
      const { centre, sense, cells } = reading(layout, twist);
      for (const { name, x, y } of cells) {
        const arm = translation({ x: x - centre.x, y: y - centre.y });
        const at = (/** @type {number} */ angle) =>
          `${translation(centre)} rotate(${angle}deg) ${arm} rotate(${-angle}deg)`;
        animate(nodes.get(name), [at(-90 * sense), at(0)], 380, "ease-in-out");
      }
    },
  }),
  side: sides(),
  settings: lookSettings("surface", "stones", "coordinates"),
  sample: skirmish,
};
