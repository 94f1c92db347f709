/** A game's ladder, IP board and history. */

import { h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { matchRow } from "../../match/rows.js";
import { t } from "../../phrases/games.js";
import { select } from "../../ui/controls.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";

/** @import { Game, Json } from "../../core/types.js" */

const LIMIT = 10;

/** @param {Game} game @param {AbortSignal} signal */
export function ladder(game, signal) {
  /** @type {[Json, string][]} */
  const pools = [
    [{ pool: "people" }, t("people")],
    [{ pool: "computer" }, t("computer")],
  ];
  const row = (/** @type {Json} */ line) => placed(line, line.rating);
  return listCard(t("ladder"), `/v1/ladders/${game.slug}`, pools, {
    row,
    none: t("no_ladder"),
    signal,
  });
}

/** @param {Game} game @param {AbortSignal} signal */
export function ipBoard({ slug }, signal) {
  /** @type {[Json, string][]} */
  const periods = [
    [{ game: slug, period: "all" }, t("all_time")],
    [{ game: slug, period: "month" }, t("this_month")],
  ];
  const row = (/** @type {Json} */ line) => placed(line, number(line.points));
  return listCard(t("ip_board"), "/v1/boards/ip", periods, { row, none: t("no_points"), signal });
}

/** @param {Game} game @param {string} player @param {AbortSignal} signal */
export function history(game, player, signal) {
  /** @type {[Json, string][]} */
  const kinds = [
    [{ game: game.slug, status: "finished", sort: "ended" }, t("finished")],
    [{ game: game.slug, status: "playing" }, t("playing")],
    [{ game: game.slug, player }, t("mine")],
  ];
  const row = (/** @type {any} */ match) => matchRow(match, game);
  return listCard(t("history"), "/v1/matches", kinds, { row, none: t("no_matches"), signal });
}

/** @param {Json} line @param {string | number} figure */
const placed = ({ place, player }, figure) =>
  h(
    "li",
    {},
    h("span", { class: "place figure muted" }, place),
    h("span", { class: "grow" }, playerLink(player)),
    h("b", { class: "figure" }, figure),
  );

/**
 * @param {string} title
 * @param {string} path
 * @param {[query: Json, label: string][]} views
 * @param {Parameters<typeof paged>[2]} how
 */
function listCard(title, path, views, how) {
  let [[query]] = views;
  const list = paged(path, () => ({ ...query, limit: LIMIT }), how);
  const change = (/** @type {Json} */ chosen) => {
    query = chosen;
    list.refresh();
  };
  const picker = select(views, query, change, { "aria-label": t("show", { title }) });
  const head = h("div", { class: "row apart" }, h("h2", {}, title), picker);
  return h("section", { class: "card", "aria-label": title }, head, list);
}
