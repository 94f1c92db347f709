/** A member's last rolls, and how the faces have fallen. */

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number, relative } from "../../core/format.js";
import { t } from "../../phrases/roller.js";
import { figures, table } from "../../ui/figures.js";
import { empty } from "../../ui/states.js";
import { bars } from "./bars.js";

/** @import { Json } from "../../core/types.js" */

/** @type {import("../../ui/figures.js").Column[]} */
const COLUMNS = [
  [t("dice"), ({ dice, sides }) => `${dice}d${sides}`],
  [t("faces"), ({ faces }) => faces.join(" "), "main"],
  [t("look_up"), ({ total }) => total, "figure"],
  [t("when"), ({ at }) => relative(at), "extra"],
];

/** @param {number} value */
const rounded = (value) => number(Math.round(100 * value) / 100);

/** @param {Json} tally */
function tallyChart({ sides, count, mean, frequencies }) {
  const times = (/** @type {number} */ n) => t("times", { face: n + 1, count: frequencies[n] });
  const label = [...frequencies.keys()]
    .filter((n) => frequencies[n])
    .map(times)
    .join(", ");
  const heading = h("h3", {}, t("tally", { sides, count, mean: rounded(mean) }));
  return h(
    "div",
    { class: "stack tight tally" },
    heading,
    bars(frequencies, 1, label, times).element,
  );
}

/** @param {AbortSignal} signal */
export async function keptRolls(signal) {
  const { items, statistics } = await get("/v1/me/rolls", { limit: 100 }, { signal });
  if (!items.length) return empty(t("none_yet"));
  return h(
    "div",
    { class: "stack" },
    figures([
      [t("count"), statistics.count],
      [t("mean"), rounded(statistics.mean)],
    ]),
    h("div", { class: "tallies" }, statistics.by_die.map(tallyChart)),
    table(COLUMNS, items),
  );
}
