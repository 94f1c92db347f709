/** A board and a move list to step through, laid out as the match page is. */

import { mountBoard } from "../../boards/mount.js";
import { gameName } from "../../core/catalogue.js";
import { fill, h, useStyles } from "../../core/dom.js";
import { moveList } from "../../match/move-list.js";
import { outcomeInWords } from "../../match/outcome.js";
import { startOf } from "../../match/past.js";
import { headsOf, pliesOf } from "../../match/plies.js";
import { seatBars } from "../../match/seats.js";
import { t as matchPhrases } from "../../phrases/match.js";
import { t } from "../../phrases/replay.js";
import { iconButton } from "../../ui/controls.js";
import { openSettings } from "../../ui/settings.js";
import { complain } from "../../ui/toast.js";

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

await Promise.all(
  ["../match/match.css", "./replay.css"].map((path) => useStyles(path, import.meta.url)),
);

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
  const { signal, at = 0, onStep, links, accompany } = how;
  const board = await mountBoard(game, { mode: "view", signal });
  const { module } = board;
  const plies = pliesOf(module, entries, last);
  /** @type {number | null} */
  let wanted = null;
  let shown = last;
  let flipped = false;

  /** @param {number | null} version */
  async function go(version) {
    wanted = version;
    onStep?.(version);
    drawMoves();
    const found = version === null ? last : await read(version).catch(complain);
    if (!found || version !== wanted) return;
    shown = found;
    draw();
  }

  function draw() {
    const { settings, version } = shown;
    board.show(shown, {
      settings,
      you: last.you,
      flipped,
      entries: entries.slice(0, version),
      match: shown,
      over: Boolean(last.outcome),
    });
    seats.show({ ...shown, you: last.you }, flipped);
    companion?.show(shown, last);
    page.dataset.version = String(version);
  }

  const drawMoves = () =>
    moves.show(
      companion?.annotate?.(plies) ?? plies,
      headsOf(module, last),
      wanted,
      startOf(entries),
    );
  const flip = () => {
    flipped = !flipped;
    draw();
  };
  const seats = seatBars(module, signal);
  const moves = moveList(
    go,
    signal,
    iconButton("flip", matchPhrases("flip"), flip),
    iconButton("settings", matchPhrases("board_settings"), () => openSettings(module.settings)),
  );
  const result = h("div", { class: "result" }, h("p", {}, t("unfinished")));
  if (last.outcome) {
    const { headline, why } = outcomeInWords(
      last,
      last.outcome,
      (seat) => module.side?.(last, seat).name,
    );
    fill(result, h("h2", {}, headline), h("p", {}, why));
  }
  const redraw = () => {
    drawMoves();
    draw();
  };
  const companion = await accompany?.({ board, signal, go, redraw });
  const page = h(
    "div",
    { class: "match replayed" },
    seats.far,
    h("div", { class: "table" }, board.element),
    seats.near,
    h(
      "div",
      { class: "sheet card" },
      h("div", { class: "standing" }, result, links),
      moves.element,
    ),
    h(
      "div",
      { class: "margin stack" },
      h("h1", {}, gameName(game)),
      companion?.element,
      board.aside,
    ),
  );
  draw();
  await go(Number.isInteger(at) && at > 0 && at < last.version ? at : null);
  // The list can scroll to its move only once it is on the page.
  requestAnimationFrame(drawMoves);
  return page;
}
