/** The other racer's board, as far as it may be seen. */

import { mountBoard } from "../../../boards/mount.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/runs.js";
import { nameOf } from "../../../ui/names.js";

/** @import { Game, Match } from "../../../core/types.js" */

/** @param {Game} game @param {AbortSignal} signal */
export async function rivalBoard(game, signal) {
  const board = await mountBoard(game, { mode: "picture", signal });
  const title = h("small");
  const element = h("figure", { class: "rival" }, h("figcaption", {}, title), board.element);
  return {
    element,
    /** @param {Match} match */
    show(match) {
      const { rival, runs, day, attempt } = match.state;
      const seat = 1 - (match.you[0] ?? 0);
      const { player } = match.seats[seat];
      const underWay = !match.outcome && runs[seat].status !== "waiting";
      const worthIt = match.status === "finished" || (underWay && board.module.showsRival);
      element.hidden = !(rival && player && worthIt);
      if (element.hidden || !player) return;
      title.textContent = t("board_of", { name: nameOf(player) });
      const state = { ...rival, runs, day, attempt };
      board.show({ ...match, state }, { settings: match.settings });
    },
  };
}
