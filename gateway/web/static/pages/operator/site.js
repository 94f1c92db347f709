/** The site's settings, maintenance, and how far the read models are behind. */

import { get, patch } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { listed, number } from "../../core/format.js";
import { show } from "../../core/router.js";
import { every } from "../../core/time.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/operator.js";
import { button, choice, field, form } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { table } from "../../ui/figures.js";
import { section } from "../../ui/section.js";
import { later } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { countInput, operatorPage } from "./frame.js";

/** @import { Json } from "../../core/types.js" */

const SETTINGS = "/v1/operator/settings";
const LAG_EVERY_MS = 3000;

export const open = true;

export const render = operatorPage("site", ({ signal }, site) =>
  h(
    "div",
    { class: "columns" },
    settings(site),
    h("div", { class: "stack" }, maintenance(site.maintenance), lag(signal)),
  ),
);

/** @param {Json} site */
function settings(site) {
  let { sign_up } = site;
  const notice = h("textarea", { rows: 4, maxlength: 1000 }, site.notice);
  const limit = countInput(site.running_limit, 100_000);
  const modes = /** @type {const} */ (["open", "invite", "closed"]).map(
    (mode) => /** @type {const} */ ([mode, t(`sign_up_${mode}`)]),
  );
  const save = async () => {
    const wanted = { sign_up, notice: notice.value.trim(), running_limit: limit.valueAsNumber };
    // Until it is set here, sign-up follows the server's flag, so only changes are sent.
    const changes = Object.entries(wanted).filter(([name, value]) => value !== site[name]);
    await patch(SETTINGS, Object.fromEntries(changes));
    Object.assign(site, wanted);
    toast(common("saved"));
  };
  const fields = [
    choice(t("sign_up"), modes, sign_up, (mode) => {
      sign_up = mode;
    }),
    field(t("notice"), notice, t("notice_hint")),
    field(t("running_limit"), limit),
  ];
  return section(t("settings"), t("settings_hint"), form(common("save"), save, fields));
}

/** @param {boolean} on */
function maintenance(on) {
  const action = t(on ? "end_maintenance" : "begin_maintenance");
  const change = async () => {
    if (!on && !(await confirmed(action, t("maintenance_hint")))) return;
    await patch(SETTINGS, { maintenance: !on });
    await show();
  };
  return section(
    t("maintenance"),
    t("maintenance_hint"),
    h(
      "div",
      { class: "row apart" },
      h("p", { class: on ? "bad" : "good" }, t(on ? "in_maintenance" : "in_service")),
      button(action, change, { class: on && "primary" }),
    ),
  );
}

/** @param {AbortSignal} signal */
function lag(signal) {
  /** @type {import("../../ui/figures.js").Column[]} */
  const columns = [
    [
      t("model"),
      ({ name, failure }) => [h("code", {}, name), failure && h("p", { class: "bad" }, failure)],
      "main",
    ],
    [t("position"), (model) => number(model.position), "figure"],
    [t("behind"), (model) => number(model.lag), "figure"],
  ];
  const summary = h("summary", {}, t("all_models"));
  const all = h("details", {}, summary, h("div"));
  const box = later(async () => {
    const { items, position, stalled } = await get("/v1/operator/projections", {}, { signal });
    const behind = items.filter((/** @type {Json} */ model) => model.lag > 0 || model.failure);
    summary.nextElementSibling?.replaceWith(table(columns, items));
    return h(
      "div",
      { class: "stack tight" },
      stalled.length > 0 && h("p", { class: "bad" }, t("stalled", { jobs: listed(stalled) })),
      behind.length ? table(columns, behind) : h("p", { class: "good" }, t("caught_up")),
      h("small", {}, t("log_at", { position: number(position) })),
    );
  });
  every(LAG_EVERY_MS, () => document.hidden || box.refresh(), signal);
  return section(t("lag"), null, box, all);
}
