/** The list of strategy guides. */

import { get } from "../../core/api.js";
import { h, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/aids.js";

await useStyles("./guides.css", import.meta.url);

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ signal, setTitle }) {
  const { items } = await get("/v1/guides", {}, { signal });
  setTitle(t("guides"));
  const card = (/** @type {import("../../core/types.js").Json} */ { slug, title, summary }) =>
    h(
      "a",
      { class: "card stack tight", href: `/guides/${slug}`, lang: "en" },
      h("h2", {}, title),
      h("p", {}, summary),
    );
  return h(
    "div",
    { class: "page guide" },
    h("h1", {}, t("guides")),
    h("div", { class: "shelf-of-guides" }, items.map(card)),
  );
}
