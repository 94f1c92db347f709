/** The series that a match belongs to: its score, its other matches, and the answer to its offer. */

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { queue } from "../../core/queue.js";
import { navigate } from "../../core/router.js";
import { me } from "../../core/session.js";
import { custodyFor, noteAsked } from "../../match/custody.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { nameOf } from "../../ui/names.js";
import { later } from "../../ui/states.js";

/** @import { Game, Match } from "../../core/types.js" */

/** @typedef {{host: string, opponent: string, wins: number[], matches: Match[]}} Series */

/** @param {import("../../match/live-match.js").LiveMatch} live @param {Game} game */
export function seriesCard(live, game) {
  const series = live.view.value.origin?.series;
  const path = `/v1/series/${series}`;

  /** @param {Match[]} waiting */
  async function accept(waiting) {
    const custody = await custodyFor(game, waiting[0].clock?.control ?? null);
    for (const { id } of waiting) noteAsked(id, custody);
    /** @type {Series} */
    const { matches } = await post(`${path}/accept`, { custody });
    const begun = matches.find(({ status }) => status === "playing");
    if (begun && begun.id !== live.id) await navigate(`/matches/${begun.id}`);
  }

  async function callOff() {
    if (!(await confirmed(t("series_call_off"), t("series_sure")))) return;
    await post(`${path}/decline`);
    await card.refresh();
  }

  const card = later(async () => {
    /** @type {Series} */
    const { host, opponent, wins, matches } = await get(path, {}, { signal: live.signal });
    const own = me.value?.id;
    const waiting = matches.filter(({ status }) => status === "waiting");
    const running = matches.some(({ status }) => status === "playing");
    const people = matches[0].seats.map(({ player, offered_to }) => player ?? offered_to);
    const score = [host, opponent].map((id, side) => {
      const player = people.find((one) => one?.id === id);
      const name = h("bdi", {}, player && nameOf(player));
      return h("div", { class: "row apart" }, name, h("b", {}, wins[side]));
    });
    const links = matches.map(({ id, status }, index) => {
      const props = {
        class: ["button small", id === live.id ? "primary" : status !== "playing" && "quiet"],
        href: `/matches/${id}`,
        "aria-label": t("series", { number: index + 1, of: matches.length }),
        "aria-current": id === live.id && "page",
        "data-key": id,
      };
      return h("a", props, index + 1);
    });
    const answer = waiting.length === matches.length ? "series_accept" : "series_next";
    return [
      h("h2", {}, t("series_title")),
      score,
      h("div", { class: "row" }, links),
      waiting.length > 0 && [
        own === opponent &&
          !running &&
          button(t(answer), () => accept(waiting), { class: "primary", "data-key": "accept" }),
        (own === host || own === opponent) &&
          button(t("series_call_off"), callOff, { class: "small", "data-key": "off" }),
      ],
    ];
  });
  Object.assign(card, { className: "card stack tight", role: "region" });
  card.ariaLabel = t("series_title");

  // It is read again whenever one of its matches begins or ends.
  const stage = () =>
    [live.view.value, ...(queue.value?.items ?? [])]
      .filter((match) => match.origin?.series === series)
      .map(({ id, status }) => id + status)
      .sort()
      .join();
  let seen = stage();
  const look = () => {
    if (stage() === seen) return;
    seen = stage();
    card.refresh();
  };
  live.view.follow(look, live.signal);
  queue.follow(look, live.signal);
  return card;
}
