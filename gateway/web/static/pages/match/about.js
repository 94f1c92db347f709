/** The terms of a match, where it came from, and the reader's own notes on it. */

import { gameName } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { calendarName, dateAndTime } from "../../core/format.js";
import { pageAt } from "../../core/router.js";
import { keep, recall } from "../../core/storage.js";
import { termsInWords } from "../../match/rows.js";
import { t } from "../../phrases/match.js";
import { t as runs } from "../../phrases/runs.js";
import { button } from "../../ui/controls.js";
import { lending } from "./borrowed-seat.js";

/** @import { Game, Match } from "../../core/types.js" */
/** @import { LiveMatch } from "../../match/live-match.js" */

/** @param {LiveMatch} live @param {Game} game */
export function about(live, game) {
  const card = h("section", { class: "card stack tight about" });
  const amend = async () => (await import("../../setup/amend.js")).openAmend(live, game);
  live.view.follow((match) => {
    const { id, clock, you, outcome, notices, seats } = match;
    const terms = termsInWords(game, { ...match, clock: clock?.control ?? null });
    const hosting = you.some((seat) => seats[seat].player?.id === match.host) && !live.token;
    const replay = `/replay/${id}`;
    fill(
      card,
      h("h1", {}, h("a", { class: "plain", href: `/games/${game.slug}` }, gameName(game))),
      h("p", {}, terms.join(" · ")),
      h(
        "small",
        {},
        dateAndTime(match.created_at),
        !you.length && !outcome && ` · ${t("watching")}`,
      ),
      edition(match),
      game.rated && whyUnrated(match),
      match.stale && h("small", {}, t("gone_stale")),
      notices.map((notice) => h("small", { lang: "en" }, notice)),
      source(match),
      match.status === "finished" && pageAt(replay) && h("a", { href: replay }, t("replay")),
      match.status === "finished" &&
        h("a", { href: `/v1/matches/${id}/record`, download: `${id}.json` }, t("download")),
      hosting &&
        match.terms_open &&
        seats.length > 1 &&
        button(t("change_terms"), amend, { class: "small", "data-key": "amend" }),
      lending(live),
    );
  }, live.signal);
  return card;
}

/** @param {Match} match */
function edition({ state }) {
  if (!state?.day) return null;
  const again = state.attempt > 1 && ` · ${runs("attempt", { number: state.attempt })}`;
  return h("small", {}, runs("edition", { day: calendarName(state.day) }), again);
}

/** @param {Match} match */
function whyUnrated({ unrated_because: reason }) {
  if (!reason) return null;
  const because = t.maybe(`unrated_${reason.replace(/\W/g, "_")}`) ?? reason;
  return h("small", {}, t("unrated", { because }));
}

/** @param {Match} match */
function source({ origin }) {
  if (origin?.kind === "series") return h("small", {}, t("series", origin));
  if (!origin?.match) return null;
  const fork = origin.kind === "fork";
  const href = `/matches/${origin.match}${fork ? `?at=${origin.version}` : ""}`;
  return h("a", { href }, t(fork ? "forked_from" : "rematch_of"));
}

/** They never leave this browser. @param {string} match */
export function notes(match) {
  const name = `notes.${match}`;
  const text = h("textarea", { rows: 4, "aria-label": t("notes"), placeholder: t("notes_hint") });
  const unsaved = h("small", { class: "bad", hidden: true }, t("notes_unsaved"));
  text.value = recall(name) ?? "";
  text.addEventListener("input", () => {
    unsaved.hidden = keep(name, text.value || null);
  });
  const body = h("div", { class: "stack tight" }, text, unsaved);
  return h(
    "details",
    { class: "card", open: text.value !== "" },
    h("summary", {}, t("notes")),
    body,
  );
}
