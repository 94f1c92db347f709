/** What the marks mean, what the mode asks, and how to type. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/words.js";
import { cell } from "./marks.js";

/** @param {import("../../core/types.js").Json} settings */
export function legend({ list, mode }) {
  /** @type {[string, string, Parameters<typeof t>[0]][]} */
  const lines =
    list === "ja"
      ? [
          ["か", "H", "hit_means"],
          ["は", "Hv", "voicing_means"],
          ["つ", "Hs", "size_means"],
          ["さ", "N", "near_means"],
          ["ま", "K", "kin_means"],
          ["ら", "-", "miss_means"],
        ]
      : [
          ["a", "H", "hit_means"],
          ["b", "N", "near_means"],
          ["c", "-", "miss_means"],
        ];
  const typing = t.maybe(`typing_${list}`);
  return [
    h("summary", {}, t("how")),
    h(
      "div",
      { class: "stack tight" },
      h("p", {}, t.maybe(`mode_${mode}`)),
      lines.map(([letter, mark, meaning]) =>
        h("div", { class: "word-meaning" }, cell(letter, mark), t(meaning)),
      ),
      typing && h("small", {}, typing),
    ),
  ];
}
