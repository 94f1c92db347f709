/** Making invites, and revoking anybody's. */

import { create, lastWritten, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, number } from "../../core/format.js";
import { DAY_MS } from "../../core/time.js";
import { t as me } from "../../phrases/me.js";
import { t } from "../../phrases/operator.js";
import { button, field, form } from "../../ui/controls.js";
import { showOnce } from "../../ui/copy.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { countInput, operatorPage } from "./frame.js";

const INVITES = "/v1/operator/invites";

export const open = true;

export const render = operatorPage("invites", ({ signal }) => {
  /** @param {import("../../core/types.js").Json} invite */
  const row = ({ id, member, status, uses, used, made_at, expires_at }) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        member ? h("a", { href: `/players/${member}` }, t("by_member")) : t("by_operator"),
        ` · ${t("used_of", { used: number(used), uses: number(uses) })}`,
        h("small", {}, me("invite_dates", { made: date(made_at), until: date(expires_at) })),
      ),
      status === "open"
        ? button(me("revoke"), () => remove(`${INVITES}/${id}`).then(list.refresh), {
            class: "small",
          })
        : h("span", { class: "badge" }, me.maybe(`invite_${status}`) ?? status),
    );
  const query = () => ({ min_position: lastWritten() });
  const list = paged(INVITES, query, { row, none: me("no_invites"), signal });

  const [uses, days] = [countInput(1, 100_000), countInput(30, 3650)];
  const address = h("input", { type: "email" });
  async function make() {
    const { code } = await create(INVITES, {
      uses: uses.valueAsNumber,
      lasts_ms: days.valueAsNumber * DAY_MS,
      mail_to: address.value.trim() || null,
    });
    address.value = "";
    if (code) showOnce(me("new_invite"), code);
    await list.refresh();
  }
  const fields = [
    h("div", { class: "pair" }, field(t("uses"), uses), field(t("days"), days)),
    field(me("mail_to"), address),
  ];
  return h(
    "div",
    { class: "columns" },
    section(me("make_invite"), t("invites_hint"), form(me("make_invite"), make, fields)),
    section(t("all_invites"), null, list),
  );
});
