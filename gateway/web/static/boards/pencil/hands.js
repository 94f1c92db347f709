/** The three ways of filling a grid in: writing numbers, painting cells, and building bridges. */

import { bridgesIn, cellAt, EMPTY, isFixed, spotOf } from "./sheet.js";

/** @import { Edit, Sheet, Spot } from "./sheet.js" */

/**
 * A press, from where it began to where it is now.
 * @typedef {object} Stroke
 * @property {Spot} from
 * @property {Spot} to
 * @property {boolean} other It is made with the second button, or with Shift held.
 */

/**
 * @typedef {object} Desk
 * @property {Sheet} sheet
 * @property {number} cursor
 * @property {boolean} other Whether the second tool is chosen: the pencil, or the second symbol.
 */

/**
 * Each hook gives the edits to be made, of which any to a fixed place are dropped.
 * @typedef {object} Hand
 * @property {"writing" | "painting" | "building"} name
 * @property {(desk: Desk, stroke: Stroke) => Edit[]} stroke
 * @property {(desk: Desk, symbol: string, shift: boolean) => Edit[]} type
 * @property {(desk: Desk) => Edit[]} rub
 * @property {(desk: Desk, way: Spot, shift: boolean) => {cursor: number, edits: Edit[]}} step
 * @property {(sheet: Sheet, spot: Spot) => number | null} aim The cell that a press puts the cursor on.
 */

/** @param {Sheet} sheet @param {number} cell @param {Spot} way */
function beside(sheet, cell, way) {
  const { x, y } = spotOf(sheet, cell);
  return cellAt(sheet, { x: x + way.x, y: y + way.y }) ?? cell;
}

/** @type {Hand} */
const writing = {
  name: "writing",
  aim: cellAt,
  stroke: () => [],
  type({ sheet, cursor: place, other }, symbol, shift) {
    if (other === shift) return [{ place, symbol }];
    const had = sheet.notes?.[place] ?? "";
    // Pencil marks lie under a number, so it makes way for them.
    if (sheet.cells[place] !== EMPTY)
      return [
        { place, symbol: EMPTY },
        { place, notes: symbol },
      ];
    return [{ place, notes: had.includes(symbol) ? had.replace(symbol, "") : had + symbol }];
  },
  rub: ({ sheet, cursor: place }) => [
    sheet.cells[place] === EMPTY ? { place, notes: "" } : { place, symbol: EMPTY },
  ],
  step: ({ sheet, cursor }, way) => ({ cursor: beside(sheet, cursor, way), edits: [] }),
};

/** @type {Hand} */
const painting = {
  name: "painting",
  aim: cellAt,
  stroke({ sheet, other }, stroke) {
    const first = cellAt(sheet, stroke.from);
    if (first === null || isFixed(sheet, first)) return [];
    const was = sheet.cells[first];
    const round = [
      EMPTY,
      ...(other === stroke.other ? sheet.symbols : [...sheet.symbols].reverse()),
    ];
    const line = lineOf(sheet, first, stroke.to);
    let symbol = round[(round.indexOf(was) + 1) % round.length];
    // A drag over marks rubs them out. Nobody wants a row of stones, so that is one of crosses.
    if (line.length > 1 && was !== EMPTY) symbol = EMPTY;
    else if (line.length > 1 && symbol === "o") symbol = "x";
    return line.filter((cell) => sheet.cells[cell] === was).map((place) => ({ place, symbol }));
  },
  type: ({ cursor }, symbol) => [{ place: cursor, symbol }],
  rub: ({ cursor }) => [{ place: cursor, symbol: EMPTY }],
  step({ sheet, cursor }, way, shift) {
    const place = beside(sheet, cursor, way);
    return { cursor: place, edits: shift ? [{ place, symbol: sheet.cells[cursor] }] : [] };
  },
};

/** A drag keeps to the row or column that it has gone furthest along. @param {Sheet} sheet @param {number} first @param {Spot} to */
function lineOf(sheet, first, to) {
  const { x, y } = spotOf(sheet, first);
  const within = (/** @type {number} */ at) =>
    Math.min(sheet.size - 1, Math.max(0, Math.floor(at)));
  const [across, down] = [within(to.x) - x, within(to.y) - y];
  const [far, step] = Math.abs(across) >= Math.abs(down) ? [across, 1] : [down, sheet.size];
  return Array.from({ length: Math.abs(far) + 1 }, (_, n) => first + n * Math.sign(far) * step);
}

/** @type {Hand} */
const building = {
  name: "building",
  aim(sheet, spot) {
    const cell = cellAt(sheet, spot);
    return sheet.clues.islands?.some((island) => island.cell === cell) ? cell : null;
  },
  stroke({ sheet }, { from, to, other }) {
    const island = building.aim(sheet, from);
    if (island === null) return nextBridge(sheet, connectionUnder(sheet, from), other);
    if (cellAt(sheet, to) === island) return [];
    const { x, y } = spotOf(sheet, island);
    const [across, down] = [to.x - x - 0.5, to.y - y - 0.5];
    const way =
      Math.abs(across) > Math.abs(down)
        ? { x: Math.sign(across), y: 0 }
        : { x: 0, y: Math.sign(down) };
    return nextBridge(sheet, connectionFrom(sheet, island, way), other);
  },
  type: () => [],
  rub: ({ sheet, cursor }) =>
    (sheet.clues.connections ?? []).flatMap((ends, place) =>
      ends.includes(cursor) ? [{ place, symbol: EMPTY }] : [],
    ),
  step({ sheet, cursor }, way, shift) {
    const place = connectionFrom(sheet, cursor, way);
    if (shift) return { cursor, edits: nextBridge(sheet, place, false) };
    // Every island is joined to the rest, so going along connections reaches them all.
    const ends = sheet.clues.connections?.[place];
    return { cursor: ends?.find((end) => end !== cursor) ?? cursor, edits: [] };
  },
};

/** None, one, two, and none again. @param {Sheet} sheet @param {number} place @param {boolean} backwards @returns {Edit[]} */
function nextBridge(sheet, place, backwards) {
  if (place < 0) return [];
  const round = [EMPTY, ...sheet.symbols];
  return [{ place, symbol: round[(bridgesIn(sheet.cells[place]) + (backwards ? 2 : 1)) % 3] }];
}

/** Its place, or -1. @param {Sheet} sheet @param {number} island @param {Spot} way */
function connectionFrom(sheet, island, way) {
  return (sheet.clues.connections ?? []).findIndex((ends) => {
    const [one, other] = ends.map((cell) => spotOf(sheet, cell));
    return ends[way.x + way.y > 0 ? 0 : 1] === island && (one.y === other.y) === (way.y === 0);
  });
}

/** Where two cross, the one that is built, or else the nearer. @param {Sheet} sheet @param {Spot} spot */
function connectionUnder(sheet, spot) {
  const [x, y] = [Math.floor(spot.x), Math.floor(spot.y)];
  const passing = (sheet.clues.connections ?? []).flatMap((ends, place) => {
    const [one, other] = ends.map((cell) => spotOf(sheet, cell));
    if (x < one.x || x > other.x || y < one.y || y > other.y) return [];
    const aside = Math.abs(one.y === other.y ? spot.y - y - 0.5 : spot.x - x - 0.5);
    return [{ place, distance: sheet.cells[place] === EMPTY ? aside : -1 }];
  });
  return passing.sort((a, b) => a.distance - b.distance)[0]?.place ?? -1;
}

/** @param {Sheet} sheet */
export const handFor = (sheet) =>
  sheet.clues.connections ? building : sheet.notes ? writing : painting;
