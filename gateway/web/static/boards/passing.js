/**
 * One device passed round a table. The server shows a player all of their seats at once, so this
 * narrows each scene to what one seat would see, and to an onlooker's view between turns.
 */

import { fill, h, useStyles } from "../core/dom.js";
import { seatName, sideNames } from "../match/seat-names.js";
import { t } from "../phrases/passing.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @import { Command, Entry, Position } from "../core/types.js" */
/** @import { BoardModule, Scene } from "./board.js" */

/** Whether several hidden hands are played from here. @param {Pick<Position, "state"> & {you: number[]}} view */
export const isPassedRound = ({ state, you }) =>
  you.length > 1 && you.some((seat) => state?.hands?.[seat]);

/** As an onlooker gets them. @param {Entry[]} entries @returns {Entry[]} */
export const sealedAgain = (entries) => entries.map(({ opened: _, ...entry }) => entry);

/** A list by seat, with null for those that are not seen. @param {unknown[]} bySeat @param {number[]} seen */
export const onlyFor = (bySeat, seen) =>
  bySeat.map((own, seat) => (seen.includes(seat) ? own : null));

/** @param {BoardModule} module @param {Position} position @param {number[]} seen */
export const stateFor = (module, { state, turn }, seen) => ({
  ...state,
  hands: onlyFor(state.hands, seen),
  ...module.cover?.(state, seen, turn),
});

/**
 * @param {BoardModule} module
 * @param {(claimed: boolean) => void} changed A turn has been claimed, or a hand covered again.
 */
export function passing(module, changed) {
  const element = h("div", { class: "handover", hidden: true });
  // The button appears where a card was, so the second half of a double click would press it.
  element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  /** The seat whose hand is showing. @type {number | null} */
  let claimed = null;
  /** @type {number | undefined} */
  let facing;

  /** @param {number | null} seat */
  const claim = (seat) => {
    claimed = seat;
    changed(seat !== null);
  };

  /** @param {Scene} scene @param {number | undefined} due */
  function controls({ match }, due) {
    const props = { "data-key": "handover" };
    if (claimed !== null) {
      return button(t("cover"), () => claim(null), { ...props, class: "small" });
    }
    if (due === undefined || !match) return null;
    const name = seatName(match, due, sideNames(module, match));
    const label = [icon("eye"), t("claim", { name })];
    return [
      h("p", { role: "status" }, t("pass_to", { name })),
      button(label, () => claim(due), { ...props, class: "primary" }),
    ];
  }

  return {
    element,
    /** Several seats may owe a move, so a command says whose it is. @param {Command} command */
    fromSeat: (command) => (claimed === null ? command : { seat: claimed, ...command }),
    /** @param {Scene} scene @returns {Scene} */
    narrow(scene) {
      const { you, turn, legal, match } = scene;
      if (scene.over || !isPassedRound(scene)) {
        claimed = null;
        element.hidden = true;
        return scene;
      }
      useStyles("./passing.css", import.meta.url);
      // `legal.moves` are the first such seat's, so the device goes round in that order.
      const next = you.find((seat) => turn.includes(seat));
      if (claimed !== next) claimed = null;
      // A seat with nothing to hide need not claim its turn.
      const isBare = next !== undefined && !module.cover && !scene.state.hands[next].length;
      if (isBare) claimed = next;
      facing = next ?? facing ?? you[0];
      const owed = legal.moves === null || legal.moves.length + legal.decisions.length > 0;
      fill(element, !isBare && controls(scene, owed ? next : undefined));
      element.hidden = !element.hasChildNodes();
      element.classList.toggle("covered", claimed === null);

      const seen = claimed === null ? [] : [claimed];
      const own = (/** @type {Command[]} */ all) => all.filter(({ seat }) => seat === claimed);
      const narrowed = {
        you: seen,
        state: stateFor(module, scene, seen),
        legal: {
          moves: claimed === null ? [] : legal.moves,
          decisions: own(legal.decisions),
          options: own(legal.options),
        },
      };
      const entries = sealedAgain(scene.entries);
      return { ...scene, ...narrowed, facing, entries, match: match && { ...match, ...narrowed } };
    },
  };
}
