import { lastWritten } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../phrases/games.js";
import { select } from "../../ui/controls.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Json } from "../../core/types.js" */

/** Ways to see a list, of which one is picked. @typedef {[query: Json, label: string][]} Views */

/**
 * @param {string} title
 * @param {string} path
 * @param {Views[]} pickers One with a single view only adds to the query.
 * @param {Parameters<typeof paged>[2]} how
 */
export function listCard(title, path, pickers, how) {
  const picked = pickers.map(([[query]]) => query);
  const list = paged(
    path,
    () => Object.assign({ limit: 10, min_position: lastWritten() }, ...picked),
    how,
  );
  const controls = pickers.map((views, index) => {
    const change = (/** @type {Json} */ query) => {
      picked[index] = query;
      list.refresh();
    };
    const label = { "aria-label": t("show", { title }) };
    return views.length > 1 && select(views, picked[index], change, label);
  });
  const head = h("div", { class: "row" }, h("h2", { class: "grow" }, title), controls);
  return h("section", { class: "card", "aria-label": title }, head, list);
}

/** @param {Json} line @param {Child} figure @param {string} [note] */
export const placed = ({ place, player }, figure, note) =>
  h(
    "li",
    {},
    h("span", { class: "place figure muted" }, place),
    h("span", { class: "grow" }, playerLink(player), note && h("small", {}, note)),
    h("b", { class: "figure" }, figure),
  );

/** @returns {Views} */
export const periods = () => [
  [{ period: "all" }, t("all_time")],
  [{ period: "month" }, t("this_month")],
];
