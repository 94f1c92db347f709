/** Blocks for four: each colour picks from its own 21 shapes. */

import { h, svg } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { dot, ruledSlab } from "../grid/ground.js";
import { lookSettings } from "../grid/looks.js";
import { places, sampleWith } from "../grid/samples.js";
import { kindName, sides } from "../grid/stones.js";
import { Table } from "../grid/table.js";
import { Hand, miniature, partsOf, plies } from "./hand.js";

/** @import { Controls, Family, View } from "../grid/family.js" */

/** @param {string} colour */
const block = (colour) => [
  svg("rect", { class: ["stone", colour], x: -48, y: -48, width: 96, height: 96, rx: 10 }),
  svg("rect", { class: "facet", x: -29, y: -29, width: 58, height: 58, rx: 6 }),
];

/** Whose pieces lie in the tray: the viewer's own, or else the mover's. @param {View} view @returns {string} */
const holder = ({ state, scene }) =>
  scene.you.length === 1 ? state.colours[scene.you[0]] : state.to_move;

/** The seats' corners go clockwise from the top left. @param {View} view */
function corners({ state, layout }) {
  const last = layout.grid.rows - 1;
  return state.colours.map((/** @type {string} */ colour, /** @type {number} */ seat) =>
    dot(layout.place(seat > 1 ? last : 0, seat % 3 ? last : 0), 30, ["stone", colour]),
  );
}

/** @param {View} view */
function otherHands(view) {
  /** @type {[string, string[]][]} */
  const hands = Object.entries(view.state.pieces);
  return hands
    .filter(([colour]) => colour !== holder(view))
    .map(([colour, pictures]) => {
      const name = kindName(colour);
      const out = view.state.out.includes(colour);
      const shapes = pictures.map((own) => miniature(partsOf(own), 5.4, () => block(colour)));
      return [
        h("small", {}, out ? t("is_out", { colour: name }) : name),
        h("div", { class: "shapes" }, shapes),
      ];
    });
}

/** @returns {Family} */
function family() {
  const hand = new Hand();

  /** The largest first. @param {View} view @returns {string[]} */
  const playable = (view) =>
    view.state.pieces[holder(view)]
      .filter((/** @type {string} */ own) => hand.fits(own, view))
      .reverse();

  /** @param {View} view @param {Controls} controls */
  function tray(view, controls) {
    const colour = holder(view);
    const open = playable(view);
    const shapes = view.state.pieces[colour].toReversed().map((/** @type {string} */ picture) => {
      const held = picture === hand.picture;
      const onclick = () => {
        if (held) hand.press("r");
        else hand.hold(picture);
        controls.refresh();
      };
      const parts = held ? hand.parts : partsOf(picture);
      const label = t("shape", { count: parts.length, picture });
      const props = { type: "button", "data-key": picture, "aria-label": label, onclick };
      const barred = !open.includes(picture);
      return h(
        "button",
        {
          ...props,
          class: barred && view.moves.length > 0 && "barred",
          "aria-pressed": held,
          disabled: barred,
        },
        miniature(parts, 5.4, () => block(colour)),
      );
    });
    const turning = hand.buttons(controls, open.length > 0);
    return { share: 0.26, content: [h("div", { class: "shapes" }, shapes), turning] };
  }

  return {
    name: "blocks",
    ground: (view) => [ruledSlab(view), corners(view)],
    art: block,
    aimed: true,
    tray,
    aside: otherHands,
    hinted: () => true,
    routes(view) {
      const open = playable(view);
      if (!open.includes(hand.picture ?? "")) hand.hold(open[0]);
      return hand.routes(view);
    },
    press(key, view) {
      const open = playable(view);
      if (key === "n") hand.hold(open[(open.indexOf(hand.picture ?? "") + 1) % open.length]);
      return key === "n" || hand.press(key);
    },
    hovered: (point, view) => hand.over(point, view, () => view.state.to_move),
  };
}

/** @type {import("../board.js").BoardModule} */
export const blocks = {
  createBoard: (host) => new Table(host, family()),
  plies,
  side: sides((state, colour) => state.covered[colour]),
  settings: lookSettings("coordinates", "destinations"),
  sample: sampleWith(
    {
      blue: places("0,0 1,0 1,1 2,1 2,2 3,3 4,3 4,4 4,5 5,4 6,6 6,7 7,7 8,7"),
      yellow: places("0,19 0,18 0,17 1,17 2,17 3,16 3,15 4,15 4,14 5,14 6,13 7,13 7,12"),
      red: places("19,19 18,19 17,19 17,18 16,18 15,17 15,16 14,16 15,15 13,15 13,14 12,14"),
      green: places("19,0 19,1 18,1 17,1 18,2 16,2 16,3 16,4 15,4 14,4 13,5 12,5 12,6 11,6"),
    },
    () => [0, 0],
  ),
};
