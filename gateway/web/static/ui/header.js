import { fill, h } from "../core/dom.js";
import { facts } from "../core/facts.js";
import { followQueue, queue } from "../core/queue.js";
import { currentPath, pageAt, pageTitle } from "../core/router.js";
import { me } from "../core/session.js";
import { t } from "../phrases/common.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { nameOf, playerName } from "./names.js";
import { followNews, unread } from "./news.js";

/** Each section's address, its name, and the other addresses that belong to it. */
const SECTIONS = /** @type {const} */ ([
  ["/", "play", /^\/$/],
  ["/games", "games", /^\/games/],
  ["/daily", "daily", /^\/daily/],
  ["/ladders", "players", /^\/(players|ladders|boards)/],
  ["/replay", "replay", /^\/replay/],
  ["/operator", "operator", /^\/operator/],
]);

export function header() {
  const sections = h("nav", { "aria-label": t("sections") });
  const account = h("span", { class: "account" });

  const draw = () => {
    const waiting = (queue.value?.my_move ?? 0) + (queue.value?.places.offered_to_me ?? 0);
    const title = [pageTitle.value, "Scoresheet"].filter(Boolean).join(" · ");
    document.title = waiting ? `(${waiting}) ${title}` : title;
    const count = h("span", { class: "count", title: t("waiting", { count: waiting }) }, waiting);
    const shown = SECTIONS.filter(
      ([href, name]) => pageAt(href) && (name !== "operator" || facts.operator),
    );
    const links = shown.map(([href, name, own]) => {
      const props = {
        href,
        "data-key": href,
        "aria-current": own.test(currentPath.value) && "page",
      };
      return h("a", props, t(name), href === "/" && waiting > 0 && count);
    });
    fill(sections, links);
    // On a phone they may not all fit.
    const current = links.find((link) => link.ariaCurrent === "page");
    if (current)
      sections.scrollLeft = current.offsetLeft - sections.offsetLeft - current.offsetWidth;
  };
  for (const source of [queue, currentPath, pageTitle]) source.follow(draw);

  const drawAccount = () => {
    const player = me.value;
    if (!player) return fill(account, h("a", { href: "/sign-in" }, t("sign_in")));
    const post = { href: "/me/messages", "aria-label": t("unread", { count: unread.value }) };
    fill(
      account,
      unread.value > 0 && h("a", post, icon("mail"), h("span", { class: "count" }, unread.value)),
      h("a", { href: "/me", "aria-label": nameOf(player) }, icon("person"), playerName(player)),
    );
  };
  for (const source of [me, unread]) source.follow(drawAccount);

  const stranger = new AbortController();
  me.follow((player) => {
    if (!player) return;
    stranger.abort();
    followQueue();
    followNews();
  }, stranger.signal);

  const openSettings = async () => (await import("./settings.js")).openSettings();
  return h(
    "header",
    { class: "top" },
    h(
      "a",
      { class: "brand", href: "/", "aria-label": "Scoresheet" },
      h("img", { src: "/static/icon.svg", alt: "" }),
      h("span", {}, "Scoresheet"),
    ),
    sections,
    account,
    iconButton("settings", t("settings"), openSettings),
  );
}
