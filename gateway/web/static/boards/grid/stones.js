/** Stones, and the features that stand among them. Each is drawn about the origin. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Pieces, View } from "./family.js" */

/** @type {Record<string, () => Child>} */
const FEATURES = {
  rocks: () => [
    svg("path", { class: "rock", d: "M-41 12-32-24-6-41 27-32 42-2 33 31 2 41-27 35z" }),
    svg("path", { class: "rock-top", d: "M-32-24-6-41 27-32 17-3-15 4z" }),
    svg("path", { class: "rock-side", d: "M17-3 42-2 33 31 2 41z" }),
  ],
  hotspots: () => [
    svg("circle", { class: "hotspot", r: 42 }),
    svg("path", { class: "spark", d: "M0-33Q5-5 33 0 5 5 0 33-5 5-33 0-5-5 0-33z" }),
  ],
  mouths: () => [
    svg("circle", { class: "mouth", r: 42 }),
    svg("path", {
      class: "whirl",
      d: "M0 0a5 5 0 0110 0 11 11 0 01-22 0 17 17 0 0134 0 25 25 0 01-50 0",
    }),
  ],
};

/** @param {string} kind A colour, or a feature's name in `state.points`. */
export const stone = (kind) =>
  FEATURES[kind]?.() ?? [
    svg("circle", { class: "shadow", cx: 2, cy: 4, r: 46 }),
    svg("circle", { class: ["stone", kind], r: 46 }),
    svg("circle", { class: "shine", r: 46 }),
  ];

/** The light on every stone, whatever its colour. @param {string} id */
export function shine(id) {
  const stops = [
    [0, "#fff", 0.42],
    [0.42, "#fff", 0.04],
    [0.6, "#000", 0],
    [1, "#000", 0.24],
  ].map(([offset, colour, opacity]) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return svg("radialGradient", { id, cx: 0.36, cy: 0.3, r: 0.75 }, stops);
}

/** @param {View} view @returns {Pieces} */
export function listedPieces({ state }) {
  /** @type {[string, string[]][]} */
  const lists = Object.entries(state.points);
  return new Map(lists.flatMap(([kind, points]) => points.map((point) => [point, kind])));
}

/** @param {string} kind */
export const kindName = (kind) => t.maybe(kind) ?? kind;

/** @param {Pieces} pieces @param {string} from @param {string} to */
export function shift(pieces, from, to) {
  const kind = pieces.get(from);
  pieces.delete(from);
  if (kind) pieces.set(to, kind);
}

/**
 * A seat's colour, beside its player's name.
 * @param {(state: any, colour: string) => string | number | undefined} [score]
 * @returns {NonNullable<import("../board.js").BoardModule["side"]>}
 */
export const sides =
  (score) =>
  ({ state }, seat) => {
    const colour = state.colours[seat];
    const shown = score?.(state, colour);
    return { name: kindName(colour), colour: `var(--side-${colour})`, score: shown };
  };
