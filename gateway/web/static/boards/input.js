/** What every board needs to take a pointer and a keyboard. */

import { hasModifier } from "../core/dom.js";

/** @typedef {{x: number, y: number}} Way To the right, and downwards. */

/** @type {Record<string, Way>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a key does what a tap would. @param {string} key */
export const isTap = (key) => key === "Enter" || key === " ";

/** Where a pointer is, in a drawing's own units. @param {SVGSVGElement} drawing @param {MouseEvent} event */
export const pointIn = (drawing, { clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());

/**
 * @param {GlobalEventHandlers} element
 * @param {(key: string, event: KeyboardEvent) => boolean} press True if it took the key. A letter
 *   comes in lower case.
 */
export function takeKeys(element, press) {
  element.addEventListener("keydown", (event) => {
    const { key } = event;
    if (hasModifier(event)) return;
    if (press(key.length === 1 ? key.toLowerCase() : key, event)) event.preventDefault();
  });
}

/**
 * Makes a drawing a stop for the Tab key while it can be played on, and otherwise a picture.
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
