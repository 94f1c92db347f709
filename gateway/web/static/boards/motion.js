/** Moves the pieces of a drawing, unless the reader has asked for stillness. */

export const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {{x: number, y: number}} place */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {Element | undefined} node @param {string[]} transforms @param {number} duration @param {string} [easing] */
export function animate(node, transforms, duration, easing = "ease-out") {
  if (!STILL.matches) node?.animate({ transform: transforms }, { duration, easing });
}
