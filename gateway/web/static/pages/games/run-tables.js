/** A puzzle's fastest solves, its points board, and the reader's own solves. */

import { h } from "../../core/dom.js";
import { calendarName, number, relative, stopwatch } from "../../core/format.js";
import { helpInWords } from "../../match/runs.js";
import { t as games } from "../../phrases/games.js";
import { t } from "../../phrases/runs.js";
import {
  choicesOf,
  offeredSettings,
  settingName,
  valueName,
  varietyInWords,
} from "../../setup/schema.js";
import { listCard, periods, placed } from "./list-card.js";

/** @import { Game, Json } from "../../core/types.js" */
/** @import { Views } from "./list-card.js" */

/** @param {Game} game @param {AbortSignal} signal */
export function fastest(game, signal) {
  const solve = (/** @type {Json} */ one) => {
    const allowed = one.checks_allowed ? [t("checks_allowed", { count: one.checks_allowed })] : [];
    const [total, clock] = [stopwatch(one.total_ms), stopwatch(one.elapsed_ms)];
    const time = h("a", { class: "plain", href: `/matches/${one.match}` }, total);
    const onTheClock = clock === total ? [] : [t("on_the_clock", { time: clock })];
    return placed(one, time, [...onTheClock, ...helpInWords(one), ...allowed].join(" · "));
  };
  const row = (/** @type {Json} */ table) =>
    h(
      "div",
      { class: "fastest" },
      h("h3", {}, kindInWords(game, table).join(" · ")),
      h("ol", { class: "rows" }, table.solves.map(solve)),
    );
  /** @returns {[Element, Element]} */
  const frame = () => {
    const tables = h("div");
    return [tables, tables];
  };
  const how = { row, frame, none: t("no_fastest"), signal };
  return listCard(
    t("fastest"),
    `/v1/games/${game.slug}/fastest`,
    [[[{ limit: 4, by: "total_ms" }, ""]], lists(game)],
    how,
  );
}

/** @param {Game} game @param {AbortSignal} signal */
export function pointsBoard(game, signal) {
  const row = (/** @type {Json} */ line) => placed(line, number(line.points));
  const how = { row, none: games("no_points"), signal };
  const pickers = [only(game), lists(game), periods()];
  return listCard(t("points_board"), "/v1/boards/points", pickers, how);
}

/** @param {Game} game @param {AbortSignal} signal */
export function ownSolves(game, signal) {
  const row = (/** @type {Json} */ solve) => {
    const facts = [
      solve.day ? t("edition", { day: calendarName(solve.day) }) : relative(solve.ended_at),
      solve.attempt > 1 && t("attempt", { number: solve.attempt }),
      solve.race && t("race"),
      ...helpInWords(solve),
    ];
    const worth = solve.assisted
      ? t("with_assistance")
      : t("scored", { points: number(solve.points) });
    return h(
      "li",
      {},
      h(
        "a",
        { class: "plain grow", href: `/matches/${solve.match}` },
        kindInWords(game, solve).join(" · "),
        h("small", {}, facts.filter(Boolean).join(" · ")),
      ),
      h(
        "span",
        { class: "figure" },
        h("b", {}, stopwatch(solve.elapsed_ms)),
        h("small", {}, worth),
      ),
    );
  };
  return listCard(t("solves"), "/v1/me/solves", [only(game)], {
    row,
    none: t("no_solves"),
    signal,
  });
}

/** @param {Game} game @returns {Views} */
const only = ({ slug }) => [[{ game: slug }, ""]];

/** Its word lists or languages, if it has any. @param {Game} game @returns {Views} */
function lists(game) {
  const setting = offeredSettings(game.settings).find(({ name }) => /^(list|language)$/.test(name));
  /** @type {Views} */
  const each = ((setting && choicesOf(setting)) ?? []).map((list) => [
    { list },
    valueName("list", list),
  ]);
  return [[{}, t("all_lists")], ...each];
}

/** @param {Game} game @param {Json} row */
const kindInWords = (game, { variety, countdown, number }) => [
  ...(number
    ? [variety.split("-")[0].replace("x", "×"), t("level", { number })]
    : varietyInWords(game, variety)),
  ...(countdown === "none"
    ? []
    : [`${settingName("countdown")}: ${valueName("countdown", countdown)}`]),
];
