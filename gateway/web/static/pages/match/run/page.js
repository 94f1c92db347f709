/** The match page of a run or a race. */

import { defaultSettings } from "../../../core/catalogue.js";
import { h } from "../../../core/dom.js";
import { navigate, setQuery } from "../../../core/router.js";
import { t } from "../../../phrases/runs.js";
import { start, usualTerms } from "../../../setup/starting.js";
import { button } from "../../../ui/controls.js";
import { afterLevel } from "../../levels/starting.js";
import { about, notes } from "../about.js";
import { applause } from "../applause.js";
import { reactions } from "../reactions.js";
import { sequels } from "../sequels.js";
import { runFrame } from "./frame.js";

/**
 * @param {import("../../../match/live-match.js").LiveMatch} live
 * @param {import("../../../core/types.js").Game} game
 * @param {number} at
 */
export function runPage(live, game, at) {
  const race = live.view.value.seats.length > 1;
  const talk = race ? reactions(live) : null;
  const after = sequels(live, game);

  /** A daily edition that beat you can be tried again. Otherwise it is a new one of its kind. */
  function again() {
    const { you, settings, state, outcome } = live.view.value;
    if (race || !you.length) return null;
    if (settings.number) return afterLevel(game, live.view.value);
    const same = state.day && !outcome?.winners.length;
    const { daily, day } = same ? { daily: true, day: state.day } : defaultSettings(game);
    const begin = async () => {
      const terms = { ...usualTerms(game), settings: { ...settings, daily, day } };
      await navigate(`/matches/${(await start(game, "alone", terms)).id}`);
    };
    return button(t(same ? "try_again" : "another"), begin, {
      class: "primary",
      "data-key": "again",
    });
  }

  return runFrame(live, game, {
    at,
    onStep: (version) => setQuery({ at: version }),
    next: () => h("div", { class: "row" }, again(), after.from(null)),
    over: talk?.floating,
    margin: [
      about(live, game),
      race && !live.token && applause(live),
      talk?.element,
      notes(live.id),
    ],
  });
}
