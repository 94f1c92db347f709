import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { button } from "./controls.js";
import { dialog } from "./dialog.js";
import { toast } from "./toast.js";

/**
 * Text to pass on, such as a link or a code.
 * @param {string} label
 * @param {string} text
 * @param {number} [rows] For text that should be read whole.
 */
export function copyable(label, text, rows) {
  const props = { class: "grow", readonly: true, "aria-label": label };
  const input = rows
    ? h("textarea", { ...props, rows }, text)
    : h("input", { ...props, value: text });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.focus();
    // Over plain HTTP there is no clipboard, and the text is left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  };
  return h("div", { class: "row" }, input, button(t("copy"), copy, { class: "primary" }));
}

/** A secret that the server does not show again. @param {string} title @param {string} secret */
export const showOnce = (title, secret) =>
  dialog(title, copyable(title, secret), h("p", {}, t("shown_once")));
