/** The front page: start a game. */

import { hasBoard } from "../../boards/registry.js";
import { create } from "../../core/api.js";
import { catalogue, gameName } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { t } from "../../phrases/common.js";
import { button } from "../../ui/controls.js";

export async function render() {
  const games = [...(await catalogue()).values()].filter(hasBoard);
  const buttons = games.map((game) =>
    button(gameName(game), async () => {
      const seats = Array(game.seats.min).fill("me");
      await navigate(`/matches/${(await create("/v1/matches", { game: game.slug, seats })).id}`);
    }),
  );
  return h("div", { class: "page" }, h("h1", {}, t("play")), h("div", { class: "row" }, buttons));
}
