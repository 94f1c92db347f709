/** Lengths of time, and doing a thing again and again. */

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The UTC day, as `2026-12-01`. */
export const utcToday = () => new Date().toISOString().slice(0, 10);

/** @param {number} ms @param {() => void} tick @param {AbortSignal} signal Stops it. */
export function every(ms, tick, signal) {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
