import { h } from "../../core/dom.js";
import { t } from "../../phrases/backgammon.js";
import { button } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { resultName } from "./words.js";

/** @import { Command } from "../../core/types.js" */

/** At one device they are listed for both seats, and the one on turn is meant. @param {import("../board.js").Scene} scene */
export const resignations = ({ legal, state }) =>
  legal.options.filter(
    ({ type, seat = state.turn }) => type === "offer_resignation" && seat === state.turn,
  );

/** @param {Command[]} offers @param {(offer: Command) => void} send */
export function askWhichResignation(offers, send) {
  const buttons = offers.map((offer) =>
    button(t("resign_a", { result: resultName(offer.value) }), () => {
      box.close();
      send(offer);
    }),
  );
  const box = dialog(
    t("resign"),
    h("p", {}, t("resign_hint")),
    h("div", { class: "stack tight" }, buttons),
  );
  return box;
}
