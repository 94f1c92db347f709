/** Tells, on whatever page, of an offer, a match that has begun, and a message. */

import { get, lastWritten } from "../core/api.js";
import { h } from "../core/dom.js";
import { Observed } from "../core/observed.js";
import { queue } from "../core/queue.js";
import { currentPath, navigate } from "../core/router.js";
import { socket } from "../core/socket.js";
import { t } from "../phrases/common.js";
import { toast } from "./toast.js";

/** How many messages are unread. */
export const unread = new Observed(0);

/** @param {number} [position] One that the count must take in. */
export async function countUnread(position = lastWritten()) {
  const query = { limit: 1, min_position: position };
  // The count is a courtesy, and the next message or connection reads it again.
  const page = await get("/v1/me/conversations", query).catch(() => null);
  if (page) unread.set(page.unread);
}

export function followNews() {
  currentPath.follow(() => document.querySelector(".toast:has(a)")?.remove());
  socket.watchTopic("mine", ({ op, topic, message }) => {
    if (topic === "mine") countUnread();
    if (op !== "message") return;
    countUnread(message.position);
    if (message.text !== null) tell(`/me/messages/${message.sender}`, t("new_message"));
  });

  /** @type {Map<string, string | undefined> | null} */
  let before = null;
  queue.follow((mine) => {
    if (!mine) return;
    for (const { id, status, place, clock, origin } of before ? mine.items : []) {
      const href = `/matches/${id}`;
      const was = before?.get(id);
      // The page of the match before it has a button for a rematch.
      const shown = origin?.kind === "rematch" && location.pathname === `/matches/${origin.match}`;
      if (place === "offered_to_me" && !was && !shown) tell(href, t("new_offer"));
      if (status !== "playing" || (was !== "not_started" && was !== "offered_by_me")) continue;
      const urgent = clock?.kind !== "deadline" && location.pathname === "/";
      if (urgent && !document.querySelector("dialog")) navigate(href);
      else tell(href, t("match_began"));
    }
    before = new Map(mine.items.map(({ id, place }) => [id, place]));
  });
}

/** @param {string} href @param {string} text */
function tell(href, text) {
  if (location.pathname !== href) toast(h("a", { href }, text));
}
