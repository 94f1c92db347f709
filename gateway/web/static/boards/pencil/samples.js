/** A small puzzle of each kind, partly solved, for the pictures in the catalogue. */

import { sampleOf } from "../mount.js";

const digits = (/** @type {string} */ text) => [...text].map(Number);
const lists = (/** @type {string} */ text) =>
  text.split("/").map((list) => list.match(/\d+/g)?.map(Number) ?? []);
const islands = (/** @type {string} */ sea) =>
  digits(sea).flatMap((bridges, cell) => (bridges ? [{ cell, bridges }] : []));

/** @param {string} letters Each cell's cage, from `a`. @param {number[]} sums */
const cages = (letters, sums) =>
  sums.map((sum, n) => ({
    sum,
    cells: [...letters].flatMap((letter, cell) => (letter.charCodeAt(0) - 97 === n ? [cell] : [])),
  }));

/** @type {import("../../core/types.js").Json} */
const SAMPLES = {
  sudoku: {
    size: 6,
    givens: "1.236..3.52..1.23.2...45345612....5.",
    cells: "1523644365215142362...45345612....5.",
    clues: { regions: digits("000111000111222333222333444555444555") },
  },
  "jigsaw-sudoku": {
    size: 5,
    givens: ".3..1...54..5.3.14.545.1.",
    cells: "5324132154145.3.14.545.1.",
    clues: { regions: digits("0111200122001223444433334") },
  },
  "diagonal-sudoku": {
    size: 6,
    givens: "46.2....5..1.521..14......43..5.3.26",
    cells: "46125323564135216414......43..5.3.26",
    clues: { regions: digits("000111000111222333222333444555444555"), diagonals: true },
  },
  "killer-sudoku": {
    size: 6,
    givens: ".4...................1..2...........",
    cells: "546321312456451632...1..2...........",
    clues: {
      regions: digits("000111000111222333222333444555444555"),
      cages: cages(
        "abccddaefcdghefiighjjkllmnnooopppqqq",
        [8, 4, 13, 8, 6, 3, 8, 10, 9, 5, 1, 9, 2, 10, 9, 9, 12],
      ),
    },
  },
  futoshiki: {
    size: 4,
    givens: "..42...........3",
    cells: "13423214.......3",
    clues: {
      signs: [
        { greater: 1, less: 5 },
        { greater: 5, less: 6 },
      ],
    },
  },
  skyscrapers: {
    size: 4,
    givens: "2....1..........",
    cells: "24134132........",
    clues: {
      towers: { top: [0, 1, 0, 0], bottom: [0, 0, 0, 0], left: [0, 0, 3, 0], right: [0, 3, 0, 0] },
    },
  },
  bridges: {
    size: 7,
    cells: "211221....",
    clues: {
      islands: islands("2040030000000000400500000001000001000203030000000"),
      connections: lists("0 2/2 5/2 16/5 19/16 19/16 37/19 33/27 41/37 39/39 41"),
    },
  },
  "picture-logic": {
    size: 10,
    cells:
      "...........#........###........#...................................##.###...########.###############",
    clues: { rows: lists("/1/3/1///2/3 4/4 5/10"), columns: lists("1 3/3 3/1 3/2/1/2/3/4/4/3") },
  },
  "hidden-stones": {
    size: 5,
    cells: "xxoxxoxxxxxxxxox.........",
    clues: { regions: digits("0011102334222343223333333") },
  },
  "black-and-white": {
    size: 6,
    givens: "....w.....ww...b....b...w..bw.......",
    cells: "wbbwwbbbwbwwbwwbbw..b...w..bw.......",
    clues: {},
  },
};

/** @param {import("../../core/types.js").Game} game */
export async function sample({ slug, family }) {
  const { cells } = SAMPLES[slug];
  const notes = family === "Numbers" ? [] : undefined;
  const state = { symbols: "", givens: ".".repeat(cells.length), notes, ...SAMPLES[slug] };
  return sampleOf(state);
}
