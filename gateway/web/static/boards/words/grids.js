/** A grid of guesses for each hidden word. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/words.js";
import { cell, marksOf, rowInWords } from "./marks.js";
import { capital } from "./spelling.js";

/** @import { WordState } from "./marks.js" */

/**
 * Only the rows that differ are drawn anew, so typing does not cut short a row that is turning over.
 * @param {WordState} first
 */
export function grids({ found, length, rows_allowed }) {
  const parts = found.map((_, word) => {
    const rows = Array.from(Array(rows_allowed), () => h("div", { class: "word-row" }));
    const caption = h("div", { class: "word-caption" });
    const name = found.length > 1 ? t("word_number", { number: word + 1 }) : t("guesses");
    const element = h("div", { class: "word-grid", role: "group", "aria-label": name });
    element.append(caption, ...rows);
    return { element, caption, rows };
  });
  const style = { "--length": length, "--rows": rows_allowed };
  const props = { class: "word-grids", "data-words": found.length, style };
  /** @type {WeakMap<Element, string>} */
  const drawn = new WeakMap();

  /** @param {HTMLElement} row @param {string[]} letters @param {string[] | null} marks @param {(string | false)[]} kinds */
  function drawRow(row, letters, marks, kinds) {
    const look = JSON.stringify([letters, marks, kinds]);
    if (drawn.get(row) === look) return;
    drawn.set(row, look);
    const turning = marks && row.classList.contains("sent") && "turning";
    row.className = ["word-row", turning, ...kinds].filter(Boolean).join(" ");
    const label = marks ? rowInWords(letters.join("") || null, marks) : letters.join(" ");
    row.role = label ? "img" : null;
    row.ariaLabel = label || null;
    const cells = Array.from(Array(length), (_, i) => cell(letters[i] ?? "", marks?.[i], i));
    row.replaceChildren(...cells);
  }

  return {
    element: h(
      "div",
      props,
      h(
        "div",
        {},
        parts.map(({ element }) => element),
      ),
    ),
    /**
     * @param {WordState} state
     * @param {string[]} sent Guesses that the server has not answered yet.
     * @param {import("./spelling.js").Draft | null} draft Null if nothing can be typed.
     * @param {boolean} over
     */
    show(state, sent, draft, over) {
      for (const [word, { element, caption, rows }] of parts.entries()) {
        const done = state.found[word];
        const answer = over && !done && state.words?.[word];
        element.classList.toggle("found", done);
        caption.replaceChildren(
          answer ? h("b", { title: t("the_word") }, [...answer].map(capital).join("")) : "",
          h("span", { lang: "en" }, state.categories?.[word]),
        );
        for (const [index, row] of rows.entries()) {
          const played = state.rows[index];
          const marks = played && marksOf(played, word);
          const ahead = index - state.rows.length;
          if (marks) drawRow(row, [...(played.guess ?? "")], marks, [!!played.free && "free"]);
          else if (done) drawRow(row, [], null, ["unused"]);
          else if (sent[ahead]) drawRow(row, [...sent[ahead]], null, ["sent"]);
          else if (draft && ahead === sent.length) {
            const letters = [...draft.letters, ...(draft.waiting ? [draft.waiting] : [])];
            drawRow(row, letters, null, ["current", !!draft.waiting && "spelling"]);
          } else drawRow(row, [], null, []);
        }
      }
    },
  };
}
