/** Records from other sites. */

import { lastWritten, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { t } from "../../phrases/operator.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { AS_OPERATOR, operatorPage } from "./frame.js";
import { editRecord, RECORDS } from "./record-form.js";

export const open = true;

export const render = operatorPage("records", ({ signal }) => {
  /** @param {import("../../core/types.js").Json} record */
  const row = (record) => {
    const { id, name, member, totals, xp } = record;
    const drop = async () => {
      if (await confirmed(t("remove"), t("remove_sure")))
        await remove(`${RECORDS}/${id}`).then(list.refresh);
    };
    const worth = t("worth", { games: number(totals.played), xp: number(xp) });
    return h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        h("bdi", {}, name),
        h("small", {}, member ? playerLink(member) : t("alone"), ` · ${worth}`),
      ),
      button(t("edit"), () => editRecord(record, list.refresh), { class: "small", "data-key": id }),
      button(t("remove"), drop, { class: "small" }),
    );
  };
  const how = { row, none: t("no_records"), signal, ...AS_OPERATOR };
  const list = paged("/v1/kept-records", () => ({ min_position: lastWritten() }), how);
  const enter = button(t("enter_record"), () => editRecord(null, list.refresh), {
    class: "primary",
  });
  return section(t("records_title"), t("records_hint"), list, h("div", {}, enter));
});
