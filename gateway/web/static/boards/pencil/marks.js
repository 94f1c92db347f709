/** What changes as a puzzle is filled in: symbols, pencil marks, bridges, and the lights under them. */

import { svg } from "../../core/dom.js";
import { isTinted, label, RUN_PITCH, square } from "./paper.js";
import { bridgesIn, CELL, centreOf, EMPTY, spotOf } from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */

const ISLAND = 40;

/** A symbol that is no number, about the origin. @param {string} symbol */
export function token(symbol) {
  if (symbol === "x") return svg("path", { class: "cross", d: "M-14-14l28 28m0-28l-28 28" });
  if (symbol === "#")
    return svg("rect", { class: "shade", x: -50, y: -50, width: CELL, height: CELL });
  return svg("circle", { class: ["pebble", `pebble-${symbol}`], r: 35 });
}

/** @param {Sheet} sheet @param {number | null} cursor @param {boolean} guides */
export function lights(sheet, cursor, guides) {
  if (sheet.clues.islands) return [];
  const faulty = faultyIn(sheet);
  const at = cursor !== null && guides && !isTinted(sheet) ? spotOf(sheet, cursor) : null;
  const number = at && cursor !== null && sheet.notes ? sheet.cells[cursor] : EMPTY;
  return sheet.cells.map((symbol, cell) => {
    const { x, y } = spotOf(sheet, cell);
    const light =
      (faulty.has(cell) && "clash") ||
      (symbol !== EMPTY && symbol === number && "alike") ||
      (at && (x === at.x || y === at.y) && "in-line");
    return light && square(sheet, cell, { class: light });
  });
}

/** @param {Sheet} sheet @param {Set<number>} revealed The places that are drawn from the answer. */
export function marks(sheet, revealed) {
  const faulty = faultyIn(sheet);
  const drawn = sheet.cells.map((symbol, place) => {
    if (symbol === EMPTY) return pencilMarks(sheet, place);
    const classes = [
      "mark",
      sheet.givens[place] !== EMPTY && "given",
      sheet.hinted.includes(place) && "hinted",
      revealed.has(place) && "revealed",
      faulty.has(place) && "faulty",
    ];
    const props = { class: classes, "data-place": place, "data-symbol": symbol };
    if (sheet.clues.connections) return svg("g", props, bridge(sheet, place, bridgesIn(symbol)));
    const { x, y } = centreOf(sheet, place);
    const face = sheet.notes ? label(0, 0, symbol, { class: "number" }) : token(symbol);
    const pin = !sheet.notes && svg("circle", { class: "pin", r: 7 });
    return svg("g", { ...props, transform: `translate(${x} ${y})` }, face, pin);
  });
  return [drawn, islands(sheet), runs(sheet)];
}

/** Above everything: what Show has marked, and the cursor. @param {Sheet} sheet @param {number | null} cursor */
export function pointers(sheet, cursor) {
  const { connections } = sheet.clues;
  const wrong = sheet.shown.map((place) => {
    const ends = (connections?.[place] ?? [place, place]).map((cell) => centreOf(sheet, cell));
    const [x, y] = [(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2];
    return svg("path", { class: "struck", d: `M${x - 30} ${y + 30}l60-60` });
  });
  if (cursor === null) return wrong;
  const { x, y } = centreOf(sheet, cursor);
  const ring = connections && svg("circle", { class: "cursor", cx: x, cy: y, r: ISLAND + 7 });
  return [wrong, ring || square(sheet, cursor, { class: "cursor" })];
}

/** @param {Sheet} sheet */
const faultyIn = (sheet) => new Set(sheet.faults.flatMap(({ places }) => places));

/** Each has its own corner of the cell, clear of a cage's sum. @param {Sheet} sheet @param {number} cell */
function pencilMarks(sheet, cell) {
  const { size, symbols, clues, notes } = sheet;
  const across = Math.ceil(Math.sqrt(size));
  const room = clues.cages || clues.signs ? 62 : 86;
  const [pitch, down] = [room / across, Math.ceil(size / across)];
  const { x, y } = centreOf(sheet, cell);
  return [...(notes?.[cell] ?? "")].map((symbol) => {
    const n = symbols.indexOf(symbol);
    return label(
      x + ((n % across) - (across - 1) / 2) * pitch,
      y + (Math.floor(n / across) - (down - 1) / 2) * pitch + (clues.cages ? 8 : 0),
      symbol,
      { class: "note", "font-size": Math.min(28, pitch * 1.05) },
    );
  });
}

/** @param {Sheet} sheet @param {number} place @param {number} count */
function bridge(sheet, place, count) {
  const [from, to] = (sheet.clues.connections?.[place] ?? []).map((cell) => centreOf(sheet, cell));
  const planks = (count === 2 ? [-11, 11] : [0]).map((aside) =>
    from.y === to.y
      ? `M${from.x} ${from.y + aside}H${to.x}`
      : `M${from.x + aside} ${from.y}V${to.y}`,
  );
  return svg("path", { class: "bridge", d: planks.join("") });
}

/** How many bridges leave an island. @param {Sheet} sheet @param {number} island */
export const builtAt = ({ clues, cells }, island) =>
  (clues.connections ?? []).reduce(
    (sum, ends, place) => sum + (ends.includes(island) ? bridgesIn(cells[place]) : 0),
    0,
  );

/** @param {Sheet} sheet */
function islands(sheet) {
  return sheet.clues.islands?.map(({ cell, bridges }) => {
    const { x, y } = centreOf(sheet, cell);
    return svg(
      "g",
      { class: ["island", builtAt(sheet, cell) === bridges && "met"] },
      svg("circle", { cx: x, cy: y, r: ISLAND }),
      label(x, y, bridges, {}),
    );
  });
}

/** A line's numbers fade once it shows them. @param {Sheet} sheet */
function runs({ size, clues, cells }) {
  /** @param {number[]} listed @param {number} n @param {boolean} isRow */
  const line = (listed, n, isRow) => {
    const own = cells.filter((_, cell) => (isRow ? Math.floor(cell / size) : cell % size) === n);
    const shows = (own.join("").match(/#+/g) ?? []).map((run) => run.length);
    const numbers = (listed.length ? listed : [0]).map((run, at, all) => {
      const [out, along] = [(at + 0.5 - all.length) * RUN_PITCH - 12, (n + 0.5) * CELL];
      return label(isRow ? out : along, isRow ? along : out, run, { class: run > 9 && "long" });
    });
    return svg("g", { class: ["runs", String(shows) === String(listed) && "met"] }, numbers);
  };
  return [
    clues.rows?.map((listed, n) => line(listed, n, true)),
    clues.columns?.map((listed, n) => line(listed, n, false)),
  ];
}
