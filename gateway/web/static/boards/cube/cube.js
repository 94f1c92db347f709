/** The cube in a run, with its guide. */

import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/cube.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { sampleOf } from "../mount.js";
import { CUBE_RATIO, handledCube } from "./handling.js";
import { readTurns, solvedCube, turned } from "./turns.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Board, BoardHost } from "../board.js" */

export const sample = async () =>
  sampleOf({ size: 3, stickers: readTurns("R U' F2 D L'", 3)?.reduce(turned, solvedCube(3)) });

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const send = (/** @type {string} */ move) => host.send({ type: "move", move });
  const under = h("section", { class: "tools guide", "aria-label": t("guide") });
  const cube = handledCube((move) => {
    host.announce(move);
    send(move);
  });
  if (host.mode !== "picture") cube.element.append(under);
  host.setRatio(CUBE_RATIO / (host.mode === "picture" ? 1 : 1.3));

  /** @param {Json} state */
  async function ask({ guided }) {
    if (guided || (await confirmed(t("ask"), t("ask_sure")))) await send("guide");
  }

  /** @param {Json} advice */
  async function apply({ turns }) {
    cube.foresee(turns);
    await send(turns);
  }

  /** @param {Json} state @param {boolean} offered */
  function guide(state, offered) {
    const { advice, scramble } = state;
    const turns = (/** @type {string} */ text) => h("span", { class: "cube-turns" }, text);
    const key = { class: "small", "data-key": "guide" };
    return [
      scramble && [h("b", {}, t("scramble")), turns(scramble)],
      offered &&
        (advice
          ? [
              h("b", {}, t.maybe(advice.stage)),
              turns(advice.turns),
              button(t("apply"), () => apply(advice), key),
            ]
          : button(t("ask"), () => ask(state), key)),
      h("a", { href: "/lessons/cube" }, t("lesson")),
    ];
  }

  return {
    element: cube.element,
    focus: cube.focus,
    show({ state, legal }) {
      const active = legal.moves === null;
      cube.show(state.stickers ?? solvedCube(state.size, "??????"), active);
      const made = state.turns === undefined ? "" : t("turns", { count: state.turns });
      cube.say(active && !state.turns ? t("how") : made);
      fill(under, guide(state, active && state.has_guide && !state.rival));
    },
  };
}
