/** Chess, from the player's own side. */

import { svg } from "../../core/dom.js";
import { plainPlies } from "../../match/plies.js";
import { t } from "../../phrases/boards.js";
import { chequers, dot, innerCoordinates } from "../grid/ground.js";
import { CELL, pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { kindName, shift } from "../grid/stones.js";
import { tableOf } from "../grid/table.js";
import { chessman, colourOf } from "./chessmen.js";

/** @import { Choice, Pieces, Route, View } from "../grid/family.js" */

const FILES = "abcdefgh";
const GRID = {
  shape: "square",
  columns: 8,
  rows: 8,
  letters: FILES,
  rows_from_top: false,
  crossings: false,
};
const PROMOTIONS = "qnrb";
/** @type {Record<string, number>} */
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
/** The rook's part, by the king's. @type {Record<string, string[]>} */
const CASTLING = { e1g1: ["h1", "f1"], e1c1: ["a1", "d1"], e8g8: ["h8", "f8"], e8c8: ["a8", "d8"] };

/** @param {{state: any}} view @returns {Pieces} */
function piecesOf({ state }) {
  const squares = state.fen
    .split(" ")[0]
    .replaceAll("/", "")
    .replace(/\d/g, (/** @type {string} */ gap) => ".".repeat(Number(gap)));
  const pieces = new Map();
  for (const [n, letter] of [...squares].entries())
    if (letter !== ".") pieces.set(`${FILES[n % 8]}${8 - (n >> 3)}`, letter);
  return pieces;
}

/** A piece of the side to move. @param {string} letter @param {View} view */
const own = (letter, { state }) => (state.fen.includes(" w ") ? letter.toUpperCase() : letter);

/** @param {Pieces} pieces @param {string} move */
const rookPart = (pieces, move) =>
  pieces.get(move.slice(0, 2))?.toLowerCase() === "k" ? CASTLING[move] : undefined;

/** @param {string} letter */
const pieceName = (letter) => kindName(`chess_${letter.toLowerCase()}`);

/** A king also castles by going to its rook. @param {View} view @returns {Route[]} */
function routes(view) {
  const pieces = piecesOf(view);
  const rank = (/** @type {string} */ move) => PROMOTIONS.indexOf(move[4]);
  return view.moves
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((move) => {
      const taps = [...pointsIn(move), ...move.slice(4)];
      const rook = rookPart(pieces, move)?.[0];
      return [{ move, taps }, ...(rook ? [{ move, taps: [taps[0], rook] }] : [])];
    });
}

/** @param {Pieces} pieces @param {string} move @param {View} view */
function ahead(pieces, move, view) {
  const [from, to] = pointsIn(move);
  const rook = rookPart(pieces, move);
  const enPassant = pieces.get(from) === own("p", view) && to === view.state.fen.split(" ")[3];
  if (rook) shift(pieces, rook[0], rook[1]);
  if (enPassant) pieces.delete(to[0] + from[1]);
  shift(pieces, from, to);
  if (move[4]) pieces.set(to, own(move[4], view));
}

/** The promotions hang down the file, with the queen under the pointer. @param {string} letter @param {string[]} taps @param {View} view @returns {Choice} */
function choice(letter, [, to], view) {
  const { x, y } = view.layout.cell(to);
  const man = svg("g", { class: "offered" }, chessman(own(letter, view)));
  return {
    x,
    y: y - Math.sign(y) * CELL * PROMOTIONS.indexOf(letter),
    label: pieceName(letter),
    art: [svg("circle", { class: "plate", r: 48 }), man],
  };
}

/** @param {View} view */
function check(view) {
  if (!view.state.check) return null;
  const kings = [...piecesOf(view)].filter(([, letter]) => letter === own("k", view));
  return kings.map(([point]) => dot(view.layout.cell(point), 42, "check"));
}

/** @type {import("../board.js").BoardModule} */
export const chess = {
  createBoard: tableOf({
    name: "chess",
    grid: () => GRID,
    frameless: true,
    ground: ({ layout }) => [chequers(layout), innerCoordinates(layout)],
    turned: ({ you, flipped }) => (you[0] === 1) !== flipped,
    pieces: piecesOf,
    art: chessman,
    describe: (letter) =>
      t("piece_of", { colour: kindName(colourOf(letter)), piece: pieceName(letter) }),
    carried: () => true,
    staged: (pieces, [from, to]) => to && shift(pieces, from, to),
    under: check,
    routes,
    ahead,
    choice,
  }),

  side(position, seat) {
    const colour = seat === 0 ? "white" : "black";
    let lead = 0;
    for (const letter of piecesOf(position).values())
      lead += WORTH[letter.toLowerCase()] * (colourOf(letter) === colour ? 1 : -1);
    const score = lead > 0 ? `+${lead}` : undefined;
    return { name: kindName(colour), colour: `var(--side-${colour})`, score };
  },

  /** Moves are recorded in UCI, and read in SAN. */
  plies(entries, { state }) {
    const spellings = state.moves.values();
    return plainPlies(entries).map((ply) =>
      ply.seat === null ? ply : { ...ply, text: spellings.next().value ?? ply.text },
    );
  },

  settings: lookSettings("coordinates", "destinations"),
};
