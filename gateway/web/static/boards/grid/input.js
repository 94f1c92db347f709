/** Turns mouse, touch and keys into taps on a table. */

import { isShortcut } from "../../core/dom.js";
import { ARROWS, isTap, pointIn } from "../input.js";
import { CELL, distance } from "./layout.js";

/** @import { Table } from "./table.js" */

/** Below this a finger hides the point that it means, so it aims first. */
const FINGER_PX = 20;

/** @param {Event} event */
const tapOf = ({ target }) =>
  (target instanceof Element && target.closest("[data-tap]")?.getAttribute("data-tap")) || null;

/** @param {Table} table @param {AbortSignal} signal */
export function takePointer(table, signal) {
  const { picture, picker } = table;
  /** @type {{from: string, x: number, y: number, held: boolean, moved: boolean} | null} */
  let grip = null;
  let gripped = false;
  let finger = false;

  picture.addEventListener("pointerdown", (event) => {
    finger = event.pointerType === "touch";
    gripped = false;
    const from = tapOf(event);
    if (event.button !== 0 || !from || !table.canLift(from)) return;
    const held = picker.taps.at(-1) === from;
    if (!held) table.tap(from);
    const { x, y } = pointIn(picture, event);
    grip = { from, x, y, held, moved: false };
    gripped = true;
  });

  /** @param {PointerEvent} event */
  function drag(event) {
    if (!grip) return;
    const place = pointIn(picture, event);
    grip.moved ||= distance(place, grip) > CELL / 8;
    if (!grip.moved) return;
    table.parts?.pieces.carry(grip.from, place);
    table.hover(table.view?.layout.under(place)?.name ?? null);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!grip) return;
    const { from, held } = grip;
    grip = null;
    table.parts?.pieces.carry(from);
    const to =
      event.type === "pointerup" && table.view?.layout.under(pointIn(picture, event))?.name;
    if (to && to !== from && picker.next.has(to)) table.tap(to, { dropped: true });
    else if (to !== from || held) table.letGo();
  }

  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });

  picture.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") table.hover(tapOf(event));
  });
  picture.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") table.hover(null);
  });

  // Focus from a click would give the board the arrow keys, which step through the moves.
  picture.addEventListener("mousedown", (event) => event.preventDefault());

  picture.addEventListener("click", (event) => {
    // A screen reader's click has no pointer before it.
    if (gripped && event.detail > 0) return;
    const tap = tapOf(event);
    if (!tap) return table.letGo();
    const small = finger && cellPx(picture) < FINGER_PX;
    const aims = finger && (small || table.family.aimed) && !table.carries;
    if (aims && table.hovered !== tap) return table.hover(tap);
    table.tap(tap);
    if (finger) table.hover(null);
  });

  picture.addEventListener("contextmenu", (event) => {
    // A finger that rests on a piece is holding it.
    if (finger) return event.preventDefault();
    if (!picker.taps.length && !table.press("r")) return;
    event.preventDefault();
    table.letGo();
  });
}

/** @param {SVGSVGElement} picture */
const cellPx = (picture) => (picture.getScreenCTM()?.a ?? 1) * CELL;

/** @param {Table} table @param {AbortSignal} signal */
export function takeKeyboard(table, signal) {
  const { picture, choices } = table;

  picture.addEventListener("focusin", (event) => {
    const tap = tapOf(event);
    if (!tap || !table.view?.layout.cells.has(tap)) return;
    table.parts?.targets.rest(tap);
    table.hover(tap);
  });
  picture.addEventListener("focusout", () => table.hover(null));

  picture.addEventListener("keydown", (event) => {
    const tap = tapOf(event);
    if (!tap || !isShortcut(event)) return;
    const buttons = [...choices.querySelectorAll("[data-tap]")];
    const arrow = ARROWS[event.key];
    if (arrow && buttons.length) {
      const at = buttons.indexOf(/** @type {Element} */ (event.target));
      const next = buttons.at((at + arrow.x + arrow.y) % buttons.length);
      if (next instanceof SVGElement) next.focus();
    } else if (arrow) table.parts?.targets.step(arrow.x, arrow.y);
    else if (isTap(event.key)) table.tap(tap);
    else return;
    event.preventDefault();
  });

  /** These also serve a player whose other hand is on the mouse. @param {KeyboardEvent} event */
  function shortcut(event) {
    if (!isShortcut(event)) return;
    if (event.key === "Escape" && table.picker.taps.length) table.letGo();
    else if (!table.press(event.key.toLowerCase())) return;
    event.preventDefault();
  }
  document.addEventListener("keydown", shortcut, { signal });
}
