/** How everybody did at one word, and the reader's streak. */

import { h } from "../../core/dom.js";
import { number, stopwatch } from "../../core/format.js";
import { t } from "../../phrases/daily.js";
import { valueName } from "../../setup/schema.js";
import { figures } from "../../ui/figures.js";
import { section } from "../../ui/section.js";
import { empty } from "../../ui/states.js";
import { placed } from "../games/list-card.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Edition } from "./daily.js" */

/** @param {[name: string, value: number][]} pairs */
const counted = (pairs) =>
  figures(
    pairs.map(([name, value]) => [name, number(value)]),
    "centred",
  );

/** @param {Edition} edition */
export const streak = ({ streak }) =>
  streak &&
  counted([
    [t("streak"), streak.current],
    [t("best_streak"), streak.best],
  ]);

/** @param {Edition} edition */
export function dayTables({ table }) {
  if (!table) return section(t("fastest"), null, empty(t("members_only")));
  const { players, finds, fastest } = table;
  const counts = counted([
    [t("players"), players],
    [t("finds"), finds],
  ]);
  const list = fastest?.length > 0 && h("ol", { class: "rows" }, fastest.map(find));
  return [
    section(t("fastest"), null, list || empty(t(fastest ? "no_finds" : "members_only"))),
    section(t("everybody"), null, counts, finds > 0 && spread(table), h("small", {}, t("counted"))),
  ];
}

/** @param {Json} row */
function find(row) {
  const facts = [
    t("guesses", { count: row.guesses }),
    valueName("level", row.level),
    row.head_start && t("head_start"),
  ];
  const time = h("a", { class: "plain", href: `/matches/${row.match}` }, stopwatch(row.elapsed_ms));
  return placed(row, time, facts.filter(Boolean).join(" · "));
}

/** The finds at each count of guesses. @param {Json} table */
function spread({ guesses, you }) {
  const most = Math.max(...Object.values(guesses));
  const longest = Math.max(...Object.keys(guesses).map(Number));
  const bars = Array.from(Array(longest), (_, index) => {
    const [count, finds] = [index + 1, guesses[index + 1] ?? 0];
    const own = you?.status === "found" && you.attempt === 1 && you.guesses === count;
    return h(
      "tr",
      { class: own && "own" },
      h("th", { scope: "row" }, t("guesses", { count })),
      h("td", {}, h("span", { style: { "--share": finds / most } }, number(finds))),
    );
  });
  return h("table", { class: "spread" }, h("tbody", {}, bars));
}
