/** Computer players answer at once, so their moves are shown one at a time, at a readable pace. */

import { Observed } from "../core/observed.js";

/** @import { BoardModule } from "../boards/board.js" */
/** @import { Match } from "../core/types.js" */

/** With more moves than this waiting, each is shown for less. */
const UNHURRIED = 8;
/** Beyond this, the page jumps to the present. */
const MOST_WAITING = 80;
/** Whoever is kept waiting under a clock pays for it. */
const LONGEST_UNDER_A_CLOCK_MS = 200;

/**
 * The match's view, held back for as long as the board asks. Your own move is never held back.
 * @param {import("./live-match.js").LiveMatch} live
 * @param {BoardModule} module
 */
export function paced(live, { lingerMs }) {
  if (!lingerMs) return live.view;
  const shown = new Observed(live.view.value);
  /** @type {Match[]} */
  let waiting = [];
  let timer = 0;

  const next = () => {
    timer = 0;
    const view = waiting.shift();
    if (!view) return;
    const fresh = live.entries.slice(shown.value.version, view.version);
    const wanted = fresh.length ? lingerMs(fresh) * Math.min(1, UNHURRIED / waiting.length) : 0;
    const timed = view.you.length > 0 && view.clock && view.clock.control.kind !== "deadline";
    timer = setTimeout(next, timed ? Math.min(wanted, LONGEST_UNDER_A_CLOCK_MS) : wanted);
    shown.set(view);
  };

  live.view.follow((view) => {
    const before = waiting.at(-1) ?? shown.value;
    const actor = live.entries[before.version]?.event.seat ?? null;
    const own = actor !== null && view.you.includes(actor);
    const deciding = shown.value.turn.some((seat) => view.you.includes(seat));
    if (view.version === before.version && waiting.length) waiting[waiting.length - 1] = view;
    else if (view.version === before.version) shown.set(view);
    else if (own || deciding || document.hidden || waiting.length >= MOST_WAITING) {
      clearTimeout(timer);
      waiting = [view];
      next();
    } else {
      waiting.push(view);
      if (!timer) next();
    }
  }, live.signal);
  live.signal.addEventListener("abort", () => clearTimeout(timer));
  return shown;
}
