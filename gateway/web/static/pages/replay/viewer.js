/** A board and a move list to step through, laid out as the match page is. */

import { mountBoard } from "../../boards/mount.js";
import { gameName } from "../../core/catalogue.js";
import { fill, h, useStyles } from "../../core/dom.js";
import { matchLayout } from "../../match/layout.js";
import { outcomeInWords } from "../../match/outcome.js";
import { earlierIn, lookingBack, startOf } from "../../match/past.js";
import { headsOf, pliesOf } from "../../match/plies.js";
import { sideNames } from "../../match/seat-names.js";
import { t } from "../../phrases/replay.js";

/** @import { Ply } from "../../boards/board.js" */
/** @import { Entry, Game, Match } from "../../core/types.js" */

/** @typedef {{last: Match, read: (version: number) => Promise<Match | null>}} Source */

/**
 * What stands beside the board and follows it.
 * @typedef {object} Companion
 * @property {Element} element
 * @property {(shown: Match, last: Match) => void} show
 * @property {(plies: Ply[]) => Ply[]} [annotate] Adds its own signs to the move list.
 */

/**
 * @typedef {object} Stage
 * @property {import("../../boards/mount.js").MountedBoard} board
 * @property {AbortSignal} signal
 * @property {(version: number | null) => unknown} go
 * @property {() => void} redraw
 */

await useStyles("./replay.css", import.meta.url);

/**
 * @param {Game} game
 * @param {Entry[]} entries
 * @param {Source} source
 * @param {object} how
 * @param {AbortSignal} how.signal
 * @param {number} [how.at] The version to open at. Left out, it is the last.
 * @param {(version: number | null) => void} [how.onStep]
 * @param {Element} [how.links]
 * @param {(stage: Stage) => Promise<Companion | null>} [how.accompany]
 */
export async function viewer(game, entries, { last, read }, how) {
  const { signal, at, onStep, links, accompany } = how;
  const board = await mountBoard(game, { mode: "view", signal });
  const { module } = board;
  const plies = pliesOf(module, entries, last);

  const look = lookingBack(read, {
    asked() {
      onStep?.(look.at);
      drawMoves();
    },
    arrived: draw,
  });
  const { go } = look;
  const layout = matchLayout(board, { signal, go, onFlip: draw });

  function draw() {
    const [shown, { flipped }] = [look.past ?? last, layout];
    const { settings, version } = shown;
    board.show(shown, {
      settings,
      you: last.you,
      flipped,
      entries: entries.slice(0, version),
      match: shown,
      over: Boolean(last.outcome),
    });
    layout.seats.show({ ...shown, you: last.you }, flipped);
    companion?.show(shown, last);
    layout.element.dataset.version = String(version);
  }

  function drawMoves() {
    const listed = companion?.annotate?.(plies) ?? plies;
    layout.moves.show(listed, headsOf(module, last), look.at, startOf(entries));
  }

  const redraw = () => {
    drawMoves();
    draw();
  };
  const companion = await accompany?.({ board, signal, go, redraw });
  layout.element.classList.add("replayed");
  fill(layout.standing, h("div", { class: "result" }, resultOf(module, last)), links);
  fill(layout.margin, h("h1", {}, gameName(game)), companion?.element, board.aside);

  draw();
  await go(earlierIn(at, last));
  // The list can scroll to its move only once it is on the page.
  requestAnimationFrame(drawMoves);
  return layout.element;
}

/** @param {import("../../boards/board.js").BoardModule} module @param {Match} match */
function resultOf(module, match) {
  if (!match.outcome) return h("p", {}, t("unfinished"));
  const { headline, why } = outcomeInWords(match, match.outcome, sideNames(module, match));
  return [h("h2", {}, headline), h("p", {}, why)];
}
