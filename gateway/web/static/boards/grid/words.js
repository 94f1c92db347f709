/** The moves that are words and not points: a pass, and an opening's choices. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { pointsIn } from "./layout.js";

/** @import { Controls, Tray, View } from "./family.js" */

/** @param {View} view @param {Controls} controls @param {string | false} [note] @returns {Tray} */
export function wordTray({ state, moves }, { play }, note) {
  const buttons = moves
    .filter((move) => !pointsIn(move).length)
    .map((move) => {
      const text = t.maybe(`say_${move}`) ?? move.replace("declare ", "");
      const props = {
        type: "button",
        class: /\d/.test(move) && "small",
        "data-key": move,
        onclick: () => play(move),
      };
      return h("button", props, text);
    });
  const { opening } = state;
  const gaps = { number: opening?.candidates.length + 1, of: opening?.declared };
  const asked = opening && moves.length > 0 && t.maybe(`asks_${opening.asks}`, gaps);
  const prompt = asked || note;
  return { share: 0.08, content: [prompt && h("span", { class: "muted" }, prompt), buttons] };
}

/** It stays when the opening is over, so that the board keeps its size. @param {View} view @param {Controls} controls */
export function openingTray(view, controls) {
  const opens = view.state.opening || (view.scene.settings.opening ?? "free") !== "free";
  return opens ? wordTray(view, controls) : null;
}
