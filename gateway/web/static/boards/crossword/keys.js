/** The keyboard. Every letter is a tile, so the commands are on the other keys. */

import { ARROWS } from "../input.js";
import { baseOf } from "../words/kana.js";
import { atTheEnd } from "../words/romaji.js";
import { spelt } from "../words/spelling.js";
import { stepped, turned } from "./squares.js";
import { WILD } from "./steps.js";

/** The tile that stands for a letter. @param {string} letter */
const tileFor = (letter) => (letter === "を" ? "お" : baseOf(letter));

/**
 * @param {KeyboardEvent} event
 * @param {import("./builder.js").Builder} builder
 * @param {{language: string, quarters: number}} table
 * @returns {(() => unknown) | undefined} What the key does, if anything.
 */
export function deedOf({ key, shiftKey }, builder, { language, quarters }) {
  const { cursor, held, waiting } = builder;
  /** @param {string} letters */
  const write = (letters) => {
    for (const letter of letters) if (!builder.objection) builder.write(tileFor(letter));
  };
  if (key in ARROWS) {
    // An arrow goes the way that it points, however the table is turned.
    const square = stepped(cursor, turned(ARROWS[key], -quarters));
    if (shiftKey) return () => builder.stretch(square);
    return () => Object.assign(builder, { cursor: square, aimed: true, waiting: "" });
  }
  if (waiting && (key === "Enter" || key === "Backspace")) {
    return () => {
      builder.waiting = "";
      if (key === "Enter") write(atTheEnd(waiting));
    };
  }
  if (key === WILD && builder.trading) return () => builder.trade(WILD);
  /** @type {Record<string, () => unknown>} */
  const commands = {
    Enter: () => builder.tap(cursor),
    " ": () => builder.turnCursor(),
    Backspace: () => builder.rubOut(),
    Delete: () => builder.lift(held ?? [cursor, cursor]),
    Escape: () => {
      builder.letGo();
      builder.aimed = false;
    },
  };
  if (key in commands) return commands[key];
  const typed = key.length === 1 && spelt(language, { letters: "", waiting }, key);
  if (!typed) return undefined;
  return () => {
    write(typed.letters);
    Object.assign(builder, { waiting: typed.waiting, aimed: builder.aimed || !builder.trading });
  };
}
