/** The hand at the bottom of the table. It is one stop for the Tab key. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { cardOn, FACE_DOWN } from "./pieces.js";

/** @import { Pack } from "../cards/packs.js" */

/** How many cards a row holds on a phone, and with more room, while each is wide enough to tap. */
const IN_A_ROW = { narrow: 13, wide: 22 };

/** Rows of about one length. @param {number} count @param {number} most */
const columns = (count, most) => Math.max(1, Math.ceil(count / Math.ceil(count / most)) || 1);

/** @param {number} count @param {import("../../core/dom.js").Props} props @param {Element[]} cards */
function fanned(count, props, cards) {
  const style = {
    "--held": count,
    "--narrow": columns(count, IN_A_ROW.narrow),
    "--wide": columns(count, IN_A_ROW.wide),
  };
  return h("div", { ...props, class: ["fan", count <= IN_A_ROW.narrow && "curved"], style }, cards);
}

/** @param {Pack} pack @param {number} size */
export function coveredFan(pack, size) {
  const count = Math.min(size, IN_A_ROW.narrow);
  const backs = Array.from(Array(count), (_, place) =>
    h("span", { style: { "--place": place } }, cardOn(pack, FACE_DOWN)),
  );
  return fanned(count, { role: "img", "aria-label": t("cards", { count: size }) }, backs);
}

/**
 * @typedef {object} Held
 * @property {string} card
 * @property {number} place In the whole hand.
 * @property {boolean} playable
 * @property {boolean} dim
 * @property {boolean} picked
 * @property {boolean} fresh It has just joined the hand.
 * @property {number | undefined} group
 */

/**
 * @param {Pack} pack
 * @param {Held[]} cards
 * @param {string} label
 * @param {number} cursor The place of the card that takes the focus.
 * @param {(place: number, event: MouseEvent) => void} tap
 */
export function openFan(pack, cards, label, cursor, tap) {
  const stop = cards.find(({ place }) => place >= cursor) ?? cards.at(-1);
  const buttons = cards.map((held, index) => {
    const { card, place, playable, dim, picked, fresh, group } = held;
    return h(
      "button",
      {
        type: "button",
        class: [dim && "dim", fresh && "fresh", group !== undefined && `group-${group % 2}`],
        style: { "--place": index },
        tabindex: held === stop ? 0 : -1,
        "aria-label": fresh ? t("new_card", { card: pack.name(card) }) : pack.name(card),
        "aria-disabled": !playable,
        "aria-pressed": picked,
        "data-card": card,
        "data-place": place,
        onclick: (/** @type {MouseEvent} */ event) => tap(place, event),
      },
      cardOn(pack, card, { "aria-hidden": true }),
    );
  });
  return fanned(cards.length, { role: "toolbar", "aria-label": label }, buttons);
}

/** Remembers each seat's hand, to tell which of its cards came last. */
export function newcomers() {
  /** @type {Map<number, {deal: number, hand: string[], fresh: number[]}>} */
  const seen = new Map();
  /** @param {number} seat @param {number} deal @param {string[]} hand @returns {number[]} Places. */
  return (seat, deal, hand) => {
    const before = seen.get(seat);
    if (before?.deal === deal && before.hand.join() === hand.join()) return before.fresh;
    const old = [...(before?.deal === deal ? before.hand : hand)];
    const fresh = [...hand.keys()].filter((place) => {
      const found = old.indexOf(hand[place]);
      if (found >= 0) old.splice(found, 1);
      return found < 0;
    });
    seen.set(seat, { deal, hand, fresh });
    return fresh;
  };
}
