/** The buttons under a grid. They are made once, since a button that is replaced loses its tap. */

import { h, svg } from "../../core/dom.js";
import { t } from "../../phrases/pencil.js";
import { token } from "./marks.js";

/** @import { Hand } from "./hands.js" */
/** @import { Solver } from "./input.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet @param {Hand} hand @param {Solver} solver */
export function padFor({ symbols, size }, hand, solver) {
  /** @param {import("../../core/dom.js").Child} face @param {() => unknown} onclick */
  const key = (face, onclick) =>
    // A click leaves the keyboard with the grid.
    h(
      "button",
      { type: "button", onclick, onmousedown: (/** @type {Event} */ e) => e.preventDefault() },
      face,
    );

  const numbers = (hand.name === "writing" ? [...symbols] : []).map((symbol) =>
    key(symbol, () => solver.type(symbol, false)),
  );
  const brushes = (hand.name === "painting" ? [...symbols] : []).map((symbol, n) => {
    const face = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, token(symbol));
    const choose = () => brushes[n].ariaPressed === "true" || solver.changeTool();
    return key([face, t.maybe(`symbol_${symbol}`)], choose);
  });
  const pencil = key(t("pencil"), solver.changeTool);
  const undo = key(t("undo"), solver.undo);
  const columns = { "--columns": size > 9 ? size / 2 : size };
  const element = h(
    "div",
    { class: "pad" },
    numbers.length > 0 && h("div", { class: "numbers", style: columns }, numbers),
    h(
      "div",
      { class: "tools" },
      numbers.length > 0 && [pencil, key(t("rub_out"), solver.rub)],
      brushes,
      undo,
    ),
  );

  return {
    element,
    /** About how tall it is, with the line of text above it, as a share of its width. */
    share: 0.16 + (numbers.length ? 0.095 * Math.ceil(size / 9) : 0),
    /** @param {Sheet} sheet @param {{other: boolean, canUndo: boolean}} facts */
    show({ cells }, { other, canUndo }) {
      undo.disabled = !canUndo;
      pencil.ariaPressed = String(other);
      element.classList.toggle("pencilling", other);
      for (const [n, brush] of brushes.entries()) brush.ariaPressed = String(other === (n === 1));
      for (const [n, number] of numbers.entries()) {
        number.classList.toggle("spent", cells.filter((s) => s === symbols[n]).length >= size);
      }
    },
  };
}
