/** The keyboard on the screen, laid out as each list's speakers know it. */

import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/words.js";
import { KANA_ROWS } from "./kana.js";
import { keyMarks, markInWords, shapeOf } from "./marks.js";
import { capital } from "./spelling.js";

export const ENTER = "↵";
export const RUB_OUT = "⌫";

const QWERTY = ["qwertyuiop", "asdfghjkl", "↵zxcvbnm⌫"];

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  fr: ["azertyuiop", "qsdfghjklm", "↵wxcvbn⌫"],
  de: ["qwertzuiopü", "asdfghjklöä", "↵yxcvbnm⌫"],
  ja: [...KANA_ROWS, "↵゛゜小⌫"],
};

/** @type {Record<string, "enter" | "rub_out" | "voiced" | "half_voiced" | "small">} */
const NAMED = { "↵": "enter", "⌫": "rub_out", ゛: "voiced", ゜: "half_voiced", 小: "small" };

/** @param {string} list @param {(key: string) => void} press */
export function keyboard(list, press) {
  /** @type {Map<string, HTMLButtonElement>} */
  const letters = new Map();

  /** @param {string} key */
  function button(key) {
    if (key === " ") return h("span");
    const name = NAMED[key];
    // The real keyboard does all that these do, so they are no stops for Tab and take no focus.
    const made = h(
      "button",
      {
        type: "button",
        tabindex: -1,
        class: name && `named ${name}`,
        "data-letter": key,
        "aria-label": name && t(name),
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: () => press(key),
      },
      key === ENTER ? t("enter") : key,
    );
    if (!name) letters.set(key, made);
    return made;
  }

  const layout = LAYOUTS[list] ?? QWERTY;
  const element = h(
    "fieldset",
    {
      class: ["word-keys", list === "ja" && "kana"],
      "aria-label": t("keyboard"),
      style: { "--keys": layout[0].length },
    },
    layout.map((row) => h("div", {}, [...row].map(button))),
  );
  return {
    element,
    /** Each key shows the best that is known of its letter. @param {import("./marks.js").WordState} state */
    show(state) {
      const known = keyMarks(state);
      const sought = state.found.flatMap((found, word) => (found ? [] : [word]));
      for (const [letter, key] of letters) {
        const marks = known.map((word) => word.get(letter));
        const spent = sought.length > 0 && sought.every((word) => marks[word] === "-");
        const whole = marks.length === 1 ? marks[0] : spent ? "-" : undefined;
        const pip = (/** @type {string | undefined} */ mark, /** @type {number} */ word) =>
          h("i", { class: sought.includes(word) ? shapeOf(mark) : "miss" });
        key.className = shapeOf(whole);
        const said = marks.map((mark) => (mark ? markInWords(mark) : t("untried")));
        key.ariaLabel = marks.some(Boolean) ? [letter, ...said].join(", ") : letter;
        const pips = !whole && marks.some(Boolean) && h("span", { class: "pips" }, marks.map(pip));
        fill(key, capital(letter), pips);
      }
    },
  };
}
