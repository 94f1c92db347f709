/** Messages to the page that frames this one. */

/** @param {"ready" | "resize" | "move" | "result"} kind @param {import("../core/types.js").Json} facts */
export function tellHost(kind, facts) {
  // Only a listed origin can be the parent, and no message holds the token.
  if (parent !== window) parent.postMessage({ type: `scoresheet:${kind}`, ...facts }, "*");
}

/** Nothing here is sized by the frame's height, so a host may set it to this without a loop. */
export function reportSize() {
  new ResizeObserver(() => {
    const { width, height } = document.body.getBoundingClientRect();
    tellHost("resize", { width: Math.ceil(width), height: Math.ceil(height) });
  }).observe(document.body);
}
