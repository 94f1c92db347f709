/** Mahjong solitaire. */

import { h, say } from "../../core/dom.js";
import { t } from "../../phrases/solitaires.js";
import { sampleOf } from "../mount.js";
import { remarkLine, tool } from "../solo.js";
import { tileStack } from "./stack.js";
import { tileName } from "./tiles.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Board, BoardHost } from "../board.js" */

export { settings } from "./stack.js";

export async function sample() {
  const ground = Array.from({ length: 20 }, (_, n) => [2 * (n % 5), 2 * Math.floor(n / 5), 0]);
  const faces = "1w 3p 7s 5m 1f 2d ? ? ? 9p 4s ? ? ? 2y 8m 5p 3w 2s 3d 1d 6p 3s 1p 9m 4w";
  const upper = [2, 4].flatMap((y) => [2, 4, 6].map((x) => [x, y, 1]));
  return sampleOf({ places: [...ground, ...upper], tiles: faces.split(" ") });
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const stack = tileStack(host, {
    help: t("mahjong_keys"),
    height: 1.08,
    keys: { u: "undo", s: "shuffle" },
    ringed: (state) => state.hint ?? [],
    drawRest,
  });
  const remark = remarkLine();
  const undo = tool(t("undo"), () => stack.play("undo"));
  const shuffle = tool(t("shuffle"), () => stack.play("shuffle"));
  const tools = h("div", { class: "tools" }, remark, shuffle, undo);
  let [active, hinted] = [false, false];

  /** @param {Json} state @param {string[]} moves */
  function drawRest({ left, hint }, moves) {
    const pairs = moves.filter((move) => move.includes("-")).length;
    const stuck = moves.includes("shuffle");
    hinted = Boolean(hint);
    undo.hidden = !active;
    undo.disabled = !stack.isShut() && !moves.includes("undo");
    shuffle.hidden = !stuck;
    const facts = [
      left !== undefined && t("tiles_left", { count: left }),
      active && t(stuck ? "stuck" : "pairs", { count: pairs }),
    ];
    say(remark, facts.filter(Boolean).join(" · "));
  }

  return {
    element: h("div", { class: "solo" }, stack.drawing, host.mode !== "picture" && tools),
    focus: stack.focus,
    show({ state, legal }) {
      if (state.hint && !hinted) {
        stack.pointAt(state.hint[0]);
        host.announce(tileName(state.tiles[state.hint[0]]));
      }
      active = legal.moves === null;
      stack.show(state, active ? state.moves : null);
    },
  };
}
