import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { button, iconButton } from "./controls.js";

/**
 * Opens a modal dialog, which removes itself on `close()`.
 * @param {string} title
 * @param {...import("../core/dom.js").Child} content
 */
export function dialog(title, ...content) {
  const close = () => box.close();
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), iconButton("close", t("close"), close)),
    h("div", { class: "stack" }, content),
  );
  box.addEventListener("mousedown", (event) => event.target === box && close());
  box.addEventListener("close", () => {
    removeEventListener("popstate", close);
    box.remove();
  });
  addEventListener("popstate", close);
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action The title, and the button that agrees.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmed(action, question) {
  const box = dialog(
    action,
    h("p", {}, question),
    h(
      "div",
      { class: "row end" },
      button(t("cancel"), () => box.close(), { autofocus: true }),
      button(action, () => box.close("yes"), { class: "danger" }),
    ),
  );
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}
