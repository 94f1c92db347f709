/** Playing cards as SVG, for any card game. A card is its rank and suit, as in `AS` or `TD`. */

import { svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/cards.js";

await useStyles("./cards.css", import.meta.url);

export const CARD = { width: 64, height: 90, corner: 6 };
export const SMALL_CARD = { width: 24, height: 34, rx: 3 };
export const SUITS = "SHDC";

/** Each is 20 high, about the origin. @type {Record<string, string>} */
const PIPS = {
  S: "M0-10C3-5 9-2 9 2.5a4.3 4.3 0 01-7.8 2.3Q1.5 8 4 10h-8q2.5-2 2.8-5.2A4.3 4.3 0 01-9 2.5C-9-2-3-5 0-10z",
  H: "M0 10C-3 5-9.5 1-9.5-4.5a4.9 4.9 0 019.5-1.5 4.9 4.9 0 019.5 1.5C9.5 1 3 5 0 10z",
  D: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
  C: "M-3-2a4.6 4.6 0 116 0 4.6 4.6 0 11-1.8 6Q1.5 8 4 10h-8q2.5-2 2.8-6A4.6 4.6 0 11-3-2z",
};
/** The selector after each keeps it from being drawn as an emoji. @type {Record<string, string>} */
const SUIT_TEXTS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
/** What a court card wears, over its suit. @type {Record<string, string>} */
const CROWNS = {
  J: "M19 51q0-13 15-12l12-6-3 9q3 4 2 9z",
  Q: "M20 51l-4-13q8 7 10 3l6-7 6 7q2 4 10-3l-4 13z",
  K: "M18 51V36l7 7 5-4v-2h-3v-3h3v-3h4v3h3v3h-3v2l5 4 7-7v15z",
};

/** @param {string} kind */
export const outline = (kind, height = CARD.height) =>
  svg("rect", { class: kind, width: CARD.width, height, rx: CARD.corner });

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
  svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/** @param {string} suit @param {...import("../../core/dom.js").Child} parts */
const inInkOf = (suit, ...parts) =>
  svg("g", { class: ["playing-card", "HD".includes(suit) && "red"] }, parts);

/** @param {string} rank */
export const rankText = (rank) => (rank === "T" ? "10" : rank);

/**
 * @param {string} card
 * @param {"downwards" | "sideways"} [fanned] The strip that then shows tells which card it is.
 */
export function cardFace([rank, suit], fanned = "downwards") {
  const crown = CROWNS[rank];
  const sideways = fanned === "sideways";
  const centre = [
    crown && svg("path", { d: crown, class: "crown" }),
    crown ? pip(suit, 32, 69, 1.4) : pip(suit, 32, 57, rank === "A" ? 2.4 : 1.9),
  ];
  return inInkOf(
    suit,
    outline("blank"),
    svg(
      "text",
      { x: sideways && rank === "T" ? 1 : 4, y: 22, class: sideways && rank === "T" && "tight" },
      rankText(rank),
    ),
    sideways ? pip(suit, 12.5, 35, 0.8) : pip(suit, 51, 14, 0.9),
    sideways ? svg("g", { transform: "translate(13 10) scale(0.86)" }, centre) : centre,
  );
}

/** @param {string} card */
export const smallFace = ([rank, suit]) =>
  inInkOf(
    suit,
    svg("rect", { class: "blank", ...SMALL_CARD }),
    svg("text", { x: 12, y: 15, class: "little" }, rankText(rank)),
    pip(suit, 12, 25, 0.62),
  );

/** 20 high, about the origin. @param {string} suit */
export const suitSign = (suit) => inInkOf(suit, pip(suit, 0, 0, 1));

export const cardBack = () =>
  svg(
    "g",
    { class: "playing-card" },
    outline("blank"),
    svg("rect", { class: "back", x: 3, y: 3, width: 58, height: 84, rx: 4 }),
    svg("path", { class: "motif", d: "M32 17l19 28-19 28-19-28zM32 31l9 14-9 14-9-14z" }),
  );

/** Where cards may lie. @param {string} [suit] The one that it is kept for. */
export const cardSpace = (suit) =>
  svg("g", { class: "card-space" }, outline("space"), suit && pip(suit, 32, 45, 1.6));

/** @param {string} suit */
export const suitName = (suit) => t.maybe(`suit_${suit}`) ?? suit;

/** @param {string} card */
export const cardText = ([rank, suit]) => rankText(rank) + SUIT_TEXTS[suit];

/** @param {string} card */
export const cardName = ([rank, suit]) =>
  t("card", { rank: t.maybe(`rank_${rank}`) ?? rank, suit: suitName(suit) });
