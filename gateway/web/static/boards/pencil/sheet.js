/** What every grid puzzle's `state` holds, and where its cells lie on the page. */

/**
 * @typedef {object} Clues
 * @property {number[]} [regions]
 * @property {boolean} [diagonals]
 * @property {{cells: number[], sum: number}[]} [cages]
 * @property {{greater: number, less: number}[]} [signs]
 * @property {Record<"top" | "bottom" | "left" | "right", number[]>} [towers]
 * @property {number[][]} [rows]
 * @property {number[][]} [columns]
 * @property {{cell: number, bridges: number}[]} [islands]
 * @property {number[][]} [connections]
 */

/**
 * A place is a cell, or in Bridges a connection.
 * @typedef {object} Sheet
 * @property {number} size
 * @property {string} symbols
 * @property {Clues} clues
 * @property {string} givens
 * @property {string[]} cells A symbol for each place.
 * @property {string[] | undefined} notes Left out where there are no pencil marks.
 * @property {number[]} hinted
 * @property {number[]} shown
 * @property {{reason: string, places: number[]}[]} faults
 */

/** One of a move's parts: a new symbol, or new pencil marks. @typedef {{place: number, symbol?: string, notes?: string}} Edit */
/** In cells, from the grid's top left corner. @typedef {{x: number, y: number}} Spot */

export const EMPTY = ".";
/** The side of a cell, in the drawing's units. */
export const CELL = 100;

/** A withheld board has only its size. @param {import("../../core/types.js").Json} state @returns {Sheet} */
export function sheetOf(state) {
  const { size, symbols, clues = {}, hinted = [], shown = [], faults = [], notes } = state;
  const givens = state.givens ?? EMPTY.repeat(size * size);
  const cells = [...(state.cells ?? givens)];
  return { size, symbols, clues, givens, cells, notes, hinted, shown, faults };
}

/** The sheet as it will be, as far as that can be told without the rules. @param {Sheet} sheet @param {Edit[]} edits @returns {Sheet} */
export function edited(sheet, edits) {
  const cells = [...sheet.cells];
  const notes = sheet.notes && [...sheet.notes];
  for (const edit of edits) {
    cells[edit.place] = edit.symbol ?? cells[edit.place];
    if (notes) notes[edit.place] = edit.notes ?? notes[edit.place];
  }
  const stays = (/** @type {number} */ place) => cells[place] === sheet.cells[place];
  const faults = sheet.faults.filter(({ places }) => places.every(stays));
  return { ...sheet, cells, notes, faults, shown: sheet.shown.filter(stays) };
}

/** @param {Sheet} sheet @param {number} place */
export const isFixed = (sheet, place) =>
  sheet.givens[place] !== EMPTY || sheet.hinted.includes(place);

/** @param {Sheet} sheet @param {number} cell @returns {Spot} */
export const spotOf = ({ size }, cell) => ({ x: cell % size, y: Math.floor(cell / size) });

/** @param {Sheet} sheet @param {number} cell */
export function centreOf(sheet, cell) {
  const { x, y } = spotOf(sheet, cell);
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

/** @param {Sheet} sheet @param {Spot} spot @returns {number | null} */
export const cellAt = ({ size }, { x, y }) =>
  x >= 0 && y >= 0 && x < size && y < size ? Math.floor(y) * size + Math.floor(x) : null;

/** @param {Sheet} sheet @param {number} cell */
export function cellName(sheet, cell) {
  const { x, y } = spotOf(sheet, cell);
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

/** @param {Sheet} sheet @param {number} place */
export const placeName = (sheet, place) =>
  (sheet.clues.connections?.[place] ?? [place]).map((cell) => cellName(sheet, cell)).join("-");

/** @param {Sheet} sheet @param {Edit[]} edits */
export const moveOf = (sheet, edits) =>
  edits
    .map(
      ({ place, symbol, notes }) => placeName(sheet, place) + (symbol ? `=${symbol}` : `~${notes}`),
    )
    .join(" ");

/** How many bridges a symbol stands for. @param {string} symbol */
export const bridgesIn = (symbol) => Number(symbol) || 0;
