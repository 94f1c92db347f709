/** Where the cells of a Number Link board lie, and which a finger can draw between. */

/** @import { Json } from "../../core/types.js" */
/** @import { Spot } from "./stage.js" */

/** Between rows of hexagons that are one wide. */
const PITCH = Math.sqrt(3) / 2;
export const HEX_RADIUS = 1 / Math.sqrt(3);

/** @param {Json} state */
export function groundOf({ size, twists, blocked = [], walls = [] }) {
  const [hexagon, wrap] = [twists.includes("hexagon"), twists.includes("wrap")];
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const walled = new Set(walls.map(String));

  /** @param {number} cell @returns {Spot} */
  function centre(cell) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (!hexagon) return { x: x + 0.5, y: y + 0.5 };
    return { x: x + 0.5 + (y % 2) / 2, y: y * PITCH + HEX_RADIUS };
  }

  /** From one centre to another, the short way if the edges join. @param {number} from @param {number} to */
  function offset(from, to) {
    const short = (/** @type {number} */ gap) =>
      wrap && Math.abs(gap) === size - 1 ? -Math.sign(gap) : gap;
    const [a, b] = [centre(from), centre(to)];
    return { x: short(b.x - a.x), y: short(b.y - a.y) };
  }

  /** @param {number} cell @param {Spot} spot */
  const distance = (cell, { x, y }) => Math.hypot(centre(cell).x - x, centre(cell).y - y);

  /** @param {number} from @param {number} to */
  function touches(from, to) {
    const { x, y } = offset(from, to);
    return from !== to && Math.hypot(x, y) < 1.01;
  }

  return {
    size,
    hexagon,
    wrap,
    cells,
    width: size + (hexagon ? 0.5 : 0),
    height: hexagon ? (size - 1) * PITCH + 2 * HEX_RADIUS : size,
    centre,
    offset,
    distance,
    /** @param {number} from @param {number} to */
    passable: (from, to) =>
      touches(from, to) &&
      !blocked.includes(to) &&
      !walled.has(`${Math.min(from, to)},${Math.max(from, to)}`),
    /** @param {Spot} spot */
    nearest: (spot) => cells.reduce((a, b) => (distance(b, spot) < distance(a, spot) ? b : a)),
    /**
     * Where an arrow key leads. Up and down keep to the column, or with `slant` take the other
     * hexagon.
     * @param {number} cell @param {Spot} arrow @param {boolean} slant
     */
    beside(cell, arrow, slant) {
      const row = Math.floor(cell / size);
      const aside = hexagon && slant && arrow.y ? (row % 2 ? 1 : -1) : arrow.x;
      const [x, y] = [(cell % size) + aside, row + arrow.y];
      const inside = wrap || (Math.min(x, y) >= 0 && Math.max(x, y) < size);
      return inside ? ((y + size) % size) * size + ((x + size) % size) : cell;
    },
  };
}

/** @typedef {ReturnType<typeof groundOf>} Ground */
