/** The keyboard at the card table: along the hand or the buttons, and between the two. */

import { takeKeys } from "../input.js";

/** @param {HTMLElement} table @param {string} selector @returns {HTMLElement[]} */
const all = (table, selector) =>
  [...table.querySelectorAll(selector)].filter((one) => one instanceof HTMLElement);

/**
 * @param {HTMLElement} table
 * @param {object} acts
 * @param {() => boolean} acts.escape True if there was something to let go of.
 * @param {(place: number) => void} acts.rest The focus has moved to a card.
 * @param {() => boolean} acts.playing Otherwise the arrows step through the moves.
 */
export function tableKeys(table, { escape: leave, rest, playing }) {
  /** @param {HTMLElement | undefined} target */
  function reach(target) {
    if (target?.dataset.card) {
      for (const card of all(table, ".fan button")) card.tabIndex = card === target ? 0 : -1;
      rest(Number(target.dataset.place));
    }
    target?.focus();
    return true;
  }

  takeKeys(table, (key, { repeat, target }) => {
    if (key === "Escape") return leave();
    // A key that is held down would play a card a turn, and then uncover the next player's hand.
    if (key === "Enter") return repeat;
    if (!playing() || !(target instanceof HTMLElement)) return false;
    const [cards, buttons] = [all(table, ".fan button"), all(table, ".choices button")];
    if (key === "ArrowUp") return reach(buttons[0]);
    if (key === "ArrowDown") return reach(cards.find((card) => card.tabIndex === 0));
    const row = [cards, buttons].find((some) => some.includes(target));
    if (!row) return false;
    const place = row.indexOf(target);
    /** @type {Record<string, number | undefined>} */
    const { [key]: to } = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 };
    return to !== undefined && reach(row.at(to % row.length));
  });
}

/** Puts the focus where the next move starts. @param {HTMLElement} table @param {boolean} onButton */
export function focusOn(table, onButton) {
  const places = [onButton && ".choices button", '.fan [tabindex="0"]', ".handover.covered button"];
  const target = places.flatMap((selector) => (selector ? all(table, selector) : []))[0];
  (target ?? table).focus({ preventScroll: true });
}
