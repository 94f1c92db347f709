/** A piece of several cells in a player's hand: turned, flipped, and fitted to the legal moves. */

import { h, svg } from "../../core/dom.js";
import { plainPlies } from "../../match/plies.js";
import { t } from "../../phrases/boards.js";
import { placed } from "../grid/ground.js";
import { CELL, least, pointsIn } from "../grid/layout.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Controls, Pieces, Route, View } from "../grid/family.js" */

/** One cell of a piece, as the viewer sees it. Its mark is its letter in a picture. @typedef {{x: number, y: number, mark: string}} Part */

/** @param {string} picture Such as `bwb/.w.` @returns {Part[]} */
export const partsOf = (picture) =>
  picture
    .split("/")
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "." ? [] : { x, y, mark })));

/** In reading order from the origin, so that equal shapes are equal lists. @param {Part[]} parts */
function settled(parts) {
  const left = Math.min(...parts.map(({ x }) => x));
  const top = Math.min(...parts.map(({ y }) => y));
  return parts
    .map(({ x, y, mark }) => ({ x: x - left, y: y - top, mark }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

/** @param {Part[]} parts */
const shapeOf = (parts) =>
  settled(parts)
    .map(({ x, y, mark }) => `${x}${y}${mark}`)
    .join();

/** @param {Part[]} parts */
const turn = (parts) => parts.map(({ x, y, mark }) => ({ x: -y, y: x, mark }));

/** @param {Part[]} parts */
const flip = (parts) => parts.map((part) => ({ ...part, x: -part.x }));

/** The cell that it is held by: the one nearest its middle. @template {Part} Own @param {Own[]} parts */
function handle(parts) {
  const spread = (/** @type {Part} */ part) =>
    parts.reduce((sum, { x, y }) => sum + (x - part.x) ** 2 + (y - part.y) ** 2, 0);
  return /** @type {Own} */ (
    least(
      parts.toSorted((a, b) => a.y - b.y || a.x - b.x),
      spread,
    )
  );
}

/** @param {Part[]} parts @param {number} span The box's side, in cells. @param {(mark: string) => Child} art */
export function miniature(parts, span, art) {
  const own = settled(parts);
  const middle = (/** @type {"x" | "y"} */ axis) => Math.max(...own.map((part) => part[axis])) / 2;
  const [left, top] = [middle("x") - span / 2, middle("y") - span / 2];
  const viewBox = [left, top, span, span].map((cells) => cells * CELL).join(" ");
  const cells = own.map(({ x, y, mark }) => placed({ x: x * CELL, y: y * CELL }, {}, art(mark)));
  return svg("svg", { class: "miniature", viewBox, "aria-hidden": true }, cells);
}

/** The move list, with spaces at which a long move can wrap. @param {import("../../core/types.js").Entry[]} entries */
export const plies = (entries) =>
  plainPlies(entries).map((ply) => ({
    ...ply,
    text: ply.seat === null ? ply.text : ply.text.replaceAll(",", " "),
  }));

export class Hand {
  /** @type {Part[]} */
  parts = [];
  /** @type {string | undefined} */
  picture;
  /** @type {{moves: string[], facing: number, byShape: Map<string, (Part & {point: string, move: string})[][]>} | null} */
  #sorted = null;

  /** A piece that is already held stays as it was turned. @param {string | undefined} picture */
  hold(picture) {
    if (picture !== this.picture) this.parts = picture ? partsOf(picture) : [];
    this.picture = picture;
  }

  /** @param {string} key */
  press(key) {
    const change = { r: turn, f: flip }[key];
    if (change) this.parts = change(this.parts);
    return Boolean(change);
  }

  /** Whether the piece fits anywhere, in any way. @param {string} picture @param {View} view */
  fits(picture, view) {
    const byShape = this.#placements(view);
    const ways = [partsOf(picture), flip(partsOf(picture))];
    for (let n = 0; n < 6; n++) ways.push(turn(ways[n]));
    return ways.some((parts) => byShape.has(shapeOf(parts)));
  }

  /** It lands with its handle on the point, or else in any legal way that covers it. @param {View} view @returns {Route[]} */
  routes(view) {
    const placements = this.#placements(view).get(shapeOf(this.parts)) ?? [];
    const cells = [...placements.map(handle), ...placements.flat()];
    return cells.map(({ move, point }) => ({ move, taps: [point] }));
  }

  /** @param {string} point @param {View} view @param {(mark: string) => string} kindOf @returns {Pieces} */
  over(point, { layout }, kindOf) {
    const { row, column } = layout.cell(point);
    const held = handle(this.parts);
    const pieces = new Map();
    for (const { x, y, mark } of this.parts) {
      const cell = layout.at(
        row + (y - held.y) * layout.facing,
        column + (x - held.x) * layout.facing,
      );
      if (cell) pieces.set(cell.name, kindOf(mark));
    }
    return pieces;
  }

  /** @param {Controls} controls @param {boolean} live */
  buttons({ refresh }, live) {
    return /** @type {const} */ ([
      ["r", "rotate"],
      ["f", "mirror"],
    ]).map(([key, name]) => {
      const onclick = () => this.press(key) && refresh();
      const props = { type: "button", "data-key": name, "aria-keyshortcuts": key, onclick };
      const title = `${t(name)} (${key.toUpperCase()})`;
      return h("button", { ...props, title, class: "small", disabled: !live }, t(name));
    });
  }

  /** The legal moves, by the shape that each makes on the screen. @param {View} view */
  #placements({ moves, layout }) {
    if (this.#sorted?.moves !== moves || this.#sorted.facing !== layout.facing) {
      const placements = moves.map((move) =>
        move.split(",").map((text) => {
          const [point] = pointsIn(text);
          const { row, column } = layout.cell(point);
          const mark = text.slice(point.length) || "x";
          return { x: column * layout.facing, y: row * layout.facing, mark, point, move };
        }),
      );
      this.#sorted = { moves, facing: layout.facing, byShape: Map.groupBy(placements, shapeOf) };
    }
    return this.#sorted.byShape;
  }
}
