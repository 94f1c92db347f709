/** Where each card of a deal lies on the table. */

import { CARD, SUITS } from "../cards/cards.js";

/** @import { Json } from "../../core/types.js" */

/**
 * @typedef {object} Pile
 * @property {string} name `stock`, `waste`, a suit, or a column's number.
 * @property {string} [to] How a move names it, if cards can go there.
 * @property {number} x
 * @property {number} y
 * @property {Lying[]} cards From the bottom.
 */
/** A card that is face down has no `card`. @typedef {{card?: string, x: number, y: number}} Lying */

const [MARGIN, PITCH, DOWN_STEP, UP_STEP, FAN_STEP] = [8, 70, 9, 28, 29];
const COLUMNS_Y = MARGIN + CARD.height + 14;
export const TABLE = { width: 2 * MARGIN + 6 * PITCH + CARD.width, height: 520 };

const across = (/** @type {number} */ slot) => MARGIN + PITCH * slot;

/** @param {Json} state @returns {Pile[]} The upper row, and then the columns. */
export function pilesOf({ stock = 0, waste = [], foundations = [], columns }) {
  const at = (/** @type {number} */ slot) => ({ x: across(slot), y: MARGIN });
  const fanned = (/** @type {string} */ card, /** @type {number} */ n) => ({
    card,
    x: across(1) + FAN_STEP * n,
    y: MARGIN,
  });
  return [
    { name: "stock", ...at(0), cards: stock ? [at(0)] : [] },
    { name: "waste", ...at(1), cards: waste.map(fanned) },
    ...[...SUITS].map((name, n) => ({
      name,
      to: "F",
      ...at(3 + n),
      cards: foundations[n] ? [{ card: foundations[n], ...at(3 + n) }] : [],
    })),
    ...Array.from({ length: 7 }, (_, n) => column(n, columns?.[n] ?? { down: 0, up: [] })),
  ];
}

/** A long one closes up to stay on the table. @param {number} n @param {{down: number, up: string[]}} held */
function column(n, { down, up }) {
  const [name, x, top] = [String(n + 1), across(n), COLUMNS_Y + DOWN_STEP * down];
  const step = Math.min(
    UP_STEP,
    (TABLE.height - MARGIN - CARD.height - top) / (up.length - 1 || 1),
  );
  const cards = [
    ...Array.from({ length: down }, (_, k) => ({ x, y: COLUMNS_Y + DOWN_STEP * k })),
    ...up.map((card, k) => ({ card, x, y: top + step * k })),
  ];
  return { name, to: name, x, y: COLUMNS_Y, cards };
}

/** The pile at a point, and its topmost card there. @param {Pile[]} piles @param {{x: number, y: number}} point */
export function hit(piles, { x, y }) {
  const row = piles.filter((pile) => (pile.y === COLUMNS_Y) === y > COLUMNS_Y - MARGIN);
  const pile = row.findLast((each) => each.x - 3 <= x) ?? row[0];
  const lying = pile.cards.findLast(
    (each) => each.y <= y && y <= each.y + CARD.height && x <= each.x + PITCH,
  );
  return { pile, card: lying?.card };
}

/**
 * The state as far as a move tells. A card that it uncovers turns up when the server answers.
 * @param {Json} state
 * @param {string} card
 * @param {string} to
 */
export function ahead(state, card, to) {
  /** @type {{down: number, up: string[]}[]} */
  const columns = structuredClone(state.columns);
  const source = columns.find(({ up }) => up.includes(card))?.up;
  const run = source ? source.splice(source.indexOf(card)) : [card];
  const foundations = state.foundations.map((/** @type {string} */ top) => top !== card && top);
  if (to === "F") foundations[SUITS.indexOf(card[1])] = card;
  else columns[Number(to) - 1].up.push(...run);
  const waste = state.waste.filter((/** @type {string} */ each) => each !== card);
  return { ...state, columns, foundations, waste };
}
