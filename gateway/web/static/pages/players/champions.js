/** Whoever leads each ladder. */

import { address } from "../../core/api.js";
import { catalogue } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { t } from "../../phrases/players.js";
import { tabled } from "../../ui/figures.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { paged } from "../../ui/paged.js";
import { COLUMNS, count, frame, isMine, ladderName, POOLS } from "./frame.js";

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const games = await catalogue();
  const filters = new Filters(visit.query);
  const bar = filterBar(filters.pick("pool", t("pool"), POOLS));

  /** @param {import("../../core/types.js").Json} champion */
  const ladder = (champion) => {
    const { game, speed } = champion;
    const href = address("/ladders", { game, speed, pool: filters.values.pool });
    return h("a", { href }, ladderName(games, champion));
  };
  const { player, rating, xp, level } = COLUMNS;
  const played = count("games", "games", "figure extra");
  const list = paged("/v1/champions", () => filters.values, {
    ...tabled([[t("ladder"), ladder, "ladder"], player, rating, xp, level, played], isMine),
    none: t("no_ladder"),
    signal: visit.signal,
  });
  filters.changed = list.refresh;
  return frame(visit, "champions", bar, list);
}
