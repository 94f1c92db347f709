/** What other people are offering and playing. */

import { hasBoard } from "../../boards/registry.js";
import { get, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { myself } from "../../core/session.js";
import { socket } from "../../core/socket.js";
import { join } from "../../match/custody.js";
import { matchRow } from "../../match/rows.js";
import { t } from "../../phrases/lobby.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/names.js";
import { empty, later, loading } from "../../ui/states.js";

/** @import { Game, ListedMatch, Player } from "../../core/types.js" */

const WATCHABLE = 5;

/** @param {Map<string, Game>} games @param {AbortSignal} signal */
export function seeks(games, signal) {
  const list = h("div", {}, loading());
  socket.watchTopic(
    "lobby",
    (frame) => {
      // The oldest first, so that a new one does not move the button under somebody's finger.
      const rows = withBoards(frame.seeks.toReversed(), games, seekRow);
      fill(list, rows.length ? h("ul", { class: "rows" }, rows) : empty(t("no_seeks")));
    },
    signal,
  );
  return h("section", { class: "card", "aria-label": t("seeks") }, h("h2", {}, t("seeks")), list);
}

/** @param {Map<string, Game>} games @param {AbortSignal} signal */
export function beingPlayed(games, signal) {
  const list = later(async () => {
    /** @type {{items: ListedMatch[]}} */
    const { items } = await get("/v1/matches", { status: "playing", limit: 30 }, { signal });
    const others = items.filter(({ seats }) => {
      const players = new Set(seats.map(({ player }) => player?.id));
      return players.size > 1 && !players.has(myself().id);
    });
    const rows = withBoards(others, games, (match, game) =>
      matchRow(match, game, { end: icon("eye") }),
    );
    return rows.length ? h("ul", { class: "rows" }, rows.slice(0, WATCHABLE)) : empty(t("quiet"));
  });
  return h("section", { class: "card", "aria-label": t("watch") }, h("h2", {}, t("watch")), list);
}

/** @param {ListedMatch[]} matches @param {Map<string, Game>} games @param {(match: ListedMatch, game: Game) => Node} row */
function withBoards(matches, games, row) {
  return matches.flatMap((match) => {
    const game = games.get(match.game);
    return game && hasBoard(game) ? [row(match, game)] : [];
  });
}

/** @param {ListedMatch} seek @param {Game} game */
function seekRow(seek, game) {
  const host = /** @type {Player} */ (seek.host);
  const taken = seek.seats.filter(({ player }) => player);
  const own = [host, ...taken.map(({ player }) => player)].some((who) => who?.id === myself().id);
  const take = async () => {
    await join(game, seek, seek.clock);
    await navigate(`/matches/${seek.id}`);
  };
  const cancel = () => post(`/v1/matches/${seek.id}/commands`, { type: "cancel" });
  const key = { "data-key": `take ${seek.id}` };
  return matchRow(seek, game, {
    title: playerName(host),
    end: [
      seek.seats.length > 2 &&
        h("span", { class: "badge" }, `${taken.length}/${seek.seats.length}`),
      own
        ? button(t("withdraw"), cancel, { class: "small", ...key })
        : button(t("take"), take, { class: "primary small", ...key }),
    ],
  });
}
