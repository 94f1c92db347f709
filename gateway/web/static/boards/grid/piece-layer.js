/** The pieces on a board. Only those that change are drawn again, so motion is never cut short. */

import { svg } from "../../core/dom.js";
import { animate, translation } from "../motion.js";
import { distance, least } from "./layout.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Pieces } from "./family.js" */
/** @import { Layout } from "./layout.js" */

export class PieceLayer {
  element = svg("g", { class: "pieces" });
  /** @type {Map<string, SVGElement>} */
  nodes = new Map();
  /** @type {Pieces} */
  shown = new Map();
  #layout;
  #art;

  /** @param {Layout} layout @param {(kind: string) => Child} art */
  constructor(layout, art) {
    this.#layout = layout;
    this.#art = art;
  }

  /** @param {Pieces} pieces @param {{glides?: boolean, flips?: boolean}} motion */
  show(pieces, { glides, flips }) {
    const before = this.shown;
    const left = new Set([...before.keys()].filter((at) => pieces.get(at) !== before.get(at)));
    for (const point of left) {
      this.nodes.get(point)?.remove();
      this.nodes.delete(point);
    }
    for (const [point, kind] of pieces) {
      if (before.get(point) === kind) continue;
      const cell = this.#layout.cell(point);
      const here = translation(cell);
      const props = { "data-piece": `${point} ${kind}`, style: { transform: here } };
      const node = svg("g", props, this.#art(kind));
      this.nodes.set(point, node);
      this.element.append(node);
      if (flips && before.has(point))
        animate(node, [`${here} scaleX(0)`, `${here} scaleX(1)`], 260);
      if (!glides) continue;
      const alike = [...left].filter((at) => before.get(at) === kind);
      const origin = least(alike, (at) => distance(this.#layout.cell(at), cell));
      if (!origin) continue;
      left.delete(origin);
      animate(node, [translation(this.#layout.cell(origin)), here], 180);
    }
    this.shown = pieces;
  }

  /** Holds a piece under the pointer, or with no place puts it back. @param {string} point @param {{x: number, y: number}} [place] */
  carry(point, place) {
    const node = this.nodes.get(point);
    if (!node) return;
    if (place && node !== this.element.lastChild) this.element.append(node);
    node.style.transform = translation(place ?? this.#layout.cell(point));
  }
}
