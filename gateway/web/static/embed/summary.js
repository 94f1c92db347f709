/** The panel beside the board: one player's record, or else the site's. */

import { get } from "../core/api.js";
import { catalogue, nameOfGame } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { number, relative } from "../core/format.js";
import { t } from "../phrases/embed.js";
import { t as outcomes } from "../phrases/outcomes.js";
import { figures } from "../ui/figures.js";
import { empty } from "../ui/states.js";
import { playerWished, token } from "./wishes.js";

/** @import { Json } from "../core/types.js" */

const SHOWN = 6;

export async function summary() {
  const [{ counts, recent, player }, games] = await Promise.all([
    get("/v1/embed/summary", { player: playerWished }, { token }),
    catalogue(),
  ]);

  /** @param {Json} result */
  const row = ({ game, ended_at, players, outcome }) => {
    const names = players.map((/** @type {string | null} */ name, /** @type {number} */ seat) => [
      seat > 0 && " – ",
      outcome.winners.includes(seat)
        ? h("b", {}, h("bdi", {}, name ?? t("guest")), h("span", { class: "unseen" }, t("winner")))
        : h("bdi", {}, name ?? t("guest")),
    ]);
    const drawn = players.length > 1 && !outcome.winners.length && outcomes("draw");
    const about = [nameOfGame(games, game), drawn, relative(ended_at)];
    return h(
      "li",
      {},
      h("span", { class: "grow" }, names, h("small", {}, about.filter(Boolean).join(" · "))),
    );
  };
  const results = (player?.recent ?? recent).slice(0, SHOWN);
  return h(
    "div",
    { class: "stack tight" },
    figures([
      [t("matches"), number(counts.matches)],
      [t("games"), number(Object.keys(counts.games).length)],
    ]),
    playerWished && [h("hr"), player ? record(player) : h("small", {}, t("nobody"))],
    h("hr"),
    h("h2", {}, t("recent")),
    results.length ? h("ul", { class: "rows" }, results.map(row)) : empty(t("no_results")),
  );
}

/** @param {Json} player */
const record = ({ name, rating, won, lost, drawn }) => [
  h("h2", {}, h("bdi", {}, name)),
  figures([
    [t(rating?.pool === "computer" ? "bot_rating" : "rating"), rating?.rating ?? "–"],
    [t("won"), number(won)],
    [t("lost"), number(lost)],
    [t("drawn"), number(drawn)],
  ]),
];
