import { fill, h } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/backgammon.js";
import { choice, field, toggle } from "../../ui/controls.js";

const SWITCHES = {
  home_right: true,
  point_numbers: true,
  pip_counts: true,
  show_movable: true,
  show_destinations: true,
  one_tap: false,
  play_out: true,
  confirm_play: true,
  turn_board: false,
  auto_roll: false,
};

export const preferences = new Preferences("backgammon", {
  ...SWITCHES,
  roll_delay_ms: 400,
  higher_first: /** @type {boolean} */ (true),
});

/** @type {import("../board.js").BoardSettings} */
export const settings = {
  reset: () => preferences.reset(),
  draw() {
    const now = preferences.value;
    const names = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
    const range = { min: 0, max: 2000, step: 100, value: now.roll_delay_ms };
    const slider = h("input", { type: "range", ...range });
    const reading = h("small", {}, t("milliseconds", { count: now.roll_delay_ms }));
    slider.addEventListener("input", () => {
      preferences.change({ roll_delay_ms: slider.valueAsNumber });
      fill(reading, t("milliseconds", { count: slider.value }));
    });
    const delay = field(t("roll_delay"), slider);
    delay.append(reading);
    /** @type {[boolean, string][]} */
    const dice = [
      [true, t("higher")],
      [false, t("lower")],
    ];
    return h(
      "div",
      { class: "stack tight" },
      names.map((name) => toggle(t(name), now[name], (on) => preferences.change({ [name]: on }))),
      delay,
      choice(
        t("first_die"),
        dice,
        now.higher_first,
        (higher_first) => preferences.change({ higher_first }),
        t("first_die_hint"),
      ),
    );
  },
};
