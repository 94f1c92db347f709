/** A board for the tests' own puzzle, which is all that a puzzle needs in the browser. */

import { NOTHING_LEGAL } from "/static/boards/mount.js";
import { fill, h } from "/static/core/dom.js";

export function createBoard(host) {
  const element = h("div", { class: "row" });
  const cell = (digit, index, legal) =>
    h("input", {
      size: 1,
      value: digit === "." ? "" : digit,
      disabled: legal.moves !== null,
      "aria-label": `Cell ${index}`,
      "data-key": index,
      oninput: ({ data }) => host.send({ type: "move", move: `${index}=${data}` }),
    });
  host.setRatio(4);
  return {
    element,
    focus: () => element.querySelector("input")?.focus(),
    show({ state: { cells = "....", told = {} }, legal }) {
      const inputs = [...cells].map((digit, index) => cell(digit, index, legal));
      fill(element, inputs, "wrong" in told && h("p", {}, `${told.wrong} wrong`));
    },
  };
}

export async function sample() {
  return { state: { cells: "12.." }, turn: [], legal: NOTHING_LEGAL, outcome: null };
}
