/** What the boards of the solitaires and the cube share. */

import { h, useStyles } from "../core/dom.js";
import { NOTHING_LEGAL } from "./mount.js";

/** @import { Json, Position } from "../core/types.js" */

await useStyles("./solo.css", import.meta.url);

/** @param {Json} state @returns {Position} */
export const sampleOf = (state) => ({ state, turn: [], legal: NOTHING_LEGAL, outcome: null });

/** A button that may be pressed again before the server has answered. @param {string} label @param {() => unknown} onclick */
export const tool = (label, onclick) =>
  h("button", { type: "button", class: "small", onclick }, label);

/** A line under the board, which a screen reader hears when it changes. */
export function remarkLine() {
  const element = h("p", { class: "remark", role: "status" });
  return {
    element,
    /** @param {string} text */
    say(text) {
      if (element.textContent !== text) element.textContent = text;
    },
  };
}

/** Holds back what a player does while a move is with the server, whose answer says what is legal next. */
export function turnstile() {
  /** @type {(() => void)[] | null} */
  let queued = null;
  /** @param {() => void} act */
  const inTurn = (act) => (queued ? queued.push(act) : act());
  return {
    inTurn,
    isShut: () => queued !== null,
    shut() {
      queued = [];
    },
    /** @param {() => void} first Draws the answer. */
    open(first) {
      const acts = queued ?? [];
      queued = null;
      first();
      for (const act of acts) inTurn(act);
    },
  };
}

/** Where a pointer is, in a drawing's own units. @param {SVGSVGElement} drawing @param {PointerEvent} event */
export const pointIn = (drawing, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @param {SVGSVGElement} drawing
 * @param {(key: string, event: KeyboardEvent) => boolean} press True if it took the key.
 */
export function takeKeys(drawing, press) {
  drawing.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(key.length === 1 ? key.toLowerCase() : key, event)) event.preventDefault();
  });
}

/**
 * @param {SVGSVGElement} drawing
 * @param {boolean} active
 * @param {string} label
 * @param {boolean} [takesTurns] It will be active again, so it must not drop the focus meanwhile.
 */
export function offer(drawing, active, label, takesTurns = false) {
  drawing.setAttribute("role", active ? "application" : "img");
  drawing.ariaLabel = label;
  if (active || takesTurns) drawing.tabIndex = 0;
  else drawing.removeAttribute("tabindex");
}
