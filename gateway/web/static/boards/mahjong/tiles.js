/** Mahjong tiles as SVG, for any game that stacks them. A tile is a number and a letter, as in `5p`. */

import { svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/mahjong.js";

await useStyles("./tiles.css", import.meta.url);

export const TILE = { width: 44, height: 58, depth: 5 };

/** Where the dots or sticks of each number go, as `xy` in ninths of the face. */
const SPOTS = [
  "44",
  "42 46",
  "11 44 77",
  "22 62 26 66",
  "11 71 44 17 77",
  "21 61 24 64 27 67",
  "41 14 44 74 17 47 77",
  "21 61 14 44 74 17 47 77",
  "11 41 71 14 44 74 17 47 77",
].map((spots) => spots.split(" ").map(([x, y]) => [8 + 3.5 * Number(x), 15 + 4.4 * Number(y)]));
const INKS = ["blue", "green", "red"];

/** @param {string} text @param {string} kind @param {number} y */
const glyph = (text, kind, y, x = 22) => svg("text", { x, y, class: kind }, text);

/** @param {number} n */
const flower = (n) => [
  Array.from({ length: 5 }, (_, k) =>
    svg("ellipse", {
      class: "pink",
      cx: 22,
      cy: 26,
      rx: 5,
      ry: 8,
      transform: `rotate(${72 * k} 22 35)`,
    }),
  ),
  svg("circle", { class: "gold", cx: 22, cy: 35, r: 4.5 }),
  glyph("梅蘭菊竹"[n - 1], "index green", 13, 34),
];

/** @type {Record<string, (n: number) => import("../../core/dom.js").Child>} */
const FACES = {
  m: (n) => [glyph("一二三四五六七八九"[n - 1], "half", 29, 19), glyph("萬", "half red", 52, 19)],
  p: (n) =>
    SPOTS[n - 1].map(([cx, cy], k) =>
      svg("circle", { class: ["dot", INKS[k % 3]], cx, cy, r: [12, 6.5, 5, 5][n - 1] ?? 3.7 }),
    ),
  s: (n) =>
    SPOTS[n - 1].map(([x, y], k) => {
      const tall = [15, 7.5, 7, 7.5, 7][n - 1] ?? 5.5;
      const d = `M${x} ${y - tall}v${2 * tall}m-3 -1h6m-6 ${1 - tall}h6m-6 ${1 - tall}h6`;
      return svg("path", { class: ["stick", n % 2 && k === n >> 1 ? "red" : "green"], d });
    }),
  w: (n) => glyph("東南西北"[n - 1], "whole", 45),
  d: (n) =>
    n === 3
      ? svg("rect", { class: "dot blue", x: 11, y: 14, width: 22, height: 32, rx: 2 })
      : glyph("中發"[n - 1], `whole ${n === 1 ? "red" : "green"}`, 42),
  f: flower,
  y: (n) => [
    svg("circle", { class: "gold", cx: 22, cy: 33, r: 17 }),
    glyph("春夏秋冬"[n - 1], "half", 41),
  ],
};

/** @param {string} kind */
export const tileOutline = (kind, shift = 0) =>
  svg("rect", { class: kind, x: -shift, y: shift, width: TILE.width, height: TILE.height, rx: 5 });

/**
 * Its number or its wind's letter is in the corner that no higher neighbour leans over.
 * @param {string} tile `?` is blank.
 */
export function tileArt([number, suit]) {
  const index = suit === "w" ? "ESWN"[Number(number) - 1] : "mps".includes(suit) && number;
  return svg(
    "g",
    { class: "mahjong-tile" },
    tileOutline("shadow", TILE.depth + 3),
    tileOutline("edge", TILE.depth),
    tileOutline("edge", TILE.depth / 2),
    tileOutline("ivory"),
    FACES[suit]?.(Number(number)),
    index && glyph(index, "index", 12, 36),
  );
}

/** @param {string} tile */
export const tileName = (tile) => t.maybe(tile) ?? t.maybe(tile[1], { number: tile[0] }) ?? tile;

/** Each layer is lifted up and to the right. @param {number[]} place x, y and layer. */
export const cornerOf = ([x, y, layer]) => ({
  x: (x * TILE.width) / 2 + layer * TILE.depth,
  y: (y * TILE.height) / 2 - layer * TILE.depth,
});

/** The places in the order that hides each tile's edges behind its neighbours. @param {number[][]} places */
export function paintingOrder(places) {
  const depth = (/** @type {number} */ n) => 1000 * places[n][2] + places[n][1] - places[n][0];
  return [...places.keys()].sort((a, b) => depth(a) - depth(b));
}

/** The size of a drawing of them, with a margin. @param {number[][]} places */
export function frameOf(places, margin = 16) {
  const corners = places.map(cornerOf);
  const y = Math.min(...corners.map((corner) => corner.y)) - margin;
  const right = Math.max(...corners.map((corner) => corner.x)) + TILE.width + margin;
  const bottom = Math.max(...corners.map((corner) => corner.y)) + TILE.height + margin;
  return { x: -margin, y, width: right + margin, height: bottom - y };
}
