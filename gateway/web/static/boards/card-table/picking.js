/** Picks one of the moves on offer, a card at a time. A pack may hold a card twice, hence places. */

/** @import { Offer } from "./game.js" */

/** @param {string[]} hand @param {Offer[]} offers @param {number[]} tapped Places in the hand. */
function holding(hand, offers, tapped) {
  const cards = tapped.map((place) => hand[place]);
  if (new Set(cards).size < cards.length) return [];
  return offers.filter((offer) => cards.every((card) => offer.cards.includes(card)));
}

/**
 * What has been tapped after one more tap. Earlier cards that cannot go with it are let go.
 * @param {string[]} hand @param {Offer[]} offers @param {number[]} tapped @param {number} place
 */
export function afterTap(hand, offers, tapped, place) {
  if (tapped.includes(place)) return tapped.filter((other) => other !== place);
  const { picked } = pickOf(hand, offers, tapped);
  if (picked.includes(place)) return [];
  const kept = [...tapped, place];
  while (kept.length && !holding(hand, offers, kept).length) kept.shift();
  return kept.length ? kept : tapped;
}

/**
 * `picked` adds the cards that every move with the tapped ones needs, such as the rest of a pair.
 * `ready` are the moves of just those cards, and `fitting` the cards that could join them.
 * @param {string[]} hand @param {Offer[]} offers @param {number[]} tapped
 */
export function pickOf(hand, offers, tapped) {
  const left = holding(hand, offers, tapped);
  const fitting = new Set(left.flatMap(({ cards }) => cards));
  if (!tapped.length || !left.length) return { picked: [], ready: [], fitting, more: false };
  const needed = left[0].cards.filter((card) => left.every(({ cards }) => cards.includes(card)));
  const picked = needed.map(
    (card) => tapped.find((place) => hand[place] === card) ?? hand.indexOf(card),
  );
  const ready = left.filter(({ cards }) => cards.length === needed.length);
  return { picked, ready, fitting, more: ready.length < left.length };
}
