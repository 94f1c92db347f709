/** The reader's run at a day's word, or the way in to one. To look is not to begin. */

import { address, get } from "../../core/api.js";
import { defaultSettings } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { duration } from "../../core/format.js";
import { signInAddress } from "../../core/router.js";
import { DAY_MS, every, MINUTE_MS } from "../../core/time.js";
import { LiveMatch } from "../../match/live-match.js";
import { t } from "../../phrases/daily.js";
import { t as runs } from "../../phrases/runs.js";
import { t as words } from "../../phrases/words.js";
import { start, usualTerms } from "../../setup/starting.js";
import { button, toggle } from "../../ui/controls.js";
import { runFrame } from "../match/run/frame.js";

/** @import { Game, Match } from "../../core/types.js" */

/**
 * @param {Game} game
 * @param {import("./daily.js").Edition} edition
 * @param {{signal: AbortSignal, margin: Element, onEnd: () => void}} page
 */
export async function playing(game, edition, { signal, margin, onEnd }) {
  const { chosen, day, today, table } = edition;
  const box = h("div");
  let leaving = new AbortController();
  let strict = false;

  async function begin() {
    const settings = { ...defaultSettings(game), ...chosen, strict, daily: true, day };
    await open(await start(game, "alone", { ...usualTerms(game), settings }));
  }

  /** @param {Match} view */
  async function open(view) {
    leaving.abort();
    leaving = new AbortController();
    const live = new LiveMatch(view, AbortSignal.any([signal, leaving.signal]));
    const wait = today && nextWord(edition, live.signal);
    const next = () => [
      h(
        "div",
        { class: "row" },
        !live.view.value.outcome?.winners.length &&
          button(runs("try_again"), begin, { class: "primary", "data-key": "again" }),
        h("a", { class: "button", href: `/matches/${live.id}` }, t("to_match")),
      ),
      wait,
    ];
    fill(box, await runFrame(live, game, { next, margin, onEnd }));
  }

  if (table?.you?.match) {
    await open(await get(`/v1/matches/${table.you.match}`, {}, { signal }));
    return box;
  }

  const play = button(t("play"), begin, { class: "primary" });
  const setStrict = (/** @type {boolean} */ on) => {
    strict = on;
  };
  const blanks = Array.from(Array(chosen.length), () => h("span", {}, "?"));
  fill(
    box,
    h(
      "div",
      { class: "page narrow" },
      h(
        "section",
        { class: "card stack way-in" },
        h("div", { class: "blanks", "aria-hidden": true }, blanks),
        h("p", {}, words.maybe(`mode_${chosen.mode}`)),
        table?.you
          ? [play, toggle(t("strict"), strict, setStrict, t("strict_hint"))]
          : h("a", { class: "button primary", href: signInAddress() }, t("sign_in")),
      ),
      margin,
    ),
  );
  requestAnimationFrame(() => {
    if (!document.activeElement?.closest(".pickers")) play.focus({ preventScroll: true });
  });
  return box;
}

/** @param {import("./daily.js").Edition} edition @param {AbortSignal} signal */
function nextWord({ chosen, day }, signal) {
  const line = h("small");
  const tick = () => {
    const ms = Math.ceil((Date.parse(day) + DAY_MS - Date.now()) / MINUTE_MS) * MINUTE_MS;
    const fresh = h("a", { href: address("/daily", chosen), "data-key": "new" }, t("new_word"));
    fill(line, ms > 0 ? t("next_word", { wait: duration(ms) }) : fresh);
  };
  every(MINUTE_MS / 4, tick, signal);
  tick();
  return line;
}
