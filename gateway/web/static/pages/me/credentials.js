/** The ways in which I can sign in, and the devices and programs that have. */

import { create, get, post, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, relative } from "../../core/format.js";
import { myself, signOut } from "../../core/session.js";
import { t } from "../../phrases/me.js";
import { button, field, form } from "../../ui/controls.js";
import { showOnce } from "../../ui/copy.js";
import { confirmed, dialog } from "../../ui/dialog.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { frame, nameFirst } from "./frame.js";

/** @import { Json } from "../../core/types.js" */

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const { signal } = visit;
  const site = await get("/v1/site", {}, { signal });

  /** @param {Json} credential */
  const credentialRow = ({ id, kind, added_at, public_key, address }) => {
    const here = kind === "key" && public_key === myself().key?.publicKey;
    const drop = async () => {
      if (!(await confirmed(t("remove"), t("remove_credential")))) return;
      await remove(`/v1/me/credentials/${id}`);
      await Promise.all([credentials.refresh(), tokens.refresh()]);
    };
    const detail = [address ?? public_key?.slice(0, 8), date(added_at)].filter(Boolean).join(" · ");
    return line(
      t.maybe(`kind_${kind}`) ?? kind,
      detail,
      here || button(t("remove"), drop, { class: "small" }),
    );
  };

  /** @param {Json} token */
  const tokenRow = ({ id, kind, name, used_at, current }) => {
    const revoke = () => remove(`/v1/me/tokens/${id}`).then(tokens.refresh);
    const title = name ?? t.maybe(`kind_${kind}`) ?? kind;
    const used = t("used", { when: relative(used_at) });
    return line(title, used, current || button(t("revoke"), revoke, { class: "small" }));
  };

  const credentials = paged("/v1/me/credentials", () => ({}), {
    row: credentialRow,
    none: t("no_credentials"),
    signal,
  });
  const tokens = paged("/v1/me/tokens", () => ({}), {
    row: tokenRow,
    none: t("no_tokens"),
    signal,
  });

  async function pickWords() {
    const replacing = (await held()).some(({ kind }) => kind === "four_words");
    if (replacing && !(await confirmed(t("pick_words"), t("replace_words")))) return;
    const { words } = await post("/v1/me/four-words");
    const list = h(
      "ol",
      { class: "four-words" },
      words.map((/** @type {string} */ word) => h("li", {}, word)),
    );
    dialog(t("kind_four_words"), list, h("p", {}, t("words_once")));
    await credentials.refresh();
  }

  const addOpenId = async () =>
    location.assign((await post("/v1/me/openid", { return_to: location.pathname })).url);

  const purpose = h("input", { required: true, maxlength: 100 });
  async function makeToken() {
    const { token } = await create("/v1/me/tokens", { name: purpose.value });
    purpose.value = "";
    if (token) showOnce(t("new_token"), token);
    await tokens.refresh();
  }

  return frame(
    visit,
    "credentials",
    h(
      "div",
      { class: "columns" },
      section(
        t("ways_in"),
        t("ways_in_hint"),
        credentials,
        myself().name === null && nameFirst(),
        h(
          "div",
          { class: "row" },
          myself().name !== null && button(t("pick_words"), pickWords, { class: "primary" }),
          site.openid && button(t("add_openid"), addOpenId),
        ),
      ),
      section(
        t("signed_in"),
        t("signed_in_hint"),
        tokens,
        form(t("make_token"), makeToken, field(t("purpose"), purpose)),
      ),
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "/sign-in" }, t("switch")),
      button(t("sign_out"), leave),
    ),
  );
}

/** @returns {Promise<Json[]>} */
const held = async () => (await get("/v1/me/credentials")).items;

/** @param {string} title @param {string} detail @param {Node | true} action True marks this device's own. */
const line = (title, detail, action) =>
  h(
    "li",
    {},
    h("span", { class: "grow" }, h("bdi", {}, title), h("small", {}, detail)),
    action === true ? h("span", { class: "badge" }, t("this_device")) : action,
  );

async function leave() {
  const portable = (await held()).some(({ kind }) => kind !== "key");
  if (await confirmed(t("sign_out"), t(portable ? "sign_out_sure" : "sign_out_for_good"))) {
    await signOut();
  }
}
