/** A player's matches, under the filters of the game list. */

import { lastWritten } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { relative } from "../../core/format.js";
import { myself } from "../../core/session.js";
import { reasonInWords } from "../../match/outcome.js";
import { matchRow } from "../../match/rows.js";
import { t as outcomes } from "../../phrases/outcomes.js";
import { t } from "../../phrases/players.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";

/** @import { Game, ListedMatch, Player } from "../../core/types.js" */

const PAGE = 15;

/** @param {Player} player @param {Map<string, Game>} games @param {import("../../core/router.js").Visit} visit */
export function history(player, games, { query, signal }) {
  const filters = new Filters(query);
  const own = player.id === myself().id;
  /** @param {Parameters<typeof t>[0]} name @param {...string} values Each has the phrase `name=value`. */
  const pick = (name, ...values) =>
    filters.pick(name, t(name), [
      ["", t.maybe(`${name}=`) ?? t("any")],
      ...values.map(
        (value) => /** @type {const} */ ([value, t.maybe(`${name}=${value}`) ?? value]),
      ),
    ]);
  const chief = filterBar(
    filters.pickGame(t("game"), [...games.values()], t("any"), (family) =>
      t("whole_family", { family }),
    ),
    pick("outcome", "won", "lost", "drawn"),
    filters.enter("search", t("search")),
  );
  const usual = Object.keys(filters.values);
  const rest = filterBar(
    own ? pick("verdict", "up", "down") : pick("against", "me"),
    pick("status", "playing", "finished", "waiting", "aborted", "expired"),
    pick("rated", "true", "false"),
    pick("pool", "people", "computer"),
    pick("result", "first", "second", "other", "draw"),
    filters.pick("reason", t("reason"), [["", t("any")], ...reasons()]),
    filters.enter("size", t("size"), { type: "number", min: 1, max: 99 }),
    filters.enter("from", t("from"), { type: "date", min: "1970-01-01", max: "9999-12-31" }),
    filters.enter("to", t("to"), { type: "date", min: "1970-01-01", max: "9999-12-31" }),
    pick("sort", "started:asc", "ended:desc", "moves:desc", "moves:asc"),
  );
  const open = Object.entries(filters.values).some(([name, is]) => is && !usual.includes(name));

  const asked = () => ({
    ...filters.values,
    against: filters.values.against && myself().id,
    player: player.id,
    limit: PAGE,
    min_position: lastWritten(),
  });
  /** @param {ListedMatch} match */
  const row = (match) => {
    const game = games.get(match.game);
    return game ? matchRow(match, game, { end: verdict(match, player) }) : h("li", {}, match.game);
  };
  const list = paged("/v1/matches", asked, { row, none: t("no_matches"), signal });
  filters.changed = list.refresh;
  const more = h("details", { open }, h("summary", {}, t("more_filters")), rest);
  return section(t("matches"), null, chief, more, list);
}

/** Every way to end that has a phrase. Those that read alike are one choice. */
function reasons() {
  const keys = Object.keys(outcomes.languages.en).filter((key) => key.startsWith("by_"));
  const alike = Map.groupBy(
    keys.map((key) => key.slice("by_".length)),
    reasonInWords,
  );
  return [...alike]
    .map(([text, names]) => /** @type {const} */ ([names.join(), text]))
    .sort(([, one], [, other]) => one.localeCompare(other));
}

/** How it ended for this player, if they were one side of it. @param {ListedMatch} match @param {Player} player */
function verdict({ seats, outcome, status, ended_at, created_at }, player) {
  const held = [...seats.keys()].filter((seat) => seats[seat].player?.id === player.id);
  if (!outcome || status !== "finished" || held.length !== 1 || seats.length < 2) return undefined;
  const { winners, reason } = outcome;
  const end = winners.includes(held[0]) ? "won" : winners.length ? "lost" : "drawn";
  return h(
    "span",
    { class: "verdict" },
    h("span", { class: { won: "good", lost: "bad", drawn: "muted" }[end] }, t(end)),
    h("small", {}, `${reasonInWords(reason)} · ${relative(ended_at ?? created_at)}`),
  );
}
