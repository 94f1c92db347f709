/** One's own cards. While they can be traded, a set is already chosen, and taps choose another. */

import { fill, h, svg } from "../../core/dom.js";
import { placeName, t } from "../../phrases/conquest.js";
import { listedWith } from "./draft.js";

/** @import { Scene } from "../board.js" */

/** @typedef {keyof typeof SIGNS} Kind */
const SIGNS = {
  land: "M1 20 9 5l5 9 3-4 6 10z",
  sea: "M2 15h20l-4 6H6zM11 2v11H4zM13 5l6 8h-6z",
  air: "M12 1l2 3v5l9 5v2l-9-2v4l3 3v1l-5-1-5 1v-1l3-3v-4l-9 2v-2l9-5V4z",
  wild: "M12 1l3 8h8l-6 5 2 8-7-5-7 5 2-8-6-5h8z",
};

/** @param {(move: string) => void} play */
export function handOfCards(play) {
  const element = h("div", { class: "cards", role: "group", "aria-label": t("cards") });
  /** @type {Scene} */
  let scene;
  /** @type {string[][]} */
  let sets = [];
  /** @type {string[]} */
  let chosen = [];

  const chosenSet = () => sets.find((set) => set.every((card) => chosen.includes(card)));

  function trade() {
    const set = chosenSet();
    if (set) play(`trade ${set.join(" ")}`);
  }

  /** A fourth card takes the place of the one chosen first. @param {string} card */
  function toggle(card) {
    chosen = chosen.includes(card) ? chosen.filter((c) => c !== card) : [...chosen, card].slice(-3);
    draw();
  }

  /** @param {string} card */
  function face(card) {
    const [kind, territory] = /** @type {[Kind, string]} */ (card.split(":"));
    const name = kind === "wild" ? "" : placeName(territory);
    const props = sets.length
      ? { type: "button", "aria-pressed": chosen.includes(card), onclick: () => toggle(card) }
      : {};
    return h(
      sets.length ? "button" : "span",
      { ...props, class: "held-card", "data-key": card },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: SIGNS[kind] })),
      h("span", {}, h("b", {}, t(kind)), " ", name),
    );
  }

  function draw() {
    const { state, you } = scene;
    const cards = state.hands[you[0]] ?? [];
    const props = { type: "button", class: "small", "data-key": "trade", onclick: trade };
    fill(
      element,
      cards.map(face),
      sets.length > 0 &&
        h("button", { ...props, disabled: !chosenSet() }, t("trade", { count: state.next_set })),
    );
  }

  return {
    element,
    trade,
    /** @param {Scene} next */
    show(next) {
      const offered = listedWith(next.legal.moves ?? [], "trade");
      if (String(offered) !== String(sets)) chosen = offered[0] ?? [];
      [scene, sets] = [next, offered];
      draw();
    },
  };
}
