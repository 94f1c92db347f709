import { h, useStyles } from "../core/dom.js";
import { t } from "../phrases/setup.js";
import { form, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { clockControl } from "./clock-control.js";
import { settingsControls } from "./schema-form.js";
import { changedFrom } from "./starting.js";

await useStyles("./setup.css", import.meta.url);

/**
 * The dialog in which a host changes the terms, before play begins.
 * @param {import("../match/live-match.js").LiveMatch} live
 * @param {import("../core/types.js").Game} game
 */
export function openAmend(live, game) {
  const { settings, clock, resigning, seats } = live.view.value;
  const control = JSON.stringify(clock?.control ?? null);
  const preset = Object.keys(game.clocks).find(
    (name) => JSON.stringify(game.clocks[name]) === control,
  );
  const before = { settings, clock: preset ?? clock?.control ?? "none", resigning };
  const terms = structuredClone(before);
  const days = !seats.some(({ custody }) => custody === "player");
  const time = clockControl(game, terms, { days, usual: () => false });
  const { chief, rest } = settingsControls(game, terms.settings, time.describe, seats.length);
  const mayResign = toggle(t("resigning"), resigning, (on) =>
    Object.assign(terms, { resigning: on }),
  );

  const submit = async () => {
    const changes = changedFrom(terms, before);
    if (changes.settings) changes.settings = changedFrom(terms.settings, settings);
    if (Object.keys(changes).length) await live.post({ type: "change_terms", ...changes });
    box.close();
  };
  const more = h(
    "details",
    {},
    h("summary", {}, t("more")),
    h("div", { class: "stack" }, rest, mayResign),
  );
  const box = dialog(t("change_terms"), form(t("apply"), submit, chief, time.element, more));
  box.classList.add("setup");
}
