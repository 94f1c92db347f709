/**
 * The pack of Colour Cards as SVG. A card is its colour and face, as in `R5`, or `WW` or `W4`.
 * Each colour has a shape of its own, for those who cannot tell the colours apart.
 */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/cards.js";
import { outline, SMALL_CARD } from "./cards.js";

/** Each is 20 high, about the origin. @type {Record<string, string>} */
const SHAPES = {
  R: "M0-9a9 9 0 100 18A9 9 0 000-9z",
  Y: "M0-9.5L10.5 8.5h-21z",
  G: "M-8-8H8V8H-8z",
  B: "M0-11l3.2 7 7.6.8-5.7 5.1 1.6 7.6L0 5.6l-6.7 3.9 1.6-7.6-5.7-5.1 7.6-.8z",
};
/** Strokes of the same size. @type {Record<string, string>} */
const SIGNS = {
  S: "M0-8a8 8 0 100 16A8 8 0 000-8zM-5.5 5.5l11-11",
  R: "M-8-4H8M4-8l4 4-4 4M8 5H-8M-4 1l-4 4 4 4",
};
/** @type {Record<string, string>} */
const DRAWS = { D: "+2", W4: "+4" };

/** @param {number} x @param {number} y @param {number} scale */
const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;

/** @param {string} colour @param {string} [transform] */
export const colourShape = (colour, transform) =>
  svg("path", { class: `shape hue-${colour}`, d: SHAPES[colour], transform });

/** @param {string} card @param {string} transform */
function emblem(card, transform) {
  if (card[0] !== "W") return colourShape(card[0], transform);
  const four = Object.keys(SHAPES).map((colour, place) =>
    colourShape(colour, at(place % 2 ? 6 : -6, place < 2 ? -6 : 6, 0.55)),
  );
  return svg("g", { transform }, four);
}

/** @param {string} card @param {string} transform */
function figure(card, transform) {
  if (card === "WW") return svg("text", { transform, y: 8 }, "W");
  const draws = DRAWS[card] ?? DRAWS[card[1]];
  if (draws) return svg("text", { transform, y: 6.5, class: "draws" }, draws);
  if (SIGNS[card[1]]) return svg("path", { class: "sign", d: SIGNS[card[1]], transform });
  return svg("text", { transform, y: 8 }, card[1]);
}

/** Its left strip alone tells which it is. @param {string} card */
export const colourFace = (card) =>
  svg(
    "g",
    { class: `colour-card hue-${card[0]}` },
    outline("blank"),
    svg("rect", { class: "ground", x: 2, y: 2, width: 60, height: 86, rx: 4.5 }),
    figure(card, at(13, 14, 0.8)),
    emblem(card, at(13, 32, 0.66)),
    figure(card, at(39, 46, 1.4)),
    emblem(card, at(39, 73, 0.95)),
  );

/** @param {string} card */
export const smallColourFace = (card) =>
  svg(
    "g",
    { class: `colour-card hue-${card[0]}` },
    svg("rect", { class: "ground", ...SMALL_CARD }),
    figure(card, at(12, 10, 0.72)),
    emblem(card, at(12, 25.5, 0.55)),
  );

/** @param {string} colour */
export const colourName = (colour) => t.maybe(`colour_${colour}`) ?? colour;

/** @param {string} card */
export const colourCardName = (card) =>
  t.maybe(`wild_${card}`) ??
  t("colour_card", { colour: colourName(card[0]), face: t.maybe(`face_${card[1]}`) ?? card[1] });
