/** One roll as its player enters it: which checker is in hand, which die is next, and the draft. */

import { preferences } from "./settings.js";

/** @import { Draft, Step } from "./draft.js" */

export class Turn {
  /** Null until the referee has answered. @type {Draft | null} */
  draft = null;
  /** Whether it could not be asked. */
  failed = false;
  /** @type {number | null} */
  selected = null;
  swapped = false;

  /** @param {string} id @param {number[]} dice */
  constructor(id, dice) {
    this.id = id;
    this.dice = dice;
  }

  get steps() {
    return this.draft?.steps ?? [];
  }

  get sources() {
    return this.draft?.sources ?? [];
  }

  /** The dice in the order that a tap tries them, with those that are played. */
  get faces() {
    const order = this.dice.toSorted();
    if (preferences.value.higher_first !== this.swapped) order.reverse();
    const played = this.steps.map(({ die }) => die);
    return (order[0] === order[1] ? [...order, ...order] : order).map((face) => {
      const index = played.indexOf(face);
      if (index >= 0) played.splice(index, 1);
      return { face, spent: index >= 0 };
    });
  }

  /** From the checker in hand. @returns {Map<number, Step[]>} */
  get routes() {
    if (this.selected === null || !this.draft) return new Map();
    return this.draft.routes(this.selected, this.faces[0].face);
  }

  /** One tap takes a checker up. The next puts it down, or on the same checker plays a die. @param {number} place */
  tap(place) {
    if (place === this.selected) return this.#play([...this.routes.values()][0]);
    if (this.routes.has(place)) return this.drop(place);
    this.selected = this.sources.includes(place) ? place : null;
    const byOneDie = [...this.routes.values()].filter((route) => route.length === 1);
    if (preferences.value.one_tap && byOneDie.length === 1) this.#play(byOneDie[0]);
  }

  /** @param {number | null} place */
  drop(place) {
    const route = place !== null && this.routes.get(place);
    if (route) this.#play(route);
    // A finger that slid a little meant a tap.
    else if (place !== this.selected) this.selected = null;
  }

  undo() {
    this.selected = null;
    this.draft?.undo();
  }

  /** @param {Step[]} route */
  #play(route) {
    this.selected = null;
    this.draft?.play(route, preferences.value.play_out);
  }
}
