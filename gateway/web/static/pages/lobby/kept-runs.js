/** The puzzles that I have begun, and can go back to. */

import { get } from "../../core/api.js";
import { gameName } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { calendarName, clockFace, relative } from "../../core/format.js";
import { runClock } from "../../match/runs.js";
import { t } from "../../phrases/runs.js";
import { settingsInWords } from "../../setup/schema.js";

/** @import { Game, Json } from "../../core/types.js" */

/** @param {Map<string, Game>} games @param {AbortSignal} signal */
export async function keptRuns(games, signal) {
  /** @type {{items: Json[]}} */
  const { items } = await get("/v1/me/runs", {}, { signal });
  const rows = items.map(({ match, game: slug, settings, day, touched_at, run }) => {
    const game = games.get(slug);
    if (!game) return null;
    const terms = [...settingsInWords(game, { ...settings, day: null }), day && calendarName(day)];
    const status = run.status === "paused" ? "paused" : run.ticking ? "going" : "waiting";
    const clock = status !== "waiting" && ` · ${clockFace(runClock(run, 0).ms)}`;
    return h(
      "li",
      { class: "match-row" },
      h(
        "a",
        { class: "plain grow", href: `/matches/${match}`, "data-key": match },
        h("b", {}, gameName(game)),
        h("small", {}, terms.filter(Boolean).join(" · ")),
      ),
      h(
        "span",
        { class: "verdict" },
        h("span", { class: "badge" }, t(`status_${status}`), clock),
        h("small", {}, relative(touched_at)),
      ),
    );
  });
  return h("ul", { class: "rows" }, rows);
}
