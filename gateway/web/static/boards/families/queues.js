/** Dominoes and blocks of both colours, which come from a queue. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { ruledSlab } from "../grid/ground.js";
import { pointsIn } from "../grid/layout.js";
import { lookSettings } from "../grid/looks.js";
import { skirmish } from "../grid/samples.js";
import { kindName, sides, stone } from "../grid/stones.js";
import { Table } from "../grid/table.js";
import { Hand, miniature, partsOf, plies } from "./hand.js";

/** @import { Controls, Family, View } from "../grid/family.js" */

/** A single stone, as a picture. It takes the mover's colour. */
const SINGLE = "x";

/** @param {string} mark @param {string} mover */
const colourOf = (mark, mover) => ({ b: "black", w: "white" })[mark] ?? mover;

/** @returns {Family} */
function family() {
  const hand = new Hand();
  let single = false;

  /** @param {View} view */
  function pickUp(view) {
    const piece = view.state.pieces[view.state.to_move][0];
    const forced = view.moves.length > 0 && !hand.fits(piece, view);
    single = hand.fits(SINGLE, view) && (single || forced);
    hand.hold(single ? SINGLE : piece);
  }

  /** @param {string} colour @param {View} view */
  function queue(colour, { state, moves }) {
    const live = colour === state.to_move && moves.length > 0;
    const art = (/** @type {string} */ mark) => stone(colourOf(mark, colour));
    /** @type {string[]} */
    const pictures = state.pieces[colour];
    const reaches = pictures.flatMap(partsOf).map(({ x, y }) => Math.max(x, y));
    const span = Math.max(1, ...reaches) + 1.6;
    const pieces = pictures.map((picture, n) =>
      miniature(live && n === 0 && !single ? hand.parts : partsOf(picture), span, art),
    );
    const label = `${kindName(colour)}: ${pictures.join(" ")}`;
    return h(
      "div",
      { class: ["queue", colour === state.to_move && "on-turn"], role: "img", "aria-label": label },
      h("small", {}, kindName(colour)),
      pieces,
    );
  }

  /** @param {View} view @param {Controls} controls */
  function tray(view, controls) {
    const onclick = () => {
      single = !single;
      controls.refresh();
    };
    const props = { type: "button", class: "small", "data-key": "single", "aria-pressed": single };
    const count = view.state.singles?.[view.state.to_move];
    const singles =
      count > 0 &&
      h(
        "button",
        { ...props, onclick, disabled: !hand.fits(SINGLE, view) },
        t("single", { count }),
      );
    const plays = view.scene.you.length > 0 || view.moves.length > 0;
    return {
      share: 0.2,
      content: [
        h("div", { class: "queues" }, queue("black", view), queue("white", view)),
        plays && [hand.buttons(controls, view.moves.length > 0 && !single), singles],
      ],
    };
  }

  return {
    name: "queued",
    ground: ruledSlab,
    aimed: true,
    numbered: true,
    tray,
    routes(view) {
      pickUp(view);
      return hand.routes(view);
    },
    press(key) {
      if (key === "s") single = !single;
      return key === "s" || hand.press(key);
    },
    hovered: (point, view) => hand.over(point, view, (mark) => colourOf(mark, view.state.to_move)),
    ahead(pieces, move, { state }) {
      for (const text of move.split(","))
        pieces.set(pointsIn(text)[0], colourOf(text.slice(-1), state.to_move));
    },
  };
}

/** @type {import("../board.js").BoardModule} */
export const queues = {
  createBoard: (host) => new Table(host, family()),
  plies,
  side: sides(),
  settings: lookSettings("surface", "stones", "coordinates", "numbers"),
  sample: skirmish,
};
