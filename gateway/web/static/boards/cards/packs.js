/** The two packs behind one face, for a table that takes either. A colour counts as a suit. */

import { svg } from "../../core/dom.js";
import { cardFace, cardName, cardText, smallFace, suitName, suitSign } from "./cards.js";
import { colourCardName, colourFace, colourName, colourShape, smallColourFace } from "./colours.js";

/**
 * @typedef {object} Pack
 * @property {(card: string) => SVGElement} face For fanning sideways.
 * @property {(card: string) => SVGElement} small
 * @property {(card: string) => string} name As it is spoken.
 * @property {(card: string) => string} text As it is written in a list.
 * @property {(suit: string) => string} suitName From its letter.
 * @property {(suit: string) => SVGElement} suitSign 20 high, about the origin.
 */

/** @type {Pack} */
export const PLAYING_CARDS = {
  face: (card) => cardFace(card, "sideways"),
  small: smallFace,
  name: cardName,
  text: cardText,
  suitName,
  suitSign,
};

/** @type {Pack} */
export const COLOUR_CARDS = {
  face: colourFace,
  small: smallColourFace,
  name: colourCardName,
  text: colourCardName,
  suitName: colourName,
  suitSign: (colour) => svg("g", { class: "colour-card hue-W" }, colourShape(colour)),
};
