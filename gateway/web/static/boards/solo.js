/** The frame of a board that is one drawing, with a remark and a few tools under it. */

import { h, useStyles } from "../core/dom.js";

await useStyles("./solo.css", import.meta.url);

/** A button that may be pressed again before the server has answered. @param {string} label @param {() => unknown} onclick */
export const tool = (label, onclick) =>
  h("button", { type: "button", class: "small", onclick }, label);

/** A line under the board, which a screen reader hears when it changes. */
export const remarkLine = () => h("p", { class: "remark", role: "status" });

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
