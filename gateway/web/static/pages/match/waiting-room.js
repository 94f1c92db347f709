/** Over the board until play begins: who is missing, and the links that fetch them. */

import { fill, h } from "../../core/dom.js";
import { forgetLinks, keepLinks, linksOf } from "../../match/links.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { copyable } from "../../ui/copy.js";
import { nameOf, playerName } from "../../ui/names.js";

/** @import { Seat } from "../../core/types.js" */

/** @param {import("../../match/live-match.js").LiveMatch} live */
export function waitingRoom(live) {
  const room = h("div", { class: "waiting-room" });
  const unfolded = new Set([linksOf(live.id).findIndex(Boolean)]);

  /** @param {number} seat @param {boolean} open */
  const reopen = async (seat, open) => {
    keepLinks((await live.post({ type: "change_terms", seat, open })).match);
    draw();
  };

  /** @param {Seat} seat @param {number} index @param {boolean} hosting */
  function vacancy({ kind, offered_to }, index, hosting) {
    if (offered_to) return h("p", {}, t("offered_to", { name: nameOf(offered_to) }));
    const change = (/** @type {string} */ label, /** @type {boolean} */ open) =>
      hosting && button(label, () => reopen(index, open), { class: "quiet small" });
    if (kind === "open") {
      return [
        h("span", { class: "spinner" }),
        h("p", {}, t("seat_open")),
        change(t("to_link"), false),
      ];
    }
    const { url, qr, sms } = linksOf(live.id)[index] ?? {};
    if (!url) return [h("p", {}, t("seat_kept")), change(t("new_link"), false)];
    const share = () => navigator.share({ url });
    return [
      h("h2", {}, t("send_link")),
      h("img", { src: qr, alt: t("qr") }),
      copyable(t("link"), url),
      h(
        "div",
        { class: "row" },
        "share" in navigator && button(t("share"), share, { class: "small" }),
        h("a", { class: "button small", href: sms }, t("sms")),
        change(t("to_open"), true),
      ),
      h("small", {}, t("link_hint")),
    ];
  }

  /** At a larger table, a line for each seat. @param {Seat} seat @param {number} index @param {boolean} hosting */
  function place(seat, index, hosting) {
    const { kind, player, offered_to } = seat;
    const number = h("b", {}, t("seat_number", { number: index + 1 }));
    const who = player ?? offered_to;
    if (who) {
      const words = player ? playerName(player) : t("offered_to", { name: nameOf(who) });
      return h("li", {}, number, " ", words);
    }
    const summary = h(
      "summary",
      { "data-key": `seat-${index}` },
      number,
      " ",
      t(kind === "open" ? "for_anybody" : "for_a_link"),
    );
    const ontoggle = () => (details.open ? unfolded.add(index) : unfolded.delete(index));
    /** @type {HTMLDetailsElement} */
    const details = h(
      "details",
      { open: unfolded.has(index), ontoggle },
      summary,
      h("div", { class: "vacancy" }, vacancy(seat, index, hosting)),
    );
    return h("li", {}, details);
  }

  function draw() {
    const { status, seats, you, host } = live.view.value;
    room.hidden = status !== "waiting" || you.length === 0;
    if (status !== "waiting") forgetLinks(live.id);
    const hosting = you.some((seat) => seats[seat].player?.id === host);
    if (seats.length > 2) {
      const count = seats.filter(({ player }) => !player).length;
      const places = seats.map((seat, index) => place(seat, index, hosting));
      const list = [h("h2", {}, t("seats_to_fill", { count })), h("ol", {}, places)];
      return fill(room, !room.hidden && h("div", { class: "card" }, list));
    }
    const firstOpen = seats.findIndex(({ kind, player }) => kind === "open" && !player);
    const vacancies = seats.map((seat, index) => {
      const shown = !seat.player && (seat.kind !== "open" || index === firstOpen);
      return shown && h("div", { class: "card" }, vacancy(seat, index, hosting));
    });
    fill(room, !room.hidden && vacancies);
  }

  live.view.follow(draw, live.signal);
  return room;
}
