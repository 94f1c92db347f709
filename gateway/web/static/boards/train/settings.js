/** How dominoes are drawn. The pace of others' moves is the card table's. */

import { h } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/train.js";
import { toggle } from "../../ui/controls.js";
import { preferences as atTables, paceChoice } from "../card-table/pace.js";

export const preferences = new Preferences("dominoes", {
  numerals: /** @type {boolean} */ (false),
});

/** @type {import("../board.js").BoardSettings} */
export const settings = {
  reset() {
    preferences.reset();
    atTables.reset();
  },
  draw: () =>
    h(
      "div",
      { class: "stack tight" },
      paceChoice(),
      toggle(t("numerals"), preferences.value.numerals, (numerals) =>
        preferences.change({ numerals }),
      ),
    ),
};
