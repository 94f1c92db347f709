/** A player's standings, and the graph of whichever is chosen. */

import { h } from "../../core/dom.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/players.js";
import { button } from "../../ui/controls.js";
import { empty, later } from "../../ui/states.js";
import { ladderName, ratingOf } from "./frame.js";
import { graph } from "./graph.js";

/** @import { Game, Json } from "../../core/types.js" */

const LATEST = 200;
const SHOWN_AT_FIRST = 6;

/** @param {import("./player.js").Ask} ask @param {Map<string, Game>} games */
export async function ratings(ask, games) {
  /** @type {{items: Json[]}} */
  const { items } = await ask("/ratings");
  if (!items.length) return empty(t("no_ratings"));
  const rank = (/** @type {Json} */ { pool, game }) =>
    Number(pool !== "people") * 2 + Number(game !== "overall");
  items.sort((one, other) => rank(one) - rank(other) || other.games - one.games);

  let [chosen] = items;
  const drawn = later(async () => {
    const { game, pool, speed } = chosen;
    const page = await ask(`/ratings/${game}`, { pool, speed, limit: LATEST });
    if (!page.items.length) return empty(t("no_ratings"));
    return [
      graph(page.items.reverse()),
      page.next && h("small", {}, t("latest", { count: LATEST })),
    ];
  });
  const choices = items.map((standing, place) => {
    const onchange = () => {
      chosen = standing;
      drawn.refresh();
    };
    const played = t("game_count", { count: standing.games });
    return h(
      "label",
      { hidden: place >= SHOWN_AT_FIRST, title: ladderName(games, standing) },
      h("input", { type: "radio", name: "ladder", checked: standing === chosen, onchange }),
      h("span", {}, ladderName(games, standing)),
      ratingOf(standing),
      h("span", {}, standing.pool === "computer" ? `${played} ${t("against_bots")}` : played),
    );
  });
  const picker = h(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": t("ladder") },
    choices,
  );
  const showAll = () => {
    for (const choice of choices) choice.hidden = false;
    choices[SHOWN_AT_FIRST].querySelector("input")?.focus();
    more.hidden = true;
  };
  const more = button(common("more"), showAll, {
    class: "quiet small",
    hidden: items.length <= SHOWN_AT_FIRST,
  });
  return h("div", { class: "stack tight standings" }, drawn, picker, more);
}
