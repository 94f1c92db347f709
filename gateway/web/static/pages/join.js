/** Takes the seat that `/join#MATCH/TOKEN` holds, for a member or for a new guest. */

import { hasBoard } from "../boards/registry.js";
import { address, isProblem, post } from "../core/api.js";
import { gameOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { resume, signUp } from "../core/session.js";
import { keep, recall } from "../core/storage.js";
import { custodyFor, join, noteAsked } from "../match/custody.js";
import { t } from "../phrases/entrance.js";
import { button } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { empty, explain, loading } from "../ui/states.js";

export const open = true;

export async function render() {
  // The token leaves the address bar at once. The history keeps it, in case of a reload.
  const code = location.hash.slice(1) || history.state || recall("link") || "";
  history.replaceState(code, "", location.pathname);
  keep("link", null);
  // It may end up in a shell, so nothing passes but a match's id and a token.
  const [, id, link] = code.match(/^([0-9a-f-]{36})\/([\w-]{24})$/) ?? [];
  if (!link) return empty(t("broken_link"));

  const [seat, player] = await Promise.all([post(`/v1/matches/${id}/link`, { link }), resume()]);
  const game = await gameOf(seat.game);
  if (!hasBoard(game)) {
    const command = `scoresheet play --server ${location.origin} --join ${code}`;
    return empty(t("terminal_only"), copyable(t("command"), command));
  }
  try {
    if (player) await join(game, { id, version: seat.version }, seat.clock, link);
    else {
      const body = async (/** @type {boolean} */ hasKey) => {
        const custody = await custodyFor(game, seat.clock, hasKey);
        noteAsked(id, custody);
        return { link, custody };
      };
      await signUp(`/v1/matches/${id}/claim`, body);
    }
  } catch (error) {
    if (isProblem(error, "sign_up_closed")) return empty(explain(error), signInFirst(code));
    if (!isProblem(error, "link_used", "match_over")) throw error;
    return empty(explain(error), h("a", { class: "button", href: `/matches/${id}` }, t("watch")));
  }
  navigate(`/matches/${id}`, { replace: true });
  return loading();
}

/** The link waits in storage, since an address would take it to the server's log. @param {string} code */
function signInFirst(code) {
  return button(t("sign_in"), () => {
    keep("link", code);
    return navigate(address("/sign-in", { next: "/join" }));
  });
}
