/** An unseen button on every point, for pointers, screen readers and the keyboard's cursor. */

import { svg } from "../../core/dom.js";
import { tile } from "./ground.js";
import { distance, least } from "./layout.js";

/** @import { Layout } from "./layout.js" */

export class Targets {
  #layout;
  #buttons;
  #cursor;

  /** @param {Layout} layout @param {string} [cursor] Where it stood on the layout before. */
  constructor(layout, cursor) {
    this.#layout = layout;
    this.#buttons = new Map(
      layout.all.map((cell) => {
        const node = tile(layout, cell, { role: "button", tabindex: -1, "data-tap": cell.name });
        return [cell.name, { node, label: "", live: /** @type {boolean | null} */ (null) }];
      }),
    );
    const nodes = [...this.#buttons.values()].map(({ node }) => node);
    this.element = svg("g", { class: "targets" }, nodes);
    const centre = least(layout.all, (cell) => distance(cell, { x: 1, y: 1 }));
    this.#cursor = cursor && layout.cells.has(cursor) ? cursor : (centre?.name ?? "");
    this.rest(this.#cursor);
  }

  get cursor() {
    return this.#cursor;
  }

  /** The board is one stop for the Tab key, at the cursor. @param {string} point */
  rest(point) {
    this.#buttons.get(this.#cursor)?.node.setAttribute("tabindex", "-1");
    this.#buttons.get(point)?.node.setAttribute("tabindex", "0");
    this.#cursor = point;
  }

  focus() {
    this.#buttons.get(this.#cursor)?.node.focus({ preventScroll: true });
  }

  /** @param {number} right @param {number} down */
  step(right, down) {
    const next = this.#layout.beside(this.#layout.cell(this.#cursor), right, down);
    if (next) this.rest(next.name);
    this.focus();
  }

  /** @param {(point: string) => string} describe @param {(point: string) => boolean} isLive */
  show(describe, isLive) {
    for (const [point, button] of this.#buttons) {
      const [label, live] = [describe(point), isLive(point)];
      if (label !== button.label) button.node.setAttribute("aria-label", label);
      if (live !== button.live) button.node.setAttribute("aria-disabled", String(!live));
      button.label = label;
      button.live = live;
    }
  }
}
