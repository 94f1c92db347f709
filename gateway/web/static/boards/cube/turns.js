/** A cube's geometry and notation, for drawing a turn and for the practice cubes. The server judges runs. */

/** To the right, up and to the front, in half stickers. @typedef {number[]} Point */
/**
 * @typedef {object} Turn
 * @property {number} axis
 * @property {number} low
 * @property {number} high The layers that turn, from 0 at the left, the bottom or the back.
 * @property {number} quarters Clockwise, from the right, the top or the front: 1, 2, -1 or -2.
 */

const TURN = /(?:([1-9])?([UDLRFB])(w)?|([MESxyz]))(2'|2|')?/g;
const MOST_AT_ONCE = 200;

export const solvedCube = (/** @type {number} */ side, colours = "wrgyob") =>
  [...colours].map((colour) => colour.repeat(side ** 2)).join("");

export const sideOf = (/** @type {string} */ stickers) => Math.sqrt(stickers.length / 6);

/** The middle of each sticker, in the order of `state.stickers`. @param {number} n @returns {Point[]} */
export function pointsOf(n) {
  const steps = Array.from({ length: n }, (_, k) => 2 * k + 1 - n);
  /** @type {((across: number, down: number) => Point)[]} */
  const faces = [
    (a, d) => [a, n, d],
    (a, d) => [n, -d, -a],
    (a, d) => [a, -d, n],
    (a, d) => [a, -n, -d],
    (a, d) => [-n, -d, a],
    (a, d) => [-a, -d, -n],
  ];
  return faces.flatMap((face) => steps.flatMap((d) => steps.map((a) => face(a, d))));
}

/** @param {Point} point @param {number} axis @param {number} side */
export const layerOf = (point, axis, side) =>
  Math.min(side - 1, Math.floor((point[axis] + side) / 2));

/** @param {Point} point @param {number} axis @param {number} quarters Any amount. */
export function spun(point, axis, quarters) {
  const [u, v, angle] = [(axis + 1) % 3, (axis + 2) % 3, (quarters * Math.PI) / 2];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return point.with(u, cos * point[u] + sin * point[v]).with(v, cos * point[v] - sin * point[u]);
}

/** @param {string} stickers @param {Turn} turn */
export function turned(stickers, { axis, low, high, quarters }) {
  const side = sideOf(stickers);
  const points = pointsOf(side);
  const colours = new Map(points.map((point, n) => [String(point), stickers[n]]));
  const source = (/** @type {Point} */ point) => {
    const layer = layerOf(point, axis, side);
    return low <= layer && layer <= high ? spun(point, axis, -quarters).map(Math.round) : point;
  };
  return points.map((point) => colours.get(String(source(point)))).join("");
}

/** @param {Turn} turn @returns {Turn} */
export const inverse = (turn) => ({ ...turn, quarters: -turn.quarters });

/** Null if any of it is no turn of this cube. @param {string} text @param {number} side */
export function readTurns(text, side) {
  const plain = text.replace(/[’′]/g, "'");
  const found = [...plain.matchAll(TURN)];
  if (!found.length || found.length > MOST_AT_ONCE || plain.replace(TURN, "").trim()) return null;
  /** @type {Turn[]} */
  const turns = [];
  for (const [, number, named, wide, letter = "", suffix = ""] of found) {
    const face = named ?? "LDFRUF"["MESxyz".indexOf(letter)];
    const whole = /[xyz]/.test(letter);
    const last = letter ? (whole ? side : (side + 1) / 2) : Number(number ?? (wide ? 2 : 1));
    if (last > side || last % 1) return null;
    const first = wide || whole ? 1 : last;
    const [axis, amount] = ["RUFLDB".indexOf(face) % 3, suffix[0] === "2" ? 2 : 1];
    const quarters = suffix.endsWith("'") ? -amount : amount;
    if ("RUF".includes(face)) turns.push({ axis, low: side - last, high: side - first, quarters });
    else turns.push({ axis, low: first - 1, high: last - 1, quarters: -quarters });
  }
  return turns;
}

/** @param {Turn} turn @param {number} side */
export function written({ axis, low, high, quarters }, side) {
  const suffix = (/** @type {number} */ n) => (n % 2 ? (n < 0 ? "'" : "") : "2");
  if (high - low + 1 === side) return "xyz"[axis] + suffix(quarters);
  if (low === high && 2 * low + 1 === side) {
    return "MES"[axis] + suffix(axis < 2 ? -quarters : quarters);
  }
  const near = low + high >= side;
  const [depth, wide] = [near ? side - low : high + 1, high > low];
  const number = depth > (wide ? 2 : 1) ? depth : "";
  const face = (near ? "RUF" : "LDB")[axis];
  return `${number}${face}${wide ? "w" : ""}${suffix(near ? quarters : -quarters)}`;
}
