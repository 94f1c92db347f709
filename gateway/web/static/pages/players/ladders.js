/** The overall ladder, and each game's. */

import { catalogue, speedsOf } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/players.js";
import { tabled } from "../../ui/figures.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { paged } from "../../ui/paged.js";
import { COLUMNS, count, frame, isMine, POOLS } from "./frame.js";

/** @param {{streak: number}} standing */
const streak = ({ streak }) =>
  Math.abs(streak) > 1 &&
  h(
    "span",
    { class: streak > 0 ? "good" : "bad" },
    t(streak > 0 ? "wins_running" : "losses_running", { count: Math.abs(streak) }),
  );

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const games = await catalogue();
  const filters = new Filters(visit.query);
  const rated = [...games.values()].filter((game) => game.rated);
  const bar = filterBar(
    filters.pickGame(t("game"), rated, t("overall")),
    filters.pick("pool", t("pool"), POOLS),
  );
  const speeds = speedsOf(rated);
  const speed = filters.pick(
    "speed",
    t("speed"),
    speeds.map((name) => [name, t.maybe(name) ?? name]),
  );
  bar.append(speed);

  const { place, player, rating, xp, level } = COLUMNS;
  const results = [count("won", "wins", "figure extra"), count("lost", "losses", "figure extra")];
  const columns = tabled(
    [
      ...[place, player, rating, xp, level, count("games"), ...results],
      count("drawn", "draws", "figure extra"),
      [t("streak"), streak, "figure extra"],
    ],
    isMine,
  );
  const list = h("div");
  filters.changed = () => {
    const { game, pool } = filters.values;
    speed.hidden = !games.get(game)?.speeds.length;
    const query = { pool, speed: speed.hidden ? null : filters.values.speed };
    const how = { ...columns, none: t("no_ladder"), signal: visit.signal };
    fill(
      list,
      paged(`/v1/ladders/${game || "overall"}`, () => query, how),
    );
  };
  filters.changed();
  return frame(visit, "ladders", bar, list);
}
