/** What the crossword says in words: how it stands, its words so far, its keys, and a wild's question. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/crossword.js";
import { button } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { KANA_ROWS } from "../words/kana.js";
import { capital } from "../words/spelling.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Line } from "./table.js" */

/** @param {Line} line */
const spelling = ({ word, letters }) => word ?? capital(letters);

/** What to do next. @param {Json} state @param {import("./builder.js").Builder} builder */
export function advice({ not_words, loose, can_draw, hint }, builder) {
  const { objection, trading, layout } = builder;
  if (objection) return objection;
  if (trading) return t("choose_trade");
  if (builder.held) return t("holding");
  if (hint) return t("hint", { word: capital(hint) });
  if (!layout.tiles.length) return t("begin");
  if (not_words.length) return t("not_words", { words: not_words.map(spelling).join(", ") });
  if (loose.length) return t("loose");
  return t(can_draw ? "may_draw" : "sound");
}

/** All that an onlooker sees. @param {Json} state */
export function progress({ size, in_bag, in_hand }) {
  const laid = size - in_bag - in_hand;
  return [h("progress", { max: size, value: laid }), t("progress", { laid, size })];
}

/** @param {Line[]} words */
export const wordList = (words) => [
  h("h2", {}, t("words", { count: words.length })),
  h("p", { class: "muted" }, words.map(spelling).join(" · ")),
];

export function instructions() {
  /** @type {[string, Parameters<typeof t>[0]][]} */
  const keys = [
    ["← ↑ ↓ →", "key_arrows"],
    ["A–Z", "key_letters"],
    ["Space", "key_space"],
    ["⌫, Del", "key_lift"],
    ["Enter", "key_enter"],
    ["Shift + →", "key_stretch"],
    [".", "draw"],
    ["/", "trade"],
    ["+ − 0", "key_zoom"],
    ["]", "turn"],
  ];
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("how")),
    h(
      "div",
      { class: "stack tight" },
      h("p", {}, t("by_hand")),
      h(
        "dl",
        { class: "crossword-keys" },
        keys.map(([key, does]) => [h("dt", {}, key), h("dd", {}, t(does))]),
      ),
    ),
  );
}

/** @param {string} language @returns {Promise<string | null>} */
export function askLetter(language) {
  const letters =
    language === "ja" ? KANA_ROWS.join("").replace(/[をー]/g, " ") : "abcdefghijklmnopqrstuvwxyz";
  const choices = [...letters].map((letter) =>
    letter === " " ? h("span") : button(capital(letter), () => box.close(letter)),
  );
  const style = { "--across": language === "ja" ? 10 : 7 };
  const box = dialog(t("name_wild"), h("div", { class: "wild-letters", style }, choices));
  box.addEventListener("keydown", ({ key }) => {
    const letter = key.toLowerCase();
    if (/^\p{L}$/u.test(letter) && letters.includes(letter)) box.close(letter);
  });
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue || null));
  });
}
