/** A seat's clock. The server keeps the time; this only runs on from its last word. */

import { fill, h } from "../core/dom.js";
import { clockFace, duration, stopwatch } from "../core/format.js";
import { HOUR_MS } from "../core/time.js";

/** @import { Clock } from "../core/types.js" */

const LOW_MS = 10_000;

/**
 * @param {Clock} clock
 * @param {number} seat
 * @param {number} since Milliseconds since the view was made.
 * @returns {{ms: number, extra: string, low: boolean} | null} Null for a seat with no clock.
 */
export function reading(clock, seat, since) {
  const reserve = clock.remaining_ms[seat];
  if (reserve === null) return null;
  const { control } = clock;
  const running = clock.running.includes(seat);
  const spent = running ? since : 0;
  if (control.kind === "byoyomi") {
    const periods = clock.periods_left?.[seat] ?? 0;
    const each = `×${control.period_ms / 1000}`;
    if (spent < reserve) return { ms: reserve - spent, extra: `+${periods}${each}`, low: false };
    const first = clock.period_left_ms?.[seat] ?? control.period_ms;
    const left = Math.max(0, first + (periods - 1) * control.period_ms - (spent - reserve));
    const count = Math.ceil(left / control.period_ms);
    const ms = count ? left - (count - 1) * control.period_ms : 0;
    return { ms, extra: `${count}${each}`, low: running && ms < LOW_MS };
  }
  const delay = running ? (clock.delay_left_ms?.[seat] ?? 0) : 0;
  // Time off puts a deadline beyond what is left on the clock.
  const whole =
    control.kind === "deadline" && running && clock.deadline ? clock.deadline - clock.now : reserve;
  const ms = Math.max(0, whole - Math.max(0, spent - delay));
  const extra = delay > spent ? `+${Math.ceil((delay - spent) / 1000)}` : "";
  return { ms, extra, low: running && !extra && ms < LOW_MS };
}

export function clockDial() {
  const element = h("div", { class: "clock", role: "timer", hidden: true });
  let shown = "";
  return {
    element,
    /** @param {Clock | null} clock @param {number} seat @param {number} since */
    show(clock, seat, since) {
      const now = clock && reading(clock, seat, since);
      element.hidden = !now;
      if (!now) return;
      const face = (now.ms >= 3 * HOUR_MS ? duration : now.low ? stopwatch : clockFace)(now.ms);
      element.classList.toggle("running", clock.running.includes(seat));
      element.classList.toggle("low", now.low);
      if (shown !== face + now.extra) fill(element, now.extra && h("small", {}, now.extra), face);
      shown = face + now.extra;
    },
  };
}
