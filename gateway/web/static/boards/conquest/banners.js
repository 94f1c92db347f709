/** Each side has a colour and a shape, so that nothing rests on the colour. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/conquest.js";

/** A seat, or null for the neutral side. @typedef {number | null} Owner */

const BANNERS = /** @type {const} */ ([
  ["red", "#c0362c", "●", "M0-15a15 15 0 100 30 15 15 0 100-30z"],
  ["blue", "#2160c4", "■", "M-13.5-13.5h27v27h-27z"],
  ["yellow", "#f2c230", "◆", "M0-18 19 0 0 18-19 0z"],
  ["green", "#1f7a45", "▲", "M0-20 20 13h-40z"],
  ["purple", "#8241b5", "▼", "M0 20 20-13h-40z"],
  ["black", "#26262b", "✚", "M-8-16H8v8h8V8H8v8H-8V8h-8V-8h8z"],
]);
const NEUTRAL = /** @type {const} */ ([
  "neutral",
  "#b9b4a8",
  "▬",
  "M-7-10H7a10 10 0 010 20H-7a10 10 0 010-20z",
]);

/** @param {Owner} owner */
export function bannerOf(owner) {
  const [key, colour, sign, shape] = owner === null ? NEUTRAL : BANNERS[owner];
  const ink = key === "yellow" || key === "neutral" ? "#1c1a16" : "#fff";
  return { name: t(key), colour, ink, sign, shape };
}

/** A side's shape round the origin, with a figure in it. @param {Owner} owner @param {string | number} [figure] */
export function token(owner, figure = "") {
  const { colour, ink, shape } = bannerOf(owner);
  const digits = String(figure).length;
  return svg(
    "g",
    { class: "token" },
    svg("path", { d: shape, fill: colour, class: digits > 1 && "broad" }),
    svg("text", { y: 6, fill: ink, stroke: colour, class: digits > 2 && "long" }, figure),
  );
}

/** The same, to stand in a line of text. @param {Owner} owner */
export const emblem = (owner) =>
  svg("svg", { class: "emblem", viewBox: "-21 -21 42 42", "aria-hidden": true }, token(owner));
