/** Everybody who has a name. */

import { fill, h } from "../../core/dom.js";
import { countryName, date } from "../../core/format.js";
import { t } from "../../phrases/players.js";
import { tabled } from "../../ui/figures.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { paged } from "../../ui/paged.js";
import { countriesByName } from "../me/countries.js";
import { COLUMNS, frame, isMine, ratingOf } from "./frame.js";

/** @param {import("../../core/types.js").Json} member */
const headline = ({ rating }) =>
  rating
    ? [rating.pool === "computer" && h("small", {}, t("against_bots"), " "), ratingOf(rating)]
    : "–";

/** @param {import("../../core/router.js").Visit} visit */
export function render(visit) {
  const filters = new Filters(visit.query);
  const search = filters.enter("search", t("name"));
  const country = filters.pick("country", t("country"), [["", t("any")], ...countriesByName()]);
  const bar = filterBar(
    filters.pick("who", t("show"), [
      ["", t("members")],
      ["online", t("online_now")],
      ["bots", t("bots")],
    ]),
    filters.pick("sort", t("order"), [
      ["", t("by_name")],
      ["joined:desc", t("newest")],
      ["joined:asc", t("oldest")],
    ]),
    search,
    country,
  );
  const columns = tabled(
    [
      COLUMNS.player,
      [t("country"), (member) => member.country && countryName(member.country), "figure extra"],
      [t("rating"), headline, "figure"],
      COLUMNS.xp,
      COLUMNS.level,
      [t("joined"), ({ joined_at }) => joined_at && date(joined_at), "figure extra muted"],
    ],
    isMine,
  );

  const list = h("div");
  filters.changed = () => {
    const { who, sort, ...narrowed } = filters.values;
    const online = who === "online";
    search.hidden = country.hidden = online;
    const query = online ? { sort } : { sort, ...narrowed, bot: who === "bots" };
    const how = { ...columns, none: t("nobody"), signal: visit.signal };
    fill(
      list,
      paged(online ? "/v1/online" : "/v1/players", () => query, how),
    );
  };
  filters.changed();
  return frame(
    visit,
    "directory",
    bar,
    list,
    h("p", {}, h("a", { href: "/players/records" }, t("kept_alone"))),
  );
}
