/** The odds of every total, and the exact figures of one. */

import { fill, h } from "../../core/dom.js";
import { percent, shareOf } from "../../core/fractions.js";
import { t } from "../../phrases/roller.js";
import { field } from "../../ui/controls.js";
import { bars } from "./bars.js";

/** @import { Json } from "../../core/types.js" */

const KINDS = /** @type {const} */ (["exactly", "at_least", "at_most"]);

/** @param {Json} table As `/v1/dice/odds` answers. */
export function oddsChart({ dice, sides, totals }) {
  const heights = totals.map((/** @type {Json} */ row) => shareOf(row.odds.exactly));
  const hint = t("odds_hint", { dice: `${dice}d${sides}` });
  const chart = bars(heights, dice, hint);
  const figures = h("dl", { class: "chances" });
  const oninput = () => show(slider.valueAsNumber);
  const slider = h("input", { type: "range", min: dice, max: dice * sides, oninput });

  /** @param {number} total */
  function show(total) {
    const { odds } = totals[total - dice];
    slider.valueAsNumber = total;
    chart.pick(total - dice);
    const figure = (/** @type {typeof KINDS[number]} */ kind) =>
      h(
        "div",
        {},
        h("dt", {}, t(kind, { total })),
        h("dd", {}, h("b", {}, percent(odds[kind])), h("small", {}, odds[kind])),
      );
    fill(figures, KINDS.map(figure));
  }

  show(totals[totals.length >> 1].total);
  return {
    content: [
      h("p", { class: "muted" }, hint),
      chart.element,
      field(t("look_up"), slider),
      figures,
    ],
    show,
  };
}
