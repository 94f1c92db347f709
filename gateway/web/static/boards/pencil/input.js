/** Turns a mouse, a finger and a keyboard into what the solver means by them. */

import { ARROWS, isTap, pointIn } from "../input.js";
import { CELL } from "./sheet.js";

/** @import { Stroke } from "./hands.js" */
/** @import { Spot } from "./sheet.js" */

/**
 * @typedef {object} Solver
 * @property {() => boolean} active
 * @property {(stroke: Stroke | null) => void} drag Null calls it off.
 * @property {(stroke: Stroke) => void} release
 * @property {(way: Spot, shift: boolean) => void} step
 * @property {(symbol: string, shift: boolean) => boolean} type False if the puzzle has no such symbol.
 * @property {(shift: boolean) => void} tap At the cursor.
 * @property {() => void} rub
 * @property {() => void} undo
 * @property {() => void} changeTool
 */

/** @param {SVGSVGElement} drawing @param {Solver} solver */
export function followPointer(drawing, solver) {
  /** @type {(Stroke & {pointer: number}) | null} */
  let stroke = null;
  /** @param {PointerEvent} event */
  const spotOf = (event) => {
    const { x, y } = pointIn(drawing, event);
    return { x: x / CELL, y: y / CELL };
  };
  const callOff = () => {
    stroke = null;
    solver.drag(null);
  };

  drawing.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch, and no part of the drawing.
    if (stroke || !event.isPrimary) return callOff();
    if (!solver.active() || event.button === 1) return;
    const from = spotOf(event);
    stroke = {
      from,
      to: from,
      other: event.button === 2 || event.shiftKey,
      pointer: event.pointerId,
    };
    drawing.setPointerCapture(event.pointerId);
    solver.drag(stroke);
  });
  drawing.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    stroke = { ...stroke, to: spotOf(event) };
    solver.drag(stroke);
  });
  drawing.addEventListener("pointerup", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    const made = stroke;
    stroke = null;
    solver.release(made);
  });
  drawing.addEventListener("lostpointercapture", () => stroke && callOff());
  drawing.addEventListener("contextmenu", (event) => solver.active() && event.preventDefault());
}

/** @param {HTMLElement} element @param {Solver} solver */
export function followKeys(element, solver) {
  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was ours. */
  function take({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
    const letter = key.toLowerCase();
    if (altKey || ((ctrlKey || metaKey) && (letter !== "z" || shiftKey))) return false;
    if (key in ARROWS) solver.step(ARROWS[key], shiftKey);
    else if (letter === "z" || letter === "u") solver.undo();
    else if (letter === "p") solver.changeTool();
    else if (["Backspace", "Delete", "0", "."].includes(key)) solver.rub();
    else if (isTap(key)) {
      if (target instanceof HTMLButtonElement) return false;
      solver.tap(shiftKey);
    } else {
      // Shift turns a digit into a sign, and on some keyboards a sign into the digit.
      const digit = /^Digit([1-9])$/.exec(code)?.[1];
      const shifted = shiftKey && key !== digit;
      return solver.type(letter, shifted) || (digit !== undefined && solver.type(digit, shifted));
    }
    return true;
  }
  element.addEventListener("keydown", (event) => {
    if (solver.active() && take(event)) event.preventDefault();
  });
}
