/** Stones laid on crossings, in cells or on hexagons, to make a line. In one game they then slide. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { label, placed, ruledSlab } from "../grid/ground.js";
import { CELL, pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { cross } from "../grid/marks.js";
import { skirmish } from "../grid/samples.js";
import { kindName, shift, sides, stone } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { BoardModule } from "../board.js" */
/** @import { Family, View } from "../grid/family.js" */

/**
 * Where a move names its colour, as in `b2=white`, both are offered beside the point.
 * @param {(kind: string) => Child} art
 * @param {(kind: string) => string} describe
 * @returns {Family["choice"]}
 */
export const colourChoice =
  (art, describe) =>
  (colour, [point], { layout }) => {
    const { x, y } = layout.cell(point);
    const scale = Math.min(1, layout.width / 700);
    const room = layout.width / 2 - CELL * scale * 1.1;
    const middle = Math.max(-room, Math.min(room, x));
    const plate = svg("circle", { class: "plate", r: 52 });
    return {
      x: middle + (colour === "black" ? -55 : 55) * scale,
      y,
      label: describe(colour),
      art: svg(
        "g",
        { transform: `scale(${scale})` },
        plate,
        svg("g", { class: "offered" }, art(colour)),
      ),
    };
  };

/** @param {View} view */
const candidates = ({ state, layout }) =>
  (state.opening?.candidates ?? []).map((/** @type {string} */ point, /** @type {number} */ n) =>
    placed(
      layout.cell(point),
      { class: "candidate" },
      stone("black"),
      label({ x: 0, y: 0 }, n + 1, { class: "numeral on-black", "font-size": 48 }),
    ),
  );

/** @type {Family} */
export const LINES = {
  name: "lines",
  ground: ruledSlab,
  numbered: true,
  routes: ({ moves }) =>
    moves.map((move) => ({ move, taps: [...pointsIn(move), ...move.split("=").slice(1)] })),
  ahead(pieces, move, { state }) {
    const [point, to] = pointsIn(move);
    if (to) shift(pieces, point, to);
    else if (point) pieces.set(point, move.split("=")[1] ?? state.to_move);
  },
  carried: ({ moves }) => Boolean(moves[0]?.includes("-")),
  choice: colourChoice(stone, kindName),
  // An opening may confine a stone. Dots on every empty point would say nothing.
  hinted: ({ state, moves, layout }) =>
    Boolean(state.opening) &&
    moves.length + Object.values(state.points).flat().length < layout.all.length,
  under: (view) => [
    Object.keys(view.state.forbidden ?? {}).map((point) => cross(view.layout, point)),
    candidates(view),
  ],
};

/** @type {BoardModule} */
export const lines = {
  createBoard: tableOf(LINES),
  side: sides((state, colour) => state.captured?.[colour]),
  settings: lookSettings("surface", "stones", "coordinates", "numbers"),
  sample: skirmish,
};

/** Either player lays either colour, so a seat is known by its aim. @type {BoardModule} */
export const makerAndBreaker = {
  ...lines,
  side: ({ state }, seat) => ({ name: t(state.colours[seat] === "black" ? "maker" : "breaker") }),
};
