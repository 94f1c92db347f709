/** Once a game has ended: where related rules would have made it another game. */

import { get } from "../core/api.js";
import { gameName, gameOf } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { t } from "../phrases/aids.js";
import { button } from "../ui/controls.js";
import { later } from "../ui/states.js";
import { colourName } from "./reading.js";

/** @import { Json, Match } from "../core/types.js" */

/** @param {import("./panel.js").Beside} beside @param {(version: number) => unknown} go */
export function review({ path, options }, go) {
  const element = h("div", { class: "stack tight review" });

  /** @param {Json} note */
  async function line({ rules, note, shape, version, ply, move, colour }) {
    const gaps = { colour: colourName(colour), shape: t.maybe(shape ?? "") ?? "" };
    return h(
      "li",
      {},
      h("a", { href: `/games/${rules}` }, gameName(await gameOf(rules))),
      button(t("at_move", { ply, move }), () => go(Math.max(1, version)), { class: "quiet small" }),
      h("small", {}, t.maybe(note, gaps)),
    );
  }

  async function findings() {
    const { compared, notes, winner } = await get(`${path}/review`, {}, options);
    return h(
      "div",
      { class: "stack tight" },
      winner &&
        h("p", {}, t(winner.losing_moves ? "survived" : "clean", { count: winner.losing_moves })),
      winner?.run_of_wins && h("p", {}, t("run", { count: winner.run_of_wins })),
      notes.length > 0
        ? h("ul", { class: "notes" }, await Promise.all(notes.map(line)))
        : compared.length > 0 && h("small", {}, t("no_notes")),
    );
  }

  return {
    element,
    /** @param {Match} now */
    show({ status }) {
      if (status === "finished" && !element.firstChild)
        fill(element, h("h2", {}, t("review")), later(findings));
    },
  };
}
