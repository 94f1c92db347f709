/** Each runner's name, progress and clock. */

import { fill, h, useStyles } from "../../../core/dom.js";
import { clockFace } from "../../../core/format.js";
import { every } from "../../../core/time.js";
import { helpInWords, runClock } from "../../../match/runs.js";
import { t as matchPhrases } from "../../../phrases/match.js";
import { t } from "../../../phrases/runs.js";
import { playerLink } from "../../../ui/names.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Run } from "../../../core/types.js" */

await useStyles("../../../match/seats.css", import.meta.url);

const TICK_MS = 100;
const LOW_MS = 10_000;

/** @param {import("../../../match/live-match.js").LiveMatch} live */
export function runBars(live) {
  const element = h("div", { class: "seats far" });
  /** @type {(() => void)[]} */
  let dials = [];
  const tickAll = () => {
    for (const tick of dials) tick();
  };
  every(TICK_MS, tickAll, live.signal);

  /** @param {Run} run */
  function clock(run) {
    const dial = h("div", { class: ["clock", run.ticking && "running"], role: "timer" });
    const tick = () => {
      const { ms, down } = runClock(run, performance.now() - live.seenAt);
      if (dial.textContent === clockFace(ms)) return;
      dial.textContent = clockFace(ms);
      dial.ariaLabel = t(down ? "time_left" : "time");
      dial.classList.toggle("low", down && run.ticking && ms <= LOW_MS);
    };
    tick();
    dials.push(tick);
    return dial;
  }

  return {
    element,
    /** @param {Child} beside What goes by the reader's own clock. */
    show(beside) {
      const { seats, state, you } = live.view.value;
      const own = you[0] ?? 0;
      dials = [];
      const bars = seats.map(({ player, offered_to }, seat) => {
        /** @type {Run} */
        const run = state.runs[seat];
        const who = player ?? offered_to;
        const facts = [
          (seats.length > 1 || !you.length) && t(`status_${run.status}`),
          run.inspection_ms && t("inspection"),
          run.entries > 0 && t("entries", { count: run.entries }),
          ...helpInWords(run),
        ];
        return h(
          "div",
          { class: ["seat", !player && "muted"], "data-seat": seat },
          h(
            "div",
            { class: "who" },
            who ? playerLink(who) : matchPhrases("empty_seat"),
            h("small", {}, facts.filter(Boolean).join(" · ")),
          ),
          seat === own && beside,
          clock(run),
        );
      });
      fill(element, bars[own], bars.toSpliced(own, 1));
    },
  };
}
