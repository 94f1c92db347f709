/** What is printed: the lines, and whichever clues the puzzle has. */

import { svg } from "../../core/dom.js";
import { CELL, cellAt, centreOf, spotOf } from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */

const RIM = 6;
const TOWER_MARGIN = 72;
/** From one number of a line's runs to the next. */
export const RUN_PITCH = 74;
const CAGE_INSET = 9;
const SIGN_ROOM = 16;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The whole drawing, with room for clues outside the grid. @param {Sheet} sheet */
export function frameOf({ size, clues }) {
  const all = clues.towers ? TOWER_MARGIN : RIM + size / 3;
  const room = (/** @type {number[][] | undefined} */ lines) =>
    lines ? Math.max(1, ...lines.map((runs) => runs.length)) * RUN_PITCH + 16 : all;
  const [left, top] = [room(clues.rows), room(clues.columns)];
  return { x: -left, y: -top, width: left + size * CELL + all, height: top + size * CELL + all };
}

/** @param {Sheet} sheet @param {number} cell @param {import("../../core/dom.js").Props} props */
export function square(sheet, cell, props) {
  const { x, y } = spotOf(sheet, cell);
  const inset = sheet.clues.signs ? SIGN_ROOM : 0;
  const [corner, side] = [{ x: x * CELL + inset, y: y * CELL + inset }, CELL - 2 * inset];
  return svg("rect", { ...corner, width: side, height: side, rx: inset / 2, ...props });
}

/** @param {number} x @param {number} y @param {string | number} words @param {import("../../core/dom.js").Props} props */
export const label = (x, y, words, props) => svg("text", { x, y, ...props }, words);

/** Tints and highlights would be taken for each other, so a grid has one or the other. @param {Sheet} sheet */
export const isTinted = ({ clues, notes }) => Boolean(clues.regions && !notes);

/** Under the highlights. @param {Sheet} sheet */
export function ground(sheet) {
  const { size, clues } = sheet;
  const tinted = isTinted(sheet);
  return Array.from({ length: size * size }, (_, cell) => {
    const { x, y } = spotOf(sheet, cell);
    const diagonal = clues.diagonals && (x === y || x + y === size - 1);
    // Regions that are numbered alike often touch, so their hues are set far apart.
    const hue = (((clues.regions?.[cell] ?? 0) * (size % 3 ? 3 : 4)) % size) * (360 / size) + 25;
    return square(sheet, cell, {
      class: ["cell", diagonal && "diagonal", tinted && "tinted"],
      style: tinted ? { "--hue": hue } : {},
      "data-cell": cell,
    });
  });
}

/** Over the highlights. @param {Sheet} sheet */
export function print(sheet) {
  const { size, clues } = sheet;
  if (clues.islands) return sea(sheet);
  if (clues.signs) return [outlines(sheet), clues.signs.map((sign) => chevron(sheet, sign))];
  const fives = (/** @type {number} */ cell) => {
    const { x, y } = spotOf(sheet, cell);
    return clues.rows ? Math.floor(x / 5) + size * Math.floor(y / 5) : 0;
  };
  const block = (/** @type {number} */ cell) => clues.regions?.[cell] ?? fives(cell);
  return [
    svg("path", { class: "thin", d: borders(sheet, (cell) => cell) }),
    svg("path", { class: "thick", d: borders(sheet, block) }),
    clues.cages?.map((cage) => dashedCage(sheet, cage)),
    towers(sheet),
  ];
}

/** The rim, and every side between two cells that differ. @param {Sheet} sheet @param {(cell: number) => number} of */
function borders(sheet, of) {
  const { size } = sheet;
  let path = `M0 0H${size * CELL}V${size * CELL}H0Z`;
  for (let cell = 0; cell < size * size; cell++) {
    const { x, y } = spotOf(sheet, cell);
    if (x && of(cell) !== of(cell - 1)) path += `M${x * CELL} ${y * CELL}v${CELL}`;
    if (y && of(cell) !== of(cell - size)) path += `M${x * CELL} ${y * CELL}h${CELL}`;
  }
  return path;
}

/** @param {Sheet} sheet */
const outlines = (sheet) => sheet.cells.map((_, cell) => square(sheet, cell, { class: "outline" }));

/** @param {Sheet} sheet @param {{greater: number, less: number}} sign */
function chevron(sheet, { greater, less }) {
  const [from, to] = [centreOf(sheet, greater), centreOf(sheet, less)];
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${turn})`;
  return svg("path", { class: "sign", d: "M-6-10L6 0-6 10", transform });
}

/** @param {Sheet} sheet @param {{cells: number[], sum: number}} cage */
function dashedCage(sheet, { cells, sum }) {
  const inner = CELL / 2 - CAGE_INSET;
  const sides = cells.flatMap((cell) => {
    const { x, y } = spotOf(sheet, cell);
    const centre = centreOf(sheet, cell);
    const has = (/** @type {number} */ across, /** @type {number} */ down) =>
      cells.includes(cellAt(sheet, { x: x + across, y: y + down }) ?? -1);
    return SIDES.filter(([outX, outY]) => !has(outX, outY)).map(([outX, outY]) => {
      // At each end a side turns inwards, runs on into the next cell, or turns outwards.
      const ends = [1, -1].map((way) => {
        const [alongX, alongY] = [outY * way, outX * way];
        const onward = has(alongX + outX, alongY + outY) ? CELL - inner : CELL / 2;
        const far = has(alongX, alongY) ? onward : inner;
        return `${centre.x + outX * inner + alongX * far} ${centre.y + outY * inner + alongY * far}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  const { x, y } = spotOf(sheet, cells[0]);
  return [
    svg("path", { class: "cage", d: sides.join("") }),
    label(x * CELL + 6, y * CELL + 17, sum, { class: "sum" }),
  ];
}

/** @param {Sheet} sheet */
function towers({ size, clues }) {
  const [near, far] = [-TOWER_MARGIN / 2, size * CELL + TOWER_MARGIN / 2];
  return Object.entries(clues.towers ?? {}).map(([edge, counts]) =>
    counts.map((seen, n) => {
      const [along, out] = [(n + 0.5) * CELL, edge === "top" || edge === "left" ? near : far];
      const [x, y] = edge === "top" || edge === "bottom" ? [along, out] : [out, along];
      return seen > 0 && label(x, y, seen, { class: "clue" });
    }),
  );
}

/** @param {Sheet} sheet */
function sea({ size }) {
  const [from, length] = [CELL / 2, (size - 1) * CELL];
  const lanes = Array.from({ length: size }, (_, n) => (n + 0.5) * CELL);
  return [
    svg("path", {
      class: "lane",
      d: lanes.map((at) => `M${from} ${at}h${length}M${at} ${from}v${length}`).join(""),
    }),
    svg("rect", { class: "outline", width: size * CELL, height: size * CELL }),
  ];
}
