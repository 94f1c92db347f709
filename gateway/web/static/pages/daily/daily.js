/** The daily word: today's or an earlier day's, with the reader's streak, the day's tables and the archive. */

import { address, get, lastWritten } from "../../core/api.js";
import { gameOf } from "../../core/catalogue.js";
import { fill, h, useStyles } from "../../core/dom.js";
import { calendarName } from "../../core/format.js";
import { setQuery } from "../../core/router.js";
import { resumeOrJoin } from "../../core/session.js";
import { utcToday } from "../../core/time.js";
import { t } from "../../phrases/daily.js";
import { later } from "../../ui/states.js";
import { archive } from "./archive.js";
import { chosenFrom, pickers } from "./choosing.js";
import { dayTables, streak } from "./day-tables.js";
import { playing } from "./playing.js";

/** @import { Json } from "../../core/types.js" */

/**
 * One word of one day, and how the reader stands with it.
 * @typedef {object} Edition
 * @property {import("./choosing.js").Chosen} chosen
 * @property {string} day
 * @property {boolean} today
 * @property {Json} [table] From the day's tables. Today's are for members.
 * @property {Json[]} tables The same, at every length.
 * @property {{current: number, best: number} | null} streak Null for a stranger.
 */

await useStyles("./daily.css", import.meta.url);

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ query, signal, setTitle }) {
  setTitle(t("title"));
  const [game, player] = await Promise.all([gameOf("hidden-word"), resumeOrJoin()]);
  const chosen = chosenFrom(game, query);
  const asked = query.get("day");
  const bar = pickers(game, chosen, () => {
    setQuery({ ...chosen, day: asked });
    body.refresh();
  });
  let leaving = new AbortController();

  /** @param {AbortSignal} shown @returns {Promise<Edition>} */
  async function read(shown) {
    const { list, length, mode } = chosen;
    const fetch = (/** @type {string} */ path) =>
      get(path, { mode, min_position: lastWritten() }, { signal: shown });
    const mine = player && (await fetch(`/v1/me/daily/${list}`));
    // The server's day counts, and a stranger is not told it.
    const today = mine?.day ?? utcToday();
    const day = asked ?? today;
    const path = `/v1/daily/${list}/${encodeURIComponent(day)}`;
    const { items } = player || day !== today ? await fetch(path) : { items: [] };
    const own = (/** @type {Json} */ row) => row.length === length;
    return {
      chosen: { list, length, mode },
      day,
      today: day === today,
      table: items.find(own),
      tables: items,
      streak: mine?.items.find(own).streak ?? null,
    };
  }

  const body = later(async () => {
    leaving.abort();
    leaving = new AbortController();
    const shown = AbortSignal.any([signal, leaving.signal]);
    const edition = await read(shown);
    const [margin, tables] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
    const past = archive(edition, shown);
    const draw = (/** @type {Edition} */ now) => {
      bar.mark(now.tables);
      fill(margin, about(now));
      fill(tables, dayTables(now));
    };
    draw(edition);
    // If this fails the tables are only a little old, and the socket tells of a lost server.
    const onEnd = () => read(shown).then(draw, () => {});
    const table = await playing(game, edition, { signal: shown, margin, onEnd });
    return [table, h("div", { class: "page" }, h("div", { class: "columns" }, tables, past))];
  });
  body.className = "stack";
  return h("div", { class: "daily" }, bar.element, body);
}

/** @param {Edition} edition */
const about = (edition) =>
  h(
    "section",
    { class: "card stack tight" },
    h(
      "div",
      {},
      h("h1", {}, t("title")),
      h("small", {}, calendarName(edition.day, { dateStyle: "full" })),
    ),
    edition.today
      ? streak(edition)
      : [
          h("small", {}, t("earlier")),
          h("a", { href: address("/daily", edition.chosen) }, t("to_today")),
        ],
  );
