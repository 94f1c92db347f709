/** A card game's picture: a few cards that say which it is, fanned on the felt. */

import { svg } from "../../core/dom.js";
import { CARD, cardBack } from "../cards/cards.js";
import { FACE_DOWN } from "./pieces.js";

const DEGREES_APART = 13;

/** @param {import("./game.js").CardGame} game */
export function pictureOf({ pack, emblem }) {
  const cards = emblem.map((card, place) => {
    const degrees = (place - (emblem.length - 1) / 2) * DEGREES_APART;
    const transform = `translate(100 196) rotate(${degrees}) translate(${-CARD.width / 2} -146)`;
    return svg("g", { transform }, card === FACE_DOWN ? cardBack() : pack.face(card));
  });
  const felt = svg("rect", { class: "baize", width: 200, height: 200, rx: 6 });
  return svg(
    "svg",
    { class: "card-picture", viewBox: "0 0 200 200", "aria-hidden": true },
    felt,
    cards,
  );
}
