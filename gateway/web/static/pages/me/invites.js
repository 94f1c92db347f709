/** The invites that I have made. */

import { create, get, lastWritten, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date } from "../../core/format.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/me.js";
import { button, field, form } from "../../ui/controls.js";
import { showOnce } from "../../ui/copy.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { frame, nameFirst } from "./frame.js";

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const { signal } = visit;
  const mail = await get("/v1/me/mail", {}, { signal });

  /** @param {import("../../core/types.js").Json} invite */
  const row = ({ id, status, made_at, expires_at }) => {
    const revoke = () => remove(`/v1/me/invites/${id}`).then(list.refresh);
    const dates = t("invite_dates", { made: date(made_at), until: date(expires_at) });
    return h(
      "li",
      {},
      h("span", { class: "grow" }, t.maybe(`invite_${status}`) ?? status, h("small", {}, dates)),
      status === "open" && button(t("revoke"), revoke, { class: "small" }),
    );
  };
  const query = () => ({ min_position: lastWritten() });
  const list = paged("/v1/me/invites", query, { row, none: t("no_invites"), signal });

  const address = h("input", { type: "email" });
  async function make() {
    const { code } = await create("/v1/me/invites", { mail_to: address.value.trim() || null });
    address.value = "";
    if (code) showOnce(t("new_invite"), code);
    await list.refresh();
  }
  const making = form(t("make_invite"), make, mail.available && field(t("mail_to"), address));
  const content = myself().name === null ? nameFirst() : [list, making];
  return frame(visit, "invites", section(t("invites"), t("invites_hint"), content));
}
