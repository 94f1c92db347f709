/** A cube as SVG: from above its front right corner, and unfolded. */

import { svg } from "../../core/dom.js";
import { layerOf, pointsOf, sideOf, spun } from "./turns.js";

/** @import { Point, Turn } from "./turns.js" */

export const VIEW = { x: -100, y: -96, width: 200, height: 192 };
const [YAW, PITCH, RADIUS] = [0.38, -0.31, 54];

/** To the right, up and towards the eye. @param {Point} point */
const seen = (point) => spun(spun(point, 1, YAW), 0, PITCH);

/** @param {Point} point @param {number} side */
export function onScreen(point, side) {
  const [x, y] = seen(point);
  return [(x * RADIUS) / side, (-y * RADIUS) / side];
}

/** The axis that a sticker faces along. @param {Point} point @param {number} side */
export const facing = (point, side) => point.findIndex((n) => Math.abs(n) === side);

/**
 * The cube is cut into up to three slabs, of which the middle one is part of the way round.
 * @param {string} stickers
 * @param {Turn} [turn] Its `quarters` may be a fraction.
 */
export function solid(stickers, turn) {
  const side = sideOf(stickers);
  const { axis, low, high, quarters } = turn ?? { axis: 0, low: 0, high: side - 1, quarters: 0 };
  const points = pointsOf(side);

  /** @param {number} from @param {number} to @param {number} round */
  function slab(from, to, round) {
    /** @param {Point} middle @param {number} normal @param {number} sign @param {number[]} reach */
    function panel(middle, normal, sign, reach, props = {}) {
      if (seen(spun([0, 0, 0].with(normal, sign), axis, round))[2] <= 0) return null;
      const [u, v] = [(normal + 1) % 3, (normal + 2) % 3];
      const corners = [-1, 1, 1, -1].map((across, n) => {
        const corner = middle
          .with(u, middle[u] + across * reach[u])
          .with(v, middle[v] + (n < 2 ? -1 : 1) * reach[v]);
        return onScreen(spun(corner, axis, round), side).map((each) => each.toFixed(2));
      });
      return svg("polygon", { points: corners.join(" "), ...props });
    }
    const centre = [0, 0, 0].with(axis, from + to + 1 - side);
    const reach = [side, side, side].with(axis, to - from + 1);
    const walls = [0, 1, 2].map((normal) =>
      [-1, 1].map((sign) => {
        const middle = centre.with(normal, centre[normal] + sign * reach[normal]);
        return panel(middle, normal, sign, reach, { class: "plastic" });
      }),
    );
    const coloured = points.map((point, n) => {
      const [layer, normal] = [layerOf(point, axis, side), facing(point, side)];
      if (layer < from || layer > to) return null;
      const props = { "data-colour": stickers[n], "data-sticker": n };
      return panel(point, normal, Math.sign(point[normal]), [0.84, 0.84, 0.84], props);
    });
    return from <= to && [walls, coloured];
  }

  // The eye is beyond the high end of every axis, so this is from far to near.
  return [slab(0, low - 1, 0), slab(low, high, quarters), slab(high + 1, side - 1, 0)];
}

/** Every face at once, 4 by 3 faces of 20. @param {string} stickers */
export function net(stickers) {
  const side = sideOf(stickers);
  const size = 18.5 / side;
  return [...stickers].map((colour, n) => {
    const face = Math.floor(n / side ** 2);
    const x = 20 * [1, 2, 1, 1, 0, 3][face] + size * (n % side) + 0.75;
    const y = 20 * [0, 1, 1, 2, 1, 1][face] + size * (Math.floor(n / side) % side) + 0.75;
    return svg("rect", { x, y, width: size, height: size, "data-colour": colour });
  });
}
