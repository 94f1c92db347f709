import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { button } from "./controls.js";
import { toast } from "./toast.js";

/** Text to pass on, such as a link or a code. @param {string} label @param {string} text */
export function copyable(label, text) {
  const input = h("input", { class: "grow", readonly: true, value: text, "aria-label": label });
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
