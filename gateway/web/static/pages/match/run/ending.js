/** How a run or a race came out. */

import { h } from "../../../core/dom.js";
import { number, signed, stopwatch } from "../../../core/format.js";
import { outcomeInWords, reasonInWords } from "../../../match/outcome.js";
import { ownRun } from "../../../match/runs.js";
import { t } from "../../../phrases/runs.js";
import { figures } from "../../../ui/figures.js";
import { nameOf } from "../../../ui/names.js";

/** @import { Match } from "../../../core/types.js" */

/** Once the reader's own run is over, which in a race may be before the match is. @param {Match} match */
export function ending(match) {
  const { outcome, seats, you } = match;
  const run = ownRun(match);
  const race = seats.length > 1;
  const { headline, why } = race && outcome ? outcomeInWords(match, outcome) : alone(run.reason);
  const rival = race && !outcome && seats[1 - (you[0] ?? 0)].player;
  const ip = you.length === 1 && match.ip?.[you[0]];
  /** @type {[string, string][]} */
  const pairs = [
    [t("time"), stopwatch(run.elapsed_ms)],
    [t("points"), number(run.points ?? 0)],
  ];
  if (ip) pairs.push([t("ip"), signed(ip)]);
  return h(
    "div",
    { class: "result stack tight", role: "status" },
    h("div", {}, h("h2", {}, headline), why && h("p", {}, why)),
    figures(pairs, "centred"),
    run.assisted && run.reason === "solved" && h("small", {}, t("assisted")),
    rival && h("p", {}, t("waits_for", { name: nameOf(rival) })),
  );
}

/** @param {string | null} reason */
function alone(reason) {
  if (reason === "solved") return { headline: t("solved"), why: "" };
  const why = t.maybe(`by_${reason}`) ?? reasonInWords(reason ?? "");
  return { headline: t("unsolved"), why };
}
