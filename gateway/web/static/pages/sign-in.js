/** Joining, and signing in on a device that has no key yet. */

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { adoptCookie, me, signUp } from "../core/session.js";
import { t as common } from "../phrases/common.js";
import { t } from "../phrases/entrance.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fourWordsForm } from "../ui/four-words.js";
import { nameOf } from "../ui/names.js";
import { section } from "../ui/section.js";
import { toast } from "../ui/toast.js";

export const open = true;

/** @param {import("../core/router.js").Visit} visit */
export async function render({ query, setTitle }) {
  setTitle(t("sign_in"));
  const site = await get("/v1/site");
  const next = onThisSite(query.get("next"));
  // A new document, so that nothing of whoever was here before is left on the socket or the page.
  const enter = () => location.replace(next);

  const name = h("input", { maxlength: 40, autocomplete: "nickname" });
  const invite = h("input", { required: true, autocapitalize: "none", spellcheck: "false" });
  const newcomer = () => ({ name: name.value.trim() || null, invite: invite.value.trim() || null });
  const joining = form(
    t("join"),
    () => signUp("/v1/players", newcomer).then(enter),
    site.sign_up === "invite" && field(t("invite"), invite, t("invite_hint")),
    field(t("new_name"), name, t("name_hint")),
  );
  const byWords = fourWordsForm(t("sign_in"), async (credential) => {
    await post("/v1/sessions/four-words", { ...credential, cookie: true });
    await adoptCookie();
    enter();
  });
  const byOpenId = async () => {
    const { url } = await post("/v1/sessions/openid", { ...newcomer(), return_to: next });
    location.assign(url);
  };

  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("welcome")),
    site.notice && h("p", { class: "written" }, site.notice),
    me.value
      ? h("p", { class: "muted" }, t("signed_in_as", { name: nameOf(me.value) }))
      : section(
          t("new_here"),
          null,
          site.sign_up === "closed" ? h("p", {}, t("closed")) : joining,
          site.sign_up === "invite" &&
            site.invite_requests &&
            button(t("ask"), askForInvite, { class: "quiet" }),
        ),
    site.openid && button(t("openid"), byOpenId),
    section(t("member"), null, byWords),
    h("a", { class: "button quiet", href: "/operator" }, common("operator")),
  );
}

/** A link to this page must not be able to send somebody on to another site. @param {string | null} path */
function onThisSite(path) {
  return path && /^\/(?![/\\])[!-~]*$/.test(path) ? path : "/";
}

function askForInvite() {
  const address = h("input", { type: "email", required: true });
  const message = h("textarea", { rows: 3, maxlength: 500 });
  const send = async () => {
    await post("/v1/invite-requests", { address: address.value, message: message.value });
    box.close();
    toast(t("asked"));
  };
  const fields = [field(t("address"), address), field(t("message"), message)];
  const box = dialog(t("ask"), form(t("send"), send, fields));
}
