/** The earlier days as a calendar, a month at a time. Each is a link that plays it. */

import { address, get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { calendarName, monthName, weekdayName } from "../../core/format.js";
import { keep, recall } from "../../core/storage.js";
import { t } from "../../phrases/daily.js";
import { iconButton, toggle } from "../../ui/controls.js";
import { empty, later } from "../../ui/states.js";

/** @import { Json } from "../../core/types.js" */

/** @param {import("./daily.js").Edition} edition @param {AbortSignal} signal */
export function archive({ chosen, day: current, today }, signal) {
  /** @param {Json} query */
  const read = (query) =>
    get(`/v1/daily/${chosen.list}`, { mode: chosen.mode, ...query }, { signal });
  /** @type {string | undefined} */
  let month = today ? undefined : current.slice(0, 7);
  /** The first and the last that have a day. @type {string[] | undefined} */
  let span;

  const calendar = later(async () => {
    span ??= await Promise.all(
      ["day:asc", "day:desc"].map(
        async (sort) => (await read({ sort, limit: 1 })).months[0]?.month,
      ),
    );
    const [first, last] = span;
    if (!last) return empty(t("no_archive"));
    const shown = month ?? last;
    const page = await read({ month: shown, sort: "day:asc", limit: 31 });
    /** @param {"previous" | "next"} name @param {number} months @param {boolean} possible */
    const turn = (name, months, possible) => {
      const go = () => {
        if (!possible) return;
        month = monthsOn(shown, months);
        return calendar.refresh();
      };
      const props = { "aria-disabled": !possible, "data-key": name };
      return iconButton(name, t(`${name}_month`), go, props);
    };
    return [
      h(
        "div",
        { class: "row apart months" },
        turn("previous", -1, shown > first),
        h("h3", {}, monthName(shown)),
        turn("next", 1, shown < last),
      ),
      weeks(page),
      page.attribution && h("small", { class: "words", lang: "en" }, page.attribution),
    ];
  });

  /** @param {Json} page */
  function weeks({ items, months }) {
    /** @param {string | null} day */
    const cell = (day) => {
      const item = items.find((/** @type {Json} */ one) => one.day === day);
      if (!day || !item) return h("td");
      const link = h(
        "a",
        {
          class: "plain",
          href: address("/daily", { ...chosen, day }),
          title: calendarName(day),
          "aria-current": day === current && "date",
        },
        Number(day.slice(-2)),
        h("small", { class: "words" }, item.words[chosen.length]?.join(" ")),
      );
      return h("td", {}, link);
    };
    const names = Array.from(Array(7), (_, day) => h("th", {}, weekdayName(day)));
    /** @type {(string | null)[][]} */
    const rows = months[0]?.weeks ?? [];
    return h(
      "table",
      { class: "calendar" },
      h("thead", {}, h("tr", {}, names)),
      h(
        "tbody",
        {},
        rows.filter((week) => week.some(Boolean)).map((week) => h("tr", {}, week.map(cell))),
      ),
    );
  }

  // The words are there to be read, but would spoil a day that one means to play.
  const reveal = (/** @type {boolean} */ on) => {
    card.classList.toggle("revealed", on);
    keep("daily.words", on);
  };
  const revealed = recall("daily.words") === true;
  const card = h(
    "section",
    { class: ["card stack tight archive", revealed && "revealed"], "aria-label": t("archive") },
    h("h2", {}, t("archive")),
    calendar,
    toggle(t("show_words"), revealed, reveal),
  );
  return card;
}

/** @param {string} month As `2026-12`. @param {number} months */
function monthsOn(month, months) {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}
