/** Narrows the legal moves down to one, a tap at a time. */

/** @import { Route } from "./family.js" */

export class Picker {
  /** @type {Route[]} */
  #routes = [];
  /** @type {string[]} */
  taps = [];
  /** The taps that begin a move. @type {Map<string, Route>} */
  first = new Map();
  /** The taps that go on from those made. @type {Map<string, Route>} */
  next = new Map();

  /** Taps already made are kept if they still lead somewhere. @param {Route[]} routes */
  offer(routes) {
    this.#routes = routes;
    this.first = this.#after([]);
    this.next = this.#after(this.taps);
    if (!this.next.size) this.clear();
  }

  clear() {
    this.taps = [];
    this.next = this.first;
  }

  /** A tap that does not go on starts afresh, or lets go. @param {string} tap @returns {string | undefined} The move, once it is whole. */
  tap(tap) {
    if (!this.next.has(tap)) {
      const again = this.taps.includes(tap);
      this.clear();
      if (again) return undefined;
    }
    const route = this.next.get(tap);
    if (!route) return undefined;
    this.taps = [...this.taps, tap];
    if (route.taps.length === this.taps.length) {
      this.clear();
      return route.move;
    }
    this.next = this.#after(this.taps);
    return undefined;
  }

  /** @param {string[]} taps */
  #after(taps) {
    /** @type {Map<string, Route>} */
    const next = new Map();
    for (const route of this.#routes) {
      const tap = route.taps[taps.length];
      if (tap && !next.has(tap) && taps.every((made, n) => route.taps[n] === made))
        next.set(tap, route);
    }
    return next;
  }
}
