/** Draughts. A capture is tapped a landing at a time, or by its end if that leaves no doubt. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { chequers, innerCoordinates, isDark, label } from "../grid/ground.js";
import { pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { kindName, shift, sides } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";

/** @import { Pieces, Route, View } from "../grid/family.js" */

const CROWN = "M-19 13-23-11-10-1 0-18 10-1 23-11 19 13z";

/** @param {string} move @param {View} view */
function landings(move, { state, layout }) {
  if (state.notation === "algebraic") return move.split(/[-x:]/).flatMap(pointsIn);
  const squares = layout.all.filter(isDark);
  return move.split(/[-x]/).flatMap((number) => squares[Number(number) - 1]?.name ?? []);
}

/** @param {View} view @returns {Route[]} */
function routes(view) {
  const whole = view.moves.map((move) => ({ move, taps: landings(move, view) }));
  const short = whole.flatMap((route) => {
    const [from, to] = [route.taps[0], route.taps[route.taps.length - 1]];
    const rival = (/** @type {Route} */ other) =>
      other !== route && other.taps[0] === from && other.taps.includes(to);
    const plain = route.taps.length > 2 && from !== to && !whole.some(rival);
    return plain ? { move: route.move, taps: [from, to] } : [];
  });
  return [...whole, ...short];
}

/** Takes a piece along, and lifts whatever it passes over. @param {Pieces} pieces @param {string[]} points @param {View} view */
function travel(pieces, points, { layout }) {
  for (let leg = 1; leg < points.length; leg++) {
    const [from, to] = [layout.cell(points[leg - 1]), layout.cell(points[leg])];
    const [down, right] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
    for (let n = 1; n < Math.abs(to.row - from.row); n++)
      pieces.delete(layout.at(from.row + n * down, from.column + n * right)?.name ?? "");
    shift(pieces, from.name, to.name);
  }
}

/** @param {string} kind Such as `white king`. */
function art(kind) {
  const [colour, king] = kind.split(" ");
  return [
    svg("circle", { class: "shadow", cy: 7, r: 40 }),
    svg("circle", { class: ["man", colour], cy: 4, r: 39 }),
    svg("circle", { class: ["man", colour], cy: -2, r: 39 }),
    svg("circle", { class: "shine", cy: -2, r: 39, opacity: 0.5 }),
    svg("circle", { class: ["groove", colour], cy: -2, r: 30 }),
    king
      ? svg("path", { class: "crown", d: CROWN })
      : svg("circle", { class: ["groove", colour], cy: -2, r: 19 }),
  ];
}

/** @param {View} view */
function ground({ layout, state }) {
  if (state.notation === "algebraic") return [chequers(layout), innerCoordinates(layout)];
  const numbers = layout.all
    .filter(isDark)
    .map(({ x, y }, n) => label({ x: x - 37, y: y - 39 }, n + 1, { class: "on-dark" }));
  const props = { class: "coordinates inner", "font-size": 17 };
  return [chequers(layout), layout.coordinates && svg("g", props, numbers)];
}

/** @type {import("../board.js").BoardModule} */
export const draughts = {
  createBoard: tableOf({
    name: "draughts",
    frameless: true,
    ground,
    art,
    routes,
    turned: ({ state, you, flipped }) => (state.colours[you[0] ?? 0] === "black") !== flipped,
    pieces({ state }) {
      const { black, white, kings } = state.points;
      const kind = (/** @type {string} */ at) =>
        `${black.includes(at) ? "black" : "white"}${kings.includes(at) ? " king" : ""}`;
      return new Map([...black, ...white].map((point) => [point, kind(point)]));
    },
    describe(kind) {
      const [colour, king] = kind.split(" ");
      return t("piece_of", { colour: kindName(colour), piece: t(king ? "crowned" : "man") });
    },
    carried: () => true,
    // When a capture is owed, this shows which pieces can make one.
    hinted: ({ moves }) => /[x:]/.test(moves[0] ?? ""),
    staged: travel,
    ahead: (pieces, move, view) => travel(pieces, landings(move, view), view),
    touched: landings,
  }),
  side: sides((state, colour) => state.captured[colour]),
  settings: lookSettings("coordinates", "destinations"),
};
