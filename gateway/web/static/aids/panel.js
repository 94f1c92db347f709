/** What stands beside the board to learn from: threats, hints and the review. */

import { h, useStyles } from "../core/dom.js";
import { t } from "../phrases/aids.js";
import { hints } from "./hints.js";
import { reading } from "./reading.js";
import { review } from "./review.js";

/** @import { Mark } from "../boards/board.js" */
/** @import { MountedBoard } from "../boards/mount.js" */
/** @import { Game, Match } from "../core/types.js" */

/**
 * What each part of the panel is handed.
 * @typedef {object} Beside
 * @property {string} path The match's, in the API.
 * @property {{signal: AbortSignal, token?: string}} options For requests.
 * @property {(marks: Mark[]) => void} mark Replaces this part's marks on the board.
 */

await useStyles("./aids.css", import.meta.url);

/**
 * @param {Game} game
 * @param {MountedBoard} board
 * @param {object} how
 * @param {string} how.id
 * @param {AbortSignal} how.signal
 * @param {(version: number) => unknown} how.go Puts a version on the board.
 * @param {import("../match/live-match.js").LiveMatch} [how.live] If it can be played from here.
 */
export function aidsPanel(game, board, { id, signal, go, live }) {
  /** @type {Mark[][]} */
  const marks = [];
  /** @param {number} layer @returns {Beside} */
  const beside = (layer) => ({
    path: `/v1/matches/${id}`,
    options: { signal, token: live?.token },
    mark(own) {
      if (JSON.stringify(own) === JSON.stringify(marks[layer] ?? [])) return;
      marks[layer] = own;
      board.mark(marks.flat());
    },
  });
  const threats = reading(beside(0));
  const help = live && hints(beside(1), live, board);
  const afterwards = game.aids.includes("review") ? review(beside(2), go) : null;
  const element = h(
    "section",
    { class: "card stack tight aids", "aria-label": t("aids"), hidden: true },
    threats.element,
    help?.element,
    afterwards?.element,
    threats.settings,
  );
  return {
    element,
    /** @param {Match} shown What is on the board. @param {Match} now */
    show(shown, now) {
      const unplayed = now.status !== "playing" && !now.state.plies;
      element.hidden = unplayed || (now.rated && !now.outcome);
      if (element.hidden) return;
      threats.show(shown);
      help?.show(shown, now);
      afterwards?.show(now);
    },
  };
}
