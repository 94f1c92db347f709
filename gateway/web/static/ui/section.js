import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/** A card with a heading. @param {string} title @param {string | null} hint @param {...Child} content */
export const section = (title, hint, ...content) =>
  h(
    "section",
    { class: "card stack", "aria-label": title },
    h("div", {}, h("h2", {}, title), hint && h("small", {}, hint)),
    content,
  );
