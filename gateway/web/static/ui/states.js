/** What stands in for content that is on its way, absent or refused. */

import { isProblem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { t as problems } from "../phrases/problems.js";

/** @import { Child } from "../core/dom.js" */

/** It fades in late, so that a quick answer shows no flicker. */
export const loading = () =>
  h(
    "div",
    { class: "state loading", role: "status" },
    h("span", { class: "spinner" }),
    t("loading"),
  );

/** @param {string} text @param {...Child} actions */
export const empty = (text, ...actions) => h("div", { class: "state" }, h("p", {}, text), actions);

/** @param {unknown} error @param {() => unknown} [retry] */
export function failed(error, retry) {
  const final = isProblem(error) && [400, 403, 404].includes(error.status);
  return h(
    "div",
    { class: "state", role: "alert" },
    h("p", {}, explain(error)),
    isProblem(error, "maintenance") && h("p", { class: "written" }, error.body.notice),
    final || !retry
      ? h("a", { class: "button", href: "/" }, t("to_lobby"))
      : h("button", { type: "button", onclick: () => retry() }, t("try_again")),
  );
}

/** A sentence for a person. A fault of our own also goes to the console. @param {unknown} error */
export function explain(error) {
  if (isProblem(error)) return problems.maybe(error.code) ?? error.message;
  if (!navigator.onLine) return problems("offline");
  reportError(error);
  return problems("fault");
}

/**
 * A box that shows `loading`, and then what `draw` gives or the reason why not.
 * @param {() => Promise<Child>} draw
 * @returns {HTMLElement & {refresh: () => Promise<void>}} The old content stays during a refresh.
 */
export function later(draw) {
  const box = h("div", {}, loading());
  let latest = 0;
  const refresh = async () => {
    const own = ++latest;
    const drawn = await draw().catch((error) =>
      error?.name === "AbortError" ? null : failed(error, refresh),
    );
    if (own === latest) fill(box, drawn);
  };
  refresh();
  return Object.assign(box, { refresh });
}
