/** A game's ladder, IP board and history. */

import { number } from "../../core/format.js";
import { matchRow } from "../../match/rows.js";
import { t } from "../../phrases/games.js";
import { t as players } from "../../phrases/players.js";
import { listCard, periods, placed } from "./list-card.js";

/** @import { Game, Json } from "../../core/types.js" */

/** @param {Game} game @param {string[]} speeds @param {AbortSignal} signal */
export function ladder(game, speeds, signal) {
  /** @type {[Json, string][]} */
  const pools = [
    [{ pool: "people" }, t("people")],
    [{ pool: "computer" }, t("computer")],
  ];
  /** @type {[Json, string][]} */
  const bySpeed = speeds.map((speed) => [{ speed }, players.maybe(speed) ?? speed]);
  const row = (/** @type {Json} */ line) => placed(line, line.rating);
  return listCard(
    t("ladder"),
    `/v1/ladders/${game.slug}`,
    speeds.length ? [bySpeed, pools] : [pools],
    {
      row,
      none: t("no_ladder"),
      signal,
    },
  );
}

/** @param {Game} game @param {AbortSignal} signal */
export function ipBoard({ slug }, signal) {
  const row = (/** @type {Json} */ line) => placed(line, number(line.points));
  return listCard(t("ip_board"), "/v1/boards/ip", [[[{ game: slug }, ""]], periods()], {
    row,
    none: t("no_points"),
    signal,
  });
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
  return listCard(t("history"), "/v1/matches", [kinds], { row, none: t("no_matches"), signal });
}
