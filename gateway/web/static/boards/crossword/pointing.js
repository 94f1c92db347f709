/** Mouse and touch: a tap, a drag of tiles, a drag of the table, a pinch and the wheel. */

import { stepped, within } from "./squares.js";
import { tileOn, tilesIn, WILD } from "./steps.js";

/** @import { Block, Square } from "./squares.js" */

/** A press that strays further than this many pixels is a drag. */
const SLOP = 7;

/**
 * @typedef {object} Parts
 * @property {HTMLElement} view The window on the table.
 * @property {HTMLElement} rack
 * @property {import("./camera.js").Camera} camera
 * @property {import("./builder.js").Builder} builder
 * @property {(tiles: import("./steps.js").Tile[]) => void} preview
 * @property {(glide: boolean) => void} looked The camera has moved.
 * @property {(deed: () => unknown) => void} act
 * @property {() => boolean} open Whether tiles can be moved.
 */

/** @param {Parts} parts */
export function listenToPointers({ view, rack, camera, builder, preview, looked, act, open }) {
  /** @type {Map<number, Square>} */
  const fingers = new Map();
  /** @type {{from: Square, square: Square, place?: number, block?: Block, dragged: boolean} | null} */
  let press = null;

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top, width, height } = view.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  /** @param {Square} pixel */
  function squareAt(pixel) {
    const { x, y } = camera.pointAt(pixel);
    return { x: Math.round(x), y: Math.round(y) };
  }

  const onTable = (/** @type {Square} */ { x, y }) =>
    Math.abs(x) <= camera.width / 2 && Math.abs(y) <= camera.height / 2;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.button || !(event.target instanceof Element)) return;
    const from = pixelOf(event);
    const place = event.target.closest("[data-place]")?.getAttribute("data-place");
    if (event.currentTarget === rack && !place) return;
    fingers.set(event.pointerId, from);
    event.target.closest("[data-place], svg")?.setPointerCapture(event.pointerId);
    // A tap is followed by the events of a mouse, which would land on a dialog that it had opened.
    // By then its target may have been redrawn, and nothing would bubble up from there.
    event.target.addEventListener("touchend", noMouseEvents, { once: true });
    const square = squareAt(from);
    press = { from, square, dragged: fingers.size > 1 };
    preview([]);
    if (!open() || press.dragged) return;
    const { held, layout } = builder;
    if (place) press.place = Number(place);
    else if (tileOn(layout, square)) {
      press.block = held && within(held, square) ? held : [square, square];
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [before, now] = [fingers.get(event.pointerId), pixelOf(event)];
    if (!press || !before) return;
    press.dragged ||= distance(now, press.from) > SLOP;
    if (!press.dragged) return;
    fingers.set(event.pointerId, now);
    if (press.place !== undefined || press.block) return preview(onTable(now) ? carried(now) : []);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(now, other) / (distance(before, other) || 1), other);
    else camera.pan(stepped(now, before, -1));
    looked(false);
  }

  /** The tiles in hand, where they would land. @param {Square} pixel */
  function carried(pixel) {
    if (!press) return [];
    const square = squareAt(pixel);
    const by = stepped(square, press.square, -1);
    if (press.block) {
      return tilesIn(builder.layout, press.block).map((one) => ({ ...one, ...stepped(one, by) }));
    }
    const letter = builder.layout.hand[press.place ?? 0];
    return [{ ...square, letter, wild: letter === WILD }];
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!fingers.delete(event.pointerId) || !press || fingers.size) return;
    const { square: from, place, block, dragged } = press;
    const pixel = pixelOf(event);
    const square = squareAt(pixel);
    press = null;
    preview([]);
    if (event.type === "pointercancel") return;
    if (!dragged) {
      if (place !== undefined) act(() => builder.tapHand(place));
      else act(() => (event.shiftKey ? builder.stretch(from) : builder.tap(from)));
    } else if (place !== undefined) {
      if (onTable(pixel)) act(() => builder.lay(place, square));
    } else if (block) {
      const by = stepped(square, from, -1);
      act(() => (onTable(pixel) ? builder.shift(block, by) : builder.lift(block)));
    }
  }

  for (const part of [view, rack]) {
    part.addEventListener("pointerdown", down);
    part.addEventListener("pointermove", move);
    part.addEventListener("pointerup", up);
    part.addEventListener("pointercancel", up);
  }
  view.addEventListener("wheel", (event) => {
    // Until the table has been touched, the wheel scrolls the page. A pinch on a pad comes with Ctrl.
    if (!event.ctrlKey && document.activeElement !== view) return;
    event.preventDefault();
    camera.zoom(2 ** (-Math.max(-40, Math.min(40, event.deltaY)) / 150), pixelOf(event));
    looked(false);
  });
}

/** @param {Square} one @param {Square} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Event} event */
const noMouseEvents = (event) => event.cancelable && event.preventDefault();
