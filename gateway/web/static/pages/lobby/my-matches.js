import { hasBoard } from "../../boards/registry.js";
import { post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { queue } from "../../core/queue.js";
import { navigate } from "../../core/router.js";
import { myself } from "../../core/session.js";
import { join } from "../../match/custody.js";
import { matchRow, playersOf } from "../../match/rows.js";
import { t } from "../../phrases/lobby.js";
import { button } from "../../ui/controls.js";
import { empty, later } from "../../ui/states.js";
import { keptRuns } from "./kept-runs.js";

/** @import { Game, ListedMatch } from "../../core/types.js" */

const FINISHED_SHOWN = 4;

/** @param {Map<string, Game>} games @param {AbortSignal} signal */
export function myMatches(games, signal) {
  const card = h("section", { class: "card mine", "aria-label": t("mine") });
  /** @type {ReturnType<typeof later> | undefined} */
  let kept;
  queue.follow((mine) => {
    if (!mine) return;
    const rows = (/** @type {ListedMatch[]} */ matches) =>
      h(
        "ul",
        { class: "rows" },
        matches.map((match) => {
          const game = games.get(match.game);
          return game && row(match, game);
        }),
      );
    const running = mine.items.filter(({ outcome, place }) => !outcome && place !== "kept_run");
    const anyKept = mine.places.kept_run > 0;
    if (anyKept) {
      kept?.refresh();
      kept ??= later(() => keptRuns(games, signal));
    }
    const finished = mine.items.filter(({ status }) => status === "finished");
    const count = mine.my_move > 0 && t("my_moves", { count: mine.my_move });
    card.classList.toggle("idle", running.length === 0 && !anyKept);
    fill(
      card,
      h("div", { class: "row apart" }, h("h2", {}, t("mine")), count && h("small", {}, count)),
      running.length ? rows(running) : !anyKept && empty(t("none_mine")),
      anyKept && [h("h3", {}, t("kept")), kept],
      finished.length > 0 && [h("h3", {}, t("lately")), rows(finished.slice(0, FINISHED_SHOWN))],
    );
  }, signal);
  return card;
}

/** @param {ListedMatch} match @param {Game} game */
function row(match, game) {
  const { id } = myself();
  const alone = match.seats.every(({ player }) => player?.id === id);
  const title = alone ? t(match.seats.length > 1 ? "device" : "alone") : playersOf(match, id);
  return matchRow(match, game, { title, end: ending(match, game) });
}

/** @param {ListedMatch} match @param {Game} game */
function ending(match, game) {
  const { id, place, outcome, seats } = match;
  if (place === "offered_to_me") {
    const accept = async () => {
      await join(game, match, match.clock);
      await navigate(`/matches/${id}`);
    };
    const decline = () => post(`/v1/matches/${id}/commands`, { type: "decline" });
    return [
      hasBoard(game) && button(t("accept"), accept, { class: "primary small" }),
      button(t("decline"), decline, { class: "small" }),
    ];
  }
  if (!outcome) {
    const text = t.maybe(`place_${place}`);
    return h("span", { class: ["badge", place === "my_move" && "on"] }, text);
  }
  const own = seats.map(({ player }) => player?.id === myself().id);
  if (seats.length === 1) {
    const solved = outcome.winners.length > 0;
    return h("span", { class: ["badge", solved && "good"] }, t(solved ? "solved" : "unsolved"));
  }
  if (own.every(Boolean)) return h("span", { class: "badge" }, t("over"));
  const won = outcome.winners.some((seat) => own[seat]);
  const result = won ? "won" : outcome.winners.length ? "lost" : "drawn";
  return h("span", { class: ["badge", won && "good"] }, t(result));
}
