/** The IP and XP boards. */

import { catalogue } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { monthName, number } from "../../core/format.js";
import { t } from "../../phrases/players.js";
import { tabled } from "../../ui/figures.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { paged } from "../../ui/paged.js";
import { COLUMNS, frame, isMine } from "./frame.js";

const PAST_MONTHS = 12;

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const board = location.pathname.endsWith("xp") ? "xp" : "ip";
  const games = [...(await catalogue()).values()];
  const filters = new Filters(visit.query);
  const bar = filterBar(
    filters.pickGame(t("game"), games, t("whole_site"), (family) => t("whole_family", { family })),
    filters.pick("period", t("period"), [
      ["", t("all_time")],
      ["month", t("this_month")],
      ...past(),
    ]),
    board === "xp" &&
      filters.pick("here_only", t("earned"), [
        ["", t("everywhere")],
        ["true", t("here_only")],
      ]),
  );

  const { place, player, xp } = COLUMNS;
  /** @type {import("../../ui/figures.js").Column[]} */
  const columns = [place, player, [t(board), (row) => h("b", {}, number(row.points)), "figure"]];
  if (board === "ip") columns.push(xp);
  columns.push([COLUMNS.level[0], COLUMNS.level[1], "figure"]);
  const list = paged(`/v1/boards/${board}`, () => filters.values, {
    ...tabled(columns, isMine),
    none: t("no_points"),
    signal: visit.signal,
  });
  filters.changed = list.refresh;
  return frame(visit, board, bar, list);
}

/** @returns {[string, string][]} */
function past() {
  const now = new Date();
  return Array.from(Array(PAST_MONTHS), (_, back) => {
    const start = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back - 1);
    const month = new Date(start).toISOString().slice(0, 7);
    return [month, monthName(month)];
  });
}
