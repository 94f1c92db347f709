/** What the pages about players share. */

import { nameOfGame } from "../../core/catalogue.js";
import { h, useStyles } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/players.js";
import { tabs } from "../../ui/controls.js";
import { playerLink } from "../../ui/names.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Game, Json, Player } from "../../core/types.js" */
/** @import { Column } from "../../ui/figures.js" */

await useStyles("./players.css", import.meta.url);

const TABS = /** @type {const} */ ({
  ladders: "/ladders",
  champions: "/ladders/champions",
  ip: "/boards/ip",
  xp: "/boards/xp",
  directory: "/players",
});

/** @param {import("../../core/router.js").Visit} visit @param {keyof typeof TABS} tab @param {...Child} content */
export function frame({ setTitle }, tab, ...content) {
  setTitle(t(tab));

  return h(
    "div",
    { class: "page players" },
    h("h1", {}, t("title")),
    tabs(TABS, tab, t),
    h(
      "section",
      { class: "card stack", "aria-label": t(tab) },
      content,
      h("small", {}, t(`${tab}_hint`)),
    ),
  );
}

/** @type {[string, string][]} */
export const POOLS = [
  ["", t("people")],
  ["computer", t("computer")],
];

/** @param {Json} row */
export const isMine = (row) => (row.player ?? row).id === myself().id;

/** @param {Player & {online?: boolean}} player */
export const marks = ({ bot, online }) => [
  bot && [" ", h("span", { class: "badge" }, t("bot"))],
  online && [" ", h("span", { class: "badge good" }, t("online"))],
];

/** A rating that rests on few games has a question mark. @param {Json} standing */
export const ratingOf = ({ rating, tier }) =>
  h(
    "b",
    { title: t.maybe(tier) },
    rating,
    h("span", { class: ["doubt", tier === "established" && "none"] }, "?"),
  );

/** @param {Map<string, Game>} games @param {Json} standing */
export function ladderName(games, { game, speed }) {
  const name = game === "overall" ? t("overall") : nameOfGame(games, game);
  return speed ? `${name} · ${t.maybe(speed) ?? speed}` : name;
}

/** @param {"played" | "won" | "lost" | "drawn" | "games"} heading @param {string} [key] @returns {Column} */
export const count = (heading, key = heading, classes = "figure") => [
  t(heading),
  (row) => number(row[key]),
  classes,
];

/** @satisfies {Record<string, Column>} */
export const COLUMNS = {
  place: ["#", (row) => row.place, "figure muted"],
  player: [t("player"), (row) => [playerLink(row.player ?? row), marks(row.player ?? row)], "main"],
  rating: [t("rating"), ratingOf, "figure"],
  xp: [t("xp"), ({ xp }) => (xp === null ? "–" : number(xp)), "figure"],
  level: [t("level"), ({ level }) => level ?? "–", "figure extra"],
};

export const TALLY = [count("played"), count("won"), count("lost"), count("drawn")];
