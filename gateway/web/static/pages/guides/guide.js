/** One strategy guide, with its diagrams on the real boards. */

import { mountBoard, sampleOf } from "../../boards/mount.js";
import { get } from "../../core/api.js";
import { gameName, gameOf } from "../../core/catalogue.js";
import { h, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/aids.js";

/** @import { Json } from "../../core/types.js" */

await useStyles("./guides.css", import.meta.url);

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ params, signal, setTitle }) {
  const guide = await get(`/v1/guides/${params.slug}`, {}, { signal });
  setTitle(guide.title);
  const section = async (/** @type {Json} */ { heading, text, diagram }) =>
    h(
      "section",
      { class: "card guide-part" },
      h("div", { class: "stack tight", lang: "en" }, h("h2", {}, heading), h("p", {}, text)),
      diagram && (await figure(diagram, signal)),
    );
  const link = async (/** @type {string} */ slug) =>
    h("a", { class: "button small", href: `/games/${slug}` }, gameName(await gameOf(slug)));
  return h(
    "div",
    { class: "page guide" },
    h(
      "div",
      {},
      h("small", {}, h("a", { href: "/guides" }, t("guides"))),
      h("h1", { lang: "en" }, guide.title),
      h("p", { lang: "en" }, guide.summary),
    ),
    await Promise.all(guide.sections.map(section)),
    h("h2", {}, t("guide_for")),
    h("div", { class: "row" }, await Promise.all(guide.games.map(link))),
  );
}

/** @param {Json} diagram @param {AbortSignal} signal */
async function figure({ game, state, points, caption, claim }, signal) {
  const board = await mountBoard(await gameOf(game), {
    mode: "view",
    signal,
    options: { coordinates: true },
  });
  board.show(sampleOf(state));
  const kind = ["loses", "forbidden"].includes(claim.says) ? "forced" : "hint";
  board.mark(points.map((/** @type {string} */ point) => ({ point, kind })));
  // It is only a picture, so the keyboard passes it by.
  board.element.inert = true;
  return h("figure", {}, board.element, h("figcaption", { lang: "en" }, caption));
}
