/** A player's hints, a gift of one, and asking the opponent or answering them. */

import { create, get, isProblem, post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../phrases/aids.js";
import { button } from "../ui/controls.js";
import { explain } from "../ui/states.js";
import { oneAtATime } from "./latest.js";

/** @import { Json, Match } from "../core/types.js" */

/**
 * @param {import("./panel.js").Beside} beside
 * @param {import("../match/live-match.js").LiveMatch} live
 * @param {import("../boards/mount.js").MountedBoard} board
 */
export function hints({ path, options, mark }, live, board) {
  const element = h("div", { class: "stack tight hints" });
  /** The match, while it is being played from here and its present is on the board. @type {Match | null} */
  let match = null;
  let pointing = false;

  const refresh = oneAtATime(async () => {
    if (!match) return;
    try {
      draw(await get(`${path}/hints`, {}, options));
    } catch (error) {
      if (!options.signal.aborted) fill(element, h("small", {}, explain(error)));
    }
  });

  /** @param {string} what @param {Json} body */
  async function send(what, body, request = post) {
    try {
      draw(await request(`${path}/${what}`, body, options));
    } catch (error) {
      if (!isProblem(error, "stale", "match_over")) throw error;
    }
  }

  /** @param {Json} found */
  function draw(found) {
    if (!match || found.version !== match.version) return;
    const { you, turn, version: expect } = match;
    const { hint, advice, asked, may } = found;
    const seat = you.includes(turn[0]) ? turn[0] : you[0];
    const left = found.left[seat];
    const oneDevice = you.length > 1;
    const small = (/** @type {string} */ key) => ({ class: "small", "data-key": key });
    const give = () => send("hints/gifts", { seat }, create);
    fill(
      element,
      found.policy !== "off" &&
        h("small", {}, left === null ? t("unlimited") : t("left", { count: left })),
      hint && h("p", { class: "said-hint", role: "status" }, t("hint", { move: hint.move })),
      advice &&
        h(
          "p",
          { class: "said-advice", role: "status" },
          t(advice.seat === seat ? "advice" : "advised", { move: advice.move }),
        ),
      asked && h("p", { role: "status" }, t(may.includes("advise") ? "is_asking" : "have_asked")),
      h(
        "div",
        { class: "row" },
        may.includes("take") && button(t("take"), () => send("hints", { expect }), small("take")),
        may.includes("ask") &&
          !oneDevice &&
          button(t("ask"), () => send("advice-requests", { expect }), small("ask")),
        may.includes("give") && left > 0 && button(t("give"), give, small("give")),
      ),
    );
    const suggested = Object.entries({ hint, advice }).filter(([, each]) => each?.point);
    mark(suggested.map(([kind, { point }]) => ({ point, kind })));
    point(may.includes("advise") && !oneDevice ? asked.moves : null, expect);
  }

  /** Lets the opponent's moves be picked on the board, as suggestions. @param {string[] | null} moves @param {number} [expect] */
  function point(moves, expect) {
    if (!moves && !pointing) return;
    pointing = Boolean(moves);
    board.lend(moves && { moves, take: (move) => send("advice", { move, expect }) });
  }

  live.aside.follow((frame) => frame?.op === "hints" && refresh(), options.signal);
  live.watching.follow((begun) => begun && refresh(), options.signal);

  return {
    element,
    /** @param {Match} shown @param {Match} now */
    show(shown, now) {
      const playing = shown.version === now.version && !now.outcome && now.you.length > 0;
      if (playing && now.version === match?.version) return;
      match = playing ? now : null;
      mark([]);
      point(null);
      if (!playing) fill(element);
      refresh();
    },
  };
}
