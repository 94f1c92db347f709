/** A guess's marks. Each has a shape and a name as well as a colour. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/words.js";
import { baseOf } from "./kana.js";
import { capital } from "./spelling.js";

/** @typedef {{guess: string | null, marks: string[] | null, boards?: (string[] | null)[], free?: boolean}} Row */

/**
 * @typedef {object} WordState
 * @property {Row[]} rows
 * @property {number} rows_allowed
 * @property {number} length
 * @property {boolean[]} found
 * @property {string[]} [categories]
 * @property {string[]} [absent]
 * @property {string[]} [words]
 * @property {string} [share]
 * @property {string} [attribution]
 */

/** From the least that a mark tells to the most. @type {Record<string, "miss" | "kin" | "near" | "hit">} */
const SHAPES = { "-": "miss", K: "kin", N: "near", H: "hit" };
const ORDER = Object.keys(SHAPES);

/** @param {string} [mark] */
export const shapeOf = (mark) => (mark ? SHAPES[mark[0]] : "");

/** @param {string} mark */
export const markInWords = (mark) =>
  [
    t(SHAPES[mark[0]]),
    ...(mark.includes("s") ? [t("wrong_size")] : []),
    ...(mark.includes("v") ? [t("wrong_voicing")] : []),
  ].join(", ");

/** Null once that word has been found. @param {Row} row @param {number} word */
export const marksOf = (row, word) => (row.boards ? row.boards[word] : row.marks);

/** A whole row, as it is read out. @param {string | null} guess @param {string[]} marks */
export const rowInWords = (guess, marks) =>
  marks.map((mark, place) => `${guess?.[place] ?? ""} ${markInWords(mark)}`.trim()).join("; ");

/** @param {string} letter @param {string} [mark] @param {number} [place] */
export function cell(letter, mark, place = 0) {
  const flags = [mark?.includes("v") && "゛", mark?.includes("s") && "小"].filter(Boolean);
  return h(
    "span",
    {
      class: ["word-cell", shapeOf(mark), flags.length > 0 && "inexact", letter && "filled"],
      title: mark && markInWords(mark),
      style: { "--place": place },
    },
    capital(letter),
    flags.map((flag) => h("i", { class: flag === "小" ? "size" : "voicing" }, flag)),
  );
}

/** For each word, the best mark that each letter has had. @param {WordState} state */
export function keyMarks({ rows, found, absent = [] }) {
  return found.map((_, word) => {
    const best = new Map(absent.map((letter) => [letter, "-"]));
    for (const row of rows) {
      for (const [place, [mark]] of (marksOf(row, word) ?? []).entries()) {
        const letter = baseOf(row.guess?.[place] ?? "");
        if (ORDER.indexOf(mark) > ORDER.indexOf(best.get(letter) ?? "")) best.set(letter, mark);
      }
    }
    return best;
  });
}
