/** Suspending members, and ruling on matches. */

import { create, lastWritten, Problem, put, remove } from "../../core/api.js";
import { idIn } from "../../core/bytes.js";
import { h } from "../../core/dom.js";
import { date } from "../../core/format.js";
import { t } from "../../phrases/operator.js";
import { button, choice, field, form } from "../../ui/controls.js";
import { confirmed, dialog } from "../../ui/dialog.js";
import { memberField } from "../../ui/member-field.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { operatorPage } from "./frame.js";

export const open = true;

export const render = operatorPage("moderation", ({ signal }) => {
  /** @param {import("../../core/types.js").Json} sanction */
  const row = ({ kind, player, match, reason, at }) => {
    const reinstate = () => remove(`/v1/operator/suspensions/${player.id}`).then(list.refresh);
    return h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        player ? playerLink(player) : matchLink(match),
        h("small", {}, `${t.maybe(kind)} · ${date(at)}`),
        h("small", { class: "written" }, reason),
      ),
      kind === "suspended" && button(t("reinstate"), reinstate, { class: "small" }),
      kind === "unlisted" &&
        button(t("relist"), () => relist(match, list.refresh), { class: "small" }),
    );
  };
  const query = () => ({ min_position: lastWritten() });
  const list = paged("/v1/operator/sanctions", query, { row, none: t("no_sanctions"), signal });
  return h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, suspending(list.refresh), ruling(list.refresh)),
    section(t("sanctions"), null, list),
  );
});

/** @param {string} id */
export const matchLink = (id) =>
  h("a", { href: `/matches/${id}` }, t("a_match", { id: id.slice(0, 8) }));

const reasonInput = () => h("input", { required: true, maxlength: 500 });

/** @param {string} match @param {string} ruling @param {HTMLInputElement} reason */
const rule = (match, ruling, reason) =>
  create(`/v1/operator/matches/${match}/rulings`, { ruling, reason: reason.value.trim() });

/** @param {() => unknown} changed */
function suspending(changed) {
  const [who, reason] = [memberField(t("member"), { required: true }), reasonInput()];
  const asking = form(t("suspend"), suspend, who.element, field(t("reason"), reason));
  async function suspend() {
    // A guest has no name, and is known by the address of their page.
    const id = idIn(who.typed()) ?? (await who.member())?.id;
    if (id) await put(`/v1/operator/suspensions/${id}`, { reason: reason.value.trim() });
    asking.reset();
    await changed();
  }
  return section(t("suspension"), t("suspension_hint"), asking);
}

/** @param {() => unknown} changed */
function ruling(changed) {
  let chosen = "unlist";
  const [match, reason] = [h("input", { required: true }), reasonInput()];
  /** @type {[string, string][]} */
  const rulings = [
    ["unlist", t("unlist")],
    ["void", t("void")],
  ];
  const make = async () => {
    const id = idIn(match.value);
    if (!id) throw new Problem({ status: 404, code: "unknown_match" });
    if (chosen === "void" && !(await confirmed(t("void"), t("void_sure")))) return;
    await rule(id, chosen, reason);
    match.value = reason.value = "";
    await changed();
  };
  const fields = [
    field(t("match"), match),
    choice(t("what"), rulings, chosen, (ruling) => {
      chosen = ruling;
    }),
    field(t("reason"), reason),
  ];
  return section(t("ruling"), t("ruling_hint"), form(t("rule"), make, fields));
}

/** @param {string} match @param {() => unknown} changed */
function relist(match, changed) {
  const reason = reasonInput();
  const putBack = async () => {
    await rule(match, "relist", reason);
    box.close();
    await changed();
  };
  const box = dialog(t("relist"), form(t("relist"), putBack, field(t("reason"), reason)));
}
