/** A bar for each of a run of numbers. */

import { h, svg } from "../../core/dom.js";

/** More bars than this stand too close to have gaps. */
const FEW = 60;

/**
 * @param {number[]} heights
 * @param {number} first The number that the first bar stands for.
 * @param {string} label
 * @param {(index: number) => string} [titleOf]
 */
export function bars(heights, first, label, titleOf) {
  const [most, gap] = [Math.max(...heights), heights.length > FEW ? 0 : 0.08];
  const each = heights.map((height, n) =>
    svg(
      "rect",
      { x: n + gap, y: 1 - height / most, width: 1 - 2 * gap, height: height / most },
      titleOf && svg("title", {}, titleOf(n)),
    ),
  );
  const frame = { viewBox: `0 0 ${heights.length} 1`, preserveAspectRatio: "none" };
  const ends = [first, first + heights.length - 1];
  const numbers = heights.length <= 20 ? heights.map((_, n) => first + n) : ends;
  const element = h(
    "div",
    { class: "bars" },
    svg("svg", { ...frame, role: "img", "aria-label": label }, each),
    h(
      "div",
      { class: ["axis", numbers !== ends && "each"], "aria-hidden": true },
      numbers.map((number) => h("span", {}, number)),
    ),
  );
  return {
    element,
    /** @param {number} index */
    pick(index) {
      for (const [n, bar] of each.entries()) bar.classList.toggle("picked", n === index);
    },
  };
}
