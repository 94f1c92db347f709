/** Squares and blocks on a table with no edge. `x` runs to the right and `y` downwards. */

/** @typedef {{x: number, y: number}} Square */
/** Any two opposite corners. @typedef {[Square, Square]} Block */

export const DIRECTIONS = {
  across: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  "down-right": { x: 1, y: 1 },
  "down-left": { x: -1, y: 1 },
};

/** @typedef {keyof typeof DIRECTIONS} Direction */

/** As a move writes it. @param {Square} square */
export const written = ({ x, y }) => `${x},${y}`;

/** @param {Square} square @param {Square} step */
export const stepped = (square, step, times = 1) => ({
  x: square.x + step.x * times,
  y: square.y + step.y * times,
});

/** The top left and the bottom right of the block that holds them all. @param {Square[]} squares @returns {Block} */
export function bounds(squares) {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

/** @param {Block} block @param {Square} square */
export function within(block, { x, y }) {
  const [from, to] = bounds(block);
  return from.x <= x && x <= to.x && from.y <= y && y <= to.y;
}

/** Turned clockwise about the origin. @param {Square} point @param {number} quarters @returns {Square} */
export function turned({ x, y }, quarters) {
  return quarters & 3 ? turned({ x: -y, y: x }, (quarters & 3) - 1) : { x, y };
}
