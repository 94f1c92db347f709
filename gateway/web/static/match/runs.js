/** What pages that show a run share. */

import { t } from "../phrases/runs.js";

/** @import { Match, Run } from "../core/types.js" */

/** The reader's own, or for an onlooker the first. @param {Match} match @returns {Run} */
export const ownRun = ({ state, you }) => state.runs[you[0] ?? 0];

/** The help that was used. @param {{hints?: number, checks?: number}} run */
export const helpInWords = ({ hints, checks }) => [
  ...(hints ? [t("hints", { count: hints })] : []),
  ...(checks ? [t("checks", { count: checks })] : []),
];

/**
 * What a run's clock shows: the time left if it is counting down, and otherwise the time taken.
 * Before either comes what is left of an inspection.
 * @param {Run} run
 * @param {number} since Milliseconds since the view was made.
 */
export function runClock({ ticking, elapsed_ms, remaining_ms, reason, inspection_ms }, since) {
  if (inspection_ms && since < inspection_ms) {
    return { ms: Math.ceil((inspection_ms - since) / 1000) * 1000, down: true };
  }
  const passed = ticking || inspection_ms ? since - (inspection_ms ?? 0) : 0;
  if (remaining_ms === null || reason) return { ms: elapsed_ms + passed, down: false };
  // It reads 0:00 only once the time is up.
  return { ms: Math.max(0, Math.ceil((remaining_ms - passed) / 1000) * 1000), down: true };
}
