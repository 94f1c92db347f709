/** Chances, which the server gives exactly, as in `17/72`. */

import { number } from "./format.js";

/** @param {string} fraction */
export function shareOf(fraction) {
  const [part, whole] = fraction.split("/").map(Number);
  return part / whole;
}

/** To three figures, with a bound in place of anything that would round to none or all. @param {string} fraction */
export function percent(fraction) {
  const written = (/** @type {number} */ share) =>
    `${number(Number((100 * share).toPrecision(3)))}%`;
  const share = shareOf(fraction);
  if (share < 0.00001) return `< ${written(0.00001)}`;
  return share > 0.999 && fraction !== "1/1" ? `> ${written(0.999)}` : written(share);
}
