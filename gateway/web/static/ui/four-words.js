import { get } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { t } from "../phrases/entrance.js";
import { button, field, form } from "./controls.js";
import { later } from "./states.js";

await useStyles("./four-words.css", import.meta.url);

const COUNT = 4;

/**
 * A name, and four words that are tapped: first a letter, then one of its words.
 * @param {string} action
 * @param {(credential: {name: string, words: string[]}) => Promise<unknown>} submit
 */
export function fourWordsForm(action, submit) {
  const name = h("input", { required: true, autocomplete: "username", maxlength: 40 });
  /** @type {(string | null)[]} */
  const words = Array(COUNT).fill(null);
  const slots = h("div", { class: "word-slots" });
  const keys = h("div", { class: "word-choices" });
  /** @type {string[]} */
  let all = [];

  /** @param {string} [letter] */
  function draw(letter) {
    const gap = words.indexOf(null);
    const put = (/** @type {number} */ place, /** @type {string | null} */ word) => {
      words[place] = word;
      draw();
    };
    // A word that has been tapped is hidden, since others may be looking on.
    const slot = (/** @type {string | null} */ word, /** @type {number} */ place) =>
      button(word ? "••••" : place + 1, () => put(place, null), {
        class: [word && "filled", place === gap && "next"],
        "aria-label": t(word ? "clear_word" : "word", { number: place + 1 }),
      });
    fill(slots, words.map(slot));
    const letters = [...new Set(all.map((word) => word[0]))].sort();
    const own = all.filter((word) => word[0] === letter).sort();

    const hadFocus = keys.contains(document.activeElement);
    keys.classList.toggle("letters", !letter);
    fill(
      keys,
      gap >= 0 && !letter && letters.map((first) => button(first, () => draw(first))),
      own.map((word) => button(word, () => put(gap, word))),
      letter && button(t("other_letter"), () => draw(), { class: "quiet" }),
    );
    if (hadFocus) (keys.querySelector("button") ?? send).focus();
    send.ariaDisabled = String(gap >= 0);
  }

  const picker = later(async () => {
    all = (await get("/v1/words")).items;
    draw();
    return h("div", { class: "stack tight" }, slots, keys);
  });
  const made = form(
    action,
    () => words.includes(null) || submit({ name: name.value, words: words.map(String) }),
    field(t("name"), name),
    h("fieldset", { class: "field" }, h("legend", {}, t("four_words")), picker),
  );
  const send = /** @type {HTMLButtonElement} */ (made.querySelector(".submit button"));
  return made;
}
