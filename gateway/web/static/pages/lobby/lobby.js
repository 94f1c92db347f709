/** The front page: start a game, answer those that wait on you, take a seek or watch. */

import { hasBoard } from "../../boards/registry.js";
import { catalogue, gameName } from "../../core/catalogue.js";
import { h, useStyles } from "../../core/dom.js";
import { readQueue } from "../../core/queue.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/lobby.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { EMBLEMS } from "./emblems.js";
import { myMatches } from "./my-matches.js";
import { beingPlayed, seeks } from "./others.js";

await useStyles("./lobby.css", import.meta.url);

const WAYS = /** @type {const} */ ([
  ["anyone", "globe"],
  ["friend", "link"],
  ["bot", "bot"],
  ["device", "device"],
]);

/** @param {Parameters<typeof import("../../setup/setup.js").openSetup>[0]} wish */
const setUp = async (wish) => (await import("../../setup/setup.js")).openSetup(wish);

/** @param {string} href @param {"daily_word" | "puzzles"} name */
const solo = (href, name) =>
  h("a", { class: "button", href }, h("b", {}, t(name)), h("small", {}, t(`${name}_hint`)));

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ signal }) {
  const [games] = await Promise.all([catalogue(), readQueue()]);
  const playable = [...games.values()].filter(hasBoard);
  const tiles = Object.entries(EMBLEMS).flatMap(([slug, emblem]) => {
    const game = games.get(slug);
    if (!game || !hasBoard(game)) return [];
    return [button([emblem(), gameName(game)], () => setUp({ slug }), { class: "tile" })];
  });
  const ways = WAYS.filter(
    ([way]) => way !== "bot" || playable.some(({ bots }) => bots.length),
  ).map(([against, sign]) => button([icon(sign), t(against)], () => setUp({ against })));
  const all = h("a", { href: "/games" }, t("all_games", { count: playable.length }));
  const guest = myself().name === null;

  return h(
    "div",
    { class: "page lobby" },
    h(
      "section",
      { class: "stack start" },
      h("div", { class: "row apart" }, h("h1", {}, t("title")), all),
      h("div", { class: "tiles" }, tiles),
      h("div", { class: "ways" }, ways),
      h("div", { class: "alone" }, solo("/daily", "daily_word"), solo("/games?solo=1", "puzzles")),
      guest && h("small", {}, t("as_guest"), " ", h("a", { href: "/me" }, t("take_a_name"))),
    ),
    myMatches(games, signal),
    h("div", { class: "stack others" }, seeks(games, signal), beingPlayed(games, signal)),
  );
}
