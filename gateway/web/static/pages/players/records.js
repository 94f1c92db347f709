/** The records from other sites that belong to no member. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/players.js";
import { paged } from "../../ui/paged.js";
import { keptRecord } from "./results.js";

/** @param {import("../../core/router.js").Visit} visit */
export function render({ signal, setTitle }) {
  setTitle(t("kept_alone"));
  const list = paged("/v1/kept-records", () => ({ alone: true }), {
    row: (record) => h("section", { class: "card stack" }, keptRecord(record)),
    frame: () => {
      const cards = h("div", { class: "columns" });
      return [cards, cards];
    },
    none: t("no_records"),
    signal,
  });
  return h("div", { class: "page player" }, h("h1", {}, t("kept_alone")), list);
}
