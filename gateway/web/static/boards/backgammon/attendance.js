/** To withhold a dice link is to forfeit, so a seat that holds its own must not go unattended. */

import { h } from "../../core/dom.js";
import { LiveMatch } from "../../match/live-match.js";
import { t } from "../../phrases/backgammon.js";
import { toast } from "../../ui/toast.js";

/** @import { BoardModule } from "../board.js" */

/** By match, what stops the one that follows it while its page is not shown. @type {Map<string, AbortController>} */
const standIns = new Map();

/** Against another seat, which may ask for a link at any time. @param {LiveMatch} live */
const owesLinks = ({ view, key, failure, token }) =>
  key !== null && !token && !failure.value && !view.value.outcome && view.value.you.length === 1;

/**
 * When the match's page is left for another of the site's, a stand-in goes on revealing.
 * @param {LiveMatch} live
 * @param {BoardModule["createGuard"]} createGuard For the stand-in.
 */
export function attend(live, createGuard) {
  standIns.get(live.id)?.abort();
  warnOfClosing(live);
  live.signal.addEventListener("abort", () => owesLinks(live) && standIn(live, createGuard));
}

/** @param {LiveMatch} left @param {BoardModule["createGuard"]} createGuard */
function standIn({ id, view }, createGuard) {
  const stop = new AbortController();
  const live = new LiveMatch(view.value, stop.signal);
  standIns.set(id, stop);
  warnOfClosing(live);
  live.view.follow(({ outcome }) => outcome && stop.abort(), stop.signal);
  live.failure.follow((failure) => {
    if (!failure) return;
    stop.abort();
    toast(h("a", { href: `/matches/${id}` }, t("needs_you")), "bad");
  }, stop.signal);
  live.watch({ createGuard }).catch((error) => live.failure.set(error));
}

/** @param {LiveMatch} live */
function warnOfClosing(live) {
  const warn = (/** @type {Event} */ event) => {
    if (owesLinks(live) && live.view.value.status === "playing") event.preventDefault();
  };
  addEventListener("beforeunload", warn, { signal: live.signal });
}
