/** One player's page. */

import { get, lastWritten } from "../../core/api.js";
import { catalogue } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { countryName, date, number } from "../../core/format.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/players.js";
import { figures } from "../../ui/figures.js";
import { nameOf, playerName } from "../../ui/names.js";
import { section } from "../../ui/section.js";
import { later } from "../../ui/states.js";
import { approaches } from "./approaches.js";
import { marks } from "./frame.js";
import { history } from "./history.js";
import { ratings } from "./ratings.js";
import { headToHead, results } from "./results.js";

/** @import { Json } from "../../core/types.js" */

/** Asks about this player, as of the reader's last write. @typedef {(path: string, query?: Json) => Promise<any>} Ask */

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const { params, signal, setTitle } = visit;
  /** @type {Ask} */
  const ask = (path, query) =>
    get(`/v1/players/${params.id}${path}`, { min_position: lastWritten(), ...query }, { signal });
  const [player, games] = await Promise.all([ask(""), catalogue()]);
  setTitle(nameOf(player));
  const own = player.id === myself().id;
  const about = [
    player.country && countryName(player.country),
    player.joined_at && t("joined_on", { date: date(player.joined_at) }),
  ];

  return h(
    "div",
    { class: "page player" },
    h(
      "div",
      { class: "row apart" },
      h(
        "div",
        {},
        h("div", { class: "row" }, h("h1", {}, playerName(player)), marks(player)),
        h("small", {}, about.filter(Boolean).join(" · ")),
      ),
      own ? h("a", { class: "button", href: "/me" }, t("edit")) : approaches(player, signal),
    ),
    player.bio && h("p", { class: "written", dir: "auto" }, player.bio),
    h(
      "div",
      { class: "sides" },
      h(
        "div",
        { class: "stack" },
        section(
          t("ratings"),
          null,
          later(() => ratings(ask, games)),
        ),
        history(player, games, visit),
      ),
      h(
        "div",
        { class: "stack" },
        section(
          t("level"),
          null,
          later(() => level(ask)),
        ),
        !own &&
          section(
            t("head_to_head"),
            null,
            later(() => headToHead(player, games, signal)),
          ),
        later(() => results(ask, games)),
      ),
    ),
  );
}

/** @param {Ask} ask */
async function level(ask) {
  const { level, total, imported, into_level, next_level: next } = await ask("/xp");
  const way = next && t("to_next", { xp: number(next.missing), level: next.level });
  /** @type {[string, string][]} */
  const elsewhere = imported ? [[t("imported_xp"), number(imported)]] : [];
  return h(
    "div",
    { class: "stack tight" },
    figures([[t("level"), level], [t("xp"), number(total)], ...elsewhere]),
    next && h("progress", { value: into_level, max: into_level + next.missing, "aria-label": way }),
    next?.near && h("small", { class: "good" }, way),
  );
}
