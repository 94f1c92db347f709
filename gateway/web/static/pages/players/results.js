/** Games won, lost and drawn: here, on other sites, and against the reader. */

import { get } from "../../core/api.js";
import { nameOfGame } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { calendarName, date, number } from "../../core/format.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/players.js";
import { toggle } from "../../ui/controls.js";
import { figures, table } from "../../ui/figures.js";
import { section } from "../../ui/section.js";
import { empty } from "../../ui/states.js";
import { TALLY } from "./frame.js";

/** @import { Game, Json, Player } from "../../core/types.js" */

/** @param {Json} tally */
const totals = (tally) => [
  figures(
    /** @type {const} */ (["played", "won", "lost", "drawn"]).map((name) => [
      t(name),
      number(tally[name]),
    ]),
  ),
  tally.played > 0 &&
    h(
      "div",
      { class: "shares", "aria-hidden": true },
      ["won", "drawn", "lost"].map((name) =>
        h("span", { class: name, style: { flex: tally[name] } }),
      ),
    ),
];

/** @param {string} heading @param {Json[]} rows @param {(row: Json) => string} name */
const tallies = (heading, rows, name) =>
  rows.length > 0 &&
  table([[heading, (row) => h("bdi", {}, name(row)), "main"], ...TALLY.slice(1)], rows);

/** @param {Json[]} rows @param {(row: Json) => string} name */
const byGame = (rows, name) =>
  rows.length > 0 &&
  h("details", {}, h("summary", {}, t("by_game")), tallies(t("game"), rows, name));

/** From the reader's side. @param {Player} player @param {Map<string, Game>} games @param {AbortSignal} signal */
export async function headToHead(player, games, signal) {
  const career = await get(`/v1/players/${myself().id}/against/${player.id}`, {}, { signal });
  if (!career.played) return empty(t("never_met"));
  return h(
    "div",
    { class: "stack tight" },
    totals(career),
    byGame(career.games, ({ game }) => nameOfGame(games, game)),
    h("a", { href: `/players/${player.id}?against=me` }, t("our_matches")),
  );
}

/** @param {import("./player.js").Ask} ask @param {Map<string, Game>} games */
export async function results(ask, games) {
  const [career, { combined, elsewhere }] = await Promise.all([ask("/totals"), ask("/records")]);
  const sum = h("div", { class: "stack tight" });
  const kept = elsewhere && section(t("elsewhere"), null, keptRecord(elsewhere));
  const narrow = (/** @type {boolean} */ hereOnly) => {
    const mixed = kept && !hereOnly && h("small", {}, t("with_snapshots"));
    fill(sum, totals(hereOnly ? career : combined), mixed);
    if (kept) kept.hidden = hereOnly;
  };
  narrow(false);
  return h(
    "div",
    { class: "stack" },
    section(
      t("results"),
      null,
      sum,
      kept && toggle(t("here_only"), false, narrow),
      byGame(career.games, ({ game }) => nameOfGame(games, game)),
    ),
    kept,
  );
}

/** A record from other sites, marked as the snapshot that it is. @param {Json} record */
export const keptRecord = ({ name, entered_at, sources, games }) => [
  h(
    "p",
    { class: "row" },
    h("span", { class: "badge" }, t("snapshot", { date: date(entered_at) })),
    h("bdi", {}, name),
  ),
  sources.map((/** @type {Json} */ { site, joined, last_active, classes }) =>
    h(
      "div",
      {},
      h("h3", {}, h("bdi", {}, site)),
      (joined || last_active) &&
        h(
          "small",
          {},
          [joined, last_active].map((on) => (on ? calendarName(on) : "?")).join(" – "),
        ),
      tallies(t("class"), classes, ({ kind }) => t.maybe(`class_${kind}`) ?? kind),
    ),
  ),
  byGame(games, ({ game }) => game),
  h("small", {}, t("never_combined")),
];
