/** What the operator's pages share: signing in, and the tabs. */

import { get, isProblem, post, remove } from "../../core/api.js";
import { h, useStyles } from "../../core/dom.js";
import { facts } from "../../core/facts.js";
import { t } from "../../phrases/operator.js";
import { button, field, form, tabs } from "../../ui/controls.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Visit } from "../../core/router.js" */
/** @import { Json } from "../../core/types.js" */

await useStyles("./operator.css", import.meta.url);

/** For the routes that members use too, since this browser may also hold a member's cookie. */
export const AS_OPERATOR = { headers: { "Scoresheet-As": "operator" } };

const TABS = /** @type {const} */ ({
  site: "/operator",
  invites: "/operator/invites",
  embedding: "/operator/embedding",
  requests: "/operator/requests",
  moderation: "/operator/moderation",
  records: "/operator/records",
  acts: "/operator/acts",
});

/**
 * Makes a page's `render`, which asks for the token first if there is no session.
 * @param {keyof typeof TABS} tab
 * @param {(visit: Visit, settings: Json) => Child | Promise<Child>} draw
 * @returns {(visit: Visit) => Promise<Node>}
 */
export const operatorPage = (tab, draw) => async (visit) => {
  visit.setTitle(`${t(tab)} · ${t("title")}`);
  const settings = facts.operator && (await readSettings(visit.signal));
  if (!settings) return signingIn();

  const signOut = async () => {
    await remove("/v1/operator/session");
    location.reload();
  };
  return h(
    "div",
    { class: "page operator" },
    h(
      "div",
      { class: "row" },
      h("h1", {}, t("title")),
      h(
        "span",
        { class: "grow" },
        settings.maintenance && h("span", { class: "badge on" }, t("maintenance")),
      ),
      button(t("sign_out"), signOut, { class: "quiet" }),
    ),
    tabs(TABS, tab, t),
    await draw(visit, settings),
  );
};

/** Null once the session is over. @param {AbortSignal} signal */
const readSettings = (signal) =>
  get("/v1/operator/settings", {}, { signal, ...AS_OPERATOR }).catch((error) => {
    if (!isProblem(error) || error.status !== 401) throw error;
    return null;
  });

async function signingIn() {
  // Under maintenance this is refused, and the operator must still have every way in.
  const { openid } = await get("/v1/site").catch(() => ({ openid: true }));
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const byToken = async () => {
    await post("/v1/operator/session", { token: token.value.trim(), cookie: true });
    location.reload();
  };
  const byOpenId = async () => {
    const { url } = await post("/v1/operator/session/openid", { return_to: location.pathname });
    location.assign(url);
  };
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, t("title")),
    h(
      "div",
      { class: "card" },
      form(t("sign_in"), byToken, field(t("token"), token, t("token_hint"))),
    ),
    openid && button(t("openid"), byOpenId),
  );
}

/** @param {number} value @param {number} max */
export const countInput = (value, max) =>
  h("input", { type: "number", required: true, min: 1, max, value });
