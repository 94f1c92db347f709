/** What an analysis found, drawn. */

import { rollName } from "../../boards/backgammon/words.js";
import { h } from "../../core/dom.js";
import { t } from "../../phrases/analysis.js";
import { button } from "../../ui/controls.js";

/** @import { Json } from "../../core/types.js" */
/** @typedef {(seat: number) => string} NameOf */

/** @type {Record<string, string>} */
export const SIGNS = { doubtful: "?!", error: "?", blunder: "??" };

/** @param {number} equity */
const withSign = (equity, digits = 3) =>
  `${equity < 0 ? "−" : "+"}${Math.abs(equity).toFixed(digits)}`;

/** @param {string} choice */
const choiceName = (choice) => t.maybe(choice) ?? choice;

/** @param {Json} found @param {NameOf} nameOf */
export function totals({ seats }, nameOf) {
  /** @param {"error_rate" | "play_loss" | "cube_loss" | "luck"} name @param {(value: number) => string} written */
  const row = (name, written) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, t(name)),
      seats.map((/** @type {Json} */ seat) =>
        h("td", {}, seat[name] === null ? "–" : written(seat[name])),
      ),
    );
  const heads = [0, 1].map((seat) => h("th", { scope: "col" }, nameOf(seat)));
  return h(
    "table",
    { class: "totals" },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h(
      "tbody",
      {},
      row("error_rate", (rate) => rate.toFixed(1)),
      row("play_loss", (loss) => loss.toFixed(3)),
      row("cube_loss", (loss) => loss.toFixed(3)),
      row("luck", (luck) => withSign(luck, 2)),
    ),
  );
}

/** The worst first. @param {Json} found @param {NameOf} nameOf @param {(version: number) => unknown} go */
export function mistakes({ decisions }, nameOf, go) {
  /** @type {Json[]} */
  const marked = decisions.filter((/** @type {Json} */ each) => each.mark);
  const line = (/** @type {Json} */ { version, seat, dice, played, loss, mark }) => {
    const text = `${nameOf(seat)} ${dice ? `${rollName(dice)}: ` : ""}${choiceName(played)}`;
    const label = [h("span", {}, text), h("b", { class: mark }, withSign(-loss))];
    return button(label, () => go(version), { class: "quiet small" });
  };
  return (
    marked.length > 0 &&
    h(
      "details",
      { class: "mistakes" },
      h("summary", {}, t("mistakes", { count: marked.length })),
      marked.toSorted((a, b) => b.loss - a.loss).map(line),
    )
  );
}

/** The roll and the decisions between two versions. @param {Json} found @param {number} after @param {number} through */
export function findingsAt({ decisions, rolls }, after, through) {
  const within = (/** @type {Json} */ { version }) => version > after && version <= through;
  const shown = (/** @type {Json} */ each) => each.counted || each.kind === "play";
  const luck = (/** @type {Json} */ { dice, luck }) =>
    h("small", {}, t("roll_luck", { dice: rollName(dice), luck: withSign(luck) }));
  return [
    ...decisions.filter(within).filter(shown).map(decision),
    ...rolls.filter(within).map(luck),
  ];
}

/** @param {Json} judged */
function decision({ kind, played, loss, mark, choices, counted }) {
  const lost = t("loses", { loss: loss.toFixed(3) });
  const verdict = !counted ? t("forced") : mark ? t.maybe(mark) : loss >= 0.0005 ? lost : t("best");
  const row = (/** @type {Json} */ { choice, equity }, /** @type {number} */ place) =>
    h(
      "tr",
      { "aria-current": choice === played && "true" },
      h("td", {}, choiceName(choice)),
      h("td", {}, place ? `(${withSign(equity - choices[0].equity)})` : withSign(equity)),
    );
  return h(
    "table",
    { class: "choices" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", {}, t(kind === "play" ? "play" : "cube")),
        h("th", { class: mark }, verdict),
      ),
    ),
    h("tbody", {}, choices.map(row)),
  );
}
