/** Name, country and bio; days off and time away; mail. */

import { create, get, patch, put, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date, weekdayName } from "../../core/format.js";
import { show } from "../../core/router.js";
import { me, myself } from "../../core/session.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/me.js";
import { button, field, form, select, toggle } from "../../ui/controls.js";
import { section } from "../../ui/section.js";
import { later } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { countriesByName } from "./countries.js";
import { frame } from "./frame.js";

/** @import { Json } from "../../core/types.js" */

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** @param {import("../../core/router.js").Visit} visit */
export async function render(visit) {
  const { signal } = visit;
  const [profile, mail] = await Promise.all(
    ["/v1/me/profile", "/v1/me/mail"].map((path) => get(path, {}, { signal })),
  );
  return frame(
    visit,
    "profile",
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, aboutMe(profile), mail.available && notices(mail)),
      h("div", { class: "stack" }, daysOff(profile), timeAway(signal)),
    ),
  );
}

/** @param {Json} profile */
function aboutMe({ country, bio }) {
  const name = h("input", { value: myself().name, maxlength: 40, autocomplete: "nickname" });
  const text = h("textarea", { rows: 4, maxlength: 500 }, bio);
  /** @type {[string | null, string][]} */
  const countries = [[null, "–"], ...countriesByName()];
  const save = async () => {
    const wanted = name.value.trim();
    const renaming = wanted && wanted !== myself().name;
    if (renaming) me.set({ ...myself(), ...(await put("/v1/me/name", { name: wanted })).player });
    await patch("/v1/me/profile", { country, bio: text.value.trim() || null });
    toast(common("saved"));
    if (renaming) await show();
  };
  const pick = (/** @type {string | null} */ code) => {
    country = code;
  };
  return section(
    t("about"),
    null,
    form(
      common("save"),
      save,
      field(t("name"), name, myself().name ? undefined : t("name_hint")),
      field(t("country"), select(countries, country, pick)),
      field(t("bio"), text),
    ),
  );
}

/** @param {Json} profile */
function daysOff({ time_zone, days_off }) {
  let zone = time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const boxes = WEEKDAYS.map((day) =>
    h("input", { type: "checkbox", checked: days_off.includes(day) }),
  );
  const days = boxes.map((box, day) => h("label", {}, box, weekdayName(day)));
  const save = async () => {
    const days_off = WEEKDAYS.filter((_, day) => boxes[day].checked);
    await patch("/v1/me/profile", { time_zone: zone, days_off });
    toast(common("saved"));
  };
  const pick = (/** @type {string} */ picked) => {
    zone = picked;
  };
  return section(
    t("days_off"),
    t("days_off_hint"),
    form(
      common("save"),
      save,
      h("div", { class: "choice" }, days),
      field(
        t("time_zone"),
        select(
          zones.map((name) => [name, name.replaceAll("_", " ")]),
          zone,
          pick,
        ),
      ),
    ),
  );
}

/** @param {AbortSignal} signal */
function timeAway(signal) {
  const box = later(async () => {
    const { away, away_days_left } = await get("/v1/me/profile", {}, { signal });
    const [from, to] = [0, 1].map(() => h("input", { type: "date", required: true }));
    const book = async () => {
      const [start, end] = [from, to].map(({ value }) => new Date(`${value}T00:00`));
      end.setDate(end.getDate() + 1);
      await create("/v1/me/away", { start: start.getTime(), end: end.getTime() });
      await box.refresh();
    };
    const range = (/** @type {Json} */ { id, start, end }) =>
      h(
        "li",
        {},
        h("span", { class: "grow" }, `${date(start)} – ${date(end - 1)}`),
        button(t("remove"), () => remove(`/v1/me/away/${id}`).then(box.refresh), {
          class: "small",
        }),
      );
    const dates = h(
      "div",
      { class: "pair" },
      field(t("first_day"), from),
      field(t("last_day"), to),
    );
    return section(
      t("away"),
      t("away_left", { count: away_days_left }),
      away.length > 0 && h("ul", { class: "rows" }, away.map(range)),
      form(t("book"), book, dates),
    );
  });
  return box;
}

/** @param {Json} mail */
function notices(mail) {
  const address = h("input", { type: "email", value: mail.address, autocomplete: "email" });
  const wanted = new Set(mail.notices);
  const notice = (/** @type {"your_move" | "game_over"} */ kind) =>
    toggle(t(kind), wanted.has(kind), (on) => (on ? wanted.add(kind) : wanted.delete(kind)));
  const save = async () => {
    const given = address.value.trim() || null;
    const asking = given !== mail.address || !mail.confirmed;
    mail = await patch("/v1/me/mail", { notices: [...wanted], ...(asking && { address: given }) });
    toast(mail.address && !mail.confirmed ? t("unconfirmed") : common("saved"));
  };
  const hint = mail.address && !mail.confirmed ? t("unconfirmed") : undefined;
  const fields = [field(t("address"), address, hint), notice("your_move"), notice("game_over")];
  return section(t("mail"), t("mail_hint"), form(common("save"), save, fields));
}
