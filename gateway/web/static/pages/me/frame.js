/** What the pages under `/me` share. */

import { h, useStyles } from "../../core/dom.js";
import { myself } from "../../core/session.js";
import { t } from "../../phrases/me.js";
import { tabs } from "../../ui/controls.js";
import { playerName } from "../../ui/names.js";

/** @import { Child } from "../../core/dom.js" */

await useStyles("./me.css", import.meta.url);

const TABS = /** @type {const} */ ({
  profile: "/me",
  messages: "/me/messages",
  people: "/me/people",
  credentials: "/me/credentials",
  invites: "/me/invites",
  requests: "/me/requests",
});

/** @param {import("../../core/router.js").Visit} visit @param {keyof typeof TABS} tab @param {...Child} content */
export function frame({ setTitle }, tab, ...content) {
  setTitle(t(tab));
  const href = `/players/${myself().id}`;

  return h(
    "div",
    { class: "page me" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, playerName(myself())),
      h("a", { href }, t("public_page")),
    ),
    tabs(TABS, tab, t),
    content,
  );
}

/** For what a guest cannot have. */
export const nameFirst = () => h("p", {}, h("a", { href: "/me" }, t("name_first")));
