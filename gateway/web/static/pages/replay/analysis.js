/** A backgammon match's analysis: asking for it, each player's totals, and the move on the board. */

import { get, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/analysis.js";
import { button } from "../../ui/controls.js";
import { failed } from "../../ui/states.js";
import { findingsAt, mistakes, SIGNS, totals } from "./findings.js";

/** @import { Ply } from "../../boards/board.js" */
/** @import { Json, Match } from "../../core/types.js" */

const POLL_MS = 2000;

/**
 * @param {Match} match It has ended.
 * @param {import("./viewer.js").Stage} stage
 * @returns {import("./viewer.js").Companion}
 */
export function analysis(match, { board, signal, go, redraw }) {
  const path = `/v1/matches/${match.id}/analysis`;
  const body = h("div", { class: "stack tight" });
  const here = h("div", { class: "stack tight here", "aria-live": "polite" });
  const nameOf = (/** @type {number} */ seat) => board.module.side?.(match, seat).name ?? "";
  /** @type {Json | null} */
  let found = null;
  /** @type {Ply[]} */
  let plies = [];

  async function look() {
    try {
      draw(await get(path, {}, { signal }));
    } catch (error) {
      if (!signal.aborted) fill(body, failed(error, look));
    }
  }

  /** @param {Json} answer */
  function draw(answer) {
    const { status, failure, ahead } = answer;
    if (status === "done") {
      found = answer;
      const engine = h("small", {}, `${t("units")} ${answer.engine}`);
      fill(body, here, totals(answer, nameOf), mistakes(answer, nameOf, toPlyOf), engine);
      redraw();
    } else if (status === "queued" || status === "running") {
      const spinner = h("span", { class: "spinner" });
      fill(
        body,
        h("p", { class: "pending", role: "status" }, spinner, t(status, { count: ahead })),
      );
      setTimeout(() => signal.aborted || look(), POLL_MS);
    } else {
      const ask = async () => draw(await post(path, {}, { signal }));
      fill(body, h("p", {}, t.maybe(failure ?? "offer")), button(t("analyse"), ask));
    }
  }

  /** A cube that was held has no line of its own in the move list. @param {number} version */
  const plyOf = (version) => plies.find((ply) => ply.version >= version)?.version;
  const toPlyOf = (/** @type {number} */ version) => go(plyOf(version) ?? null);

  look();
  return {
    element: h(
      "section",
      { class: "card stack tight analysis", "aria-label": t("analysis") },
      h("h2", {}, t("analysis")),
      body,
    ),
    annotate(listed) {
      plies = listed;
      /** @type {Json[]} */
      const marked = found?.decisions.filter((/** @type {Json} */ each) => each.mark) ?? [];
      const worstLast = marked.toSorted((a, b) => a.loss - b.loss);
      const signs = new Map(worstLast.map(({ version, mark }) => [plyOf(version), SIGNS[mark]]));
      return listed.map((ply) =>
        signs.has(ply.version) ? { ...ply, text: `${ply.text} ${signs.get(ply.version)}` } : ply,
      );
    },
    show({ version }) {
      if (!found) return;
      const place = plies.findLastIndex((ply) => ply.version <= version);
      const [after, through] = [plies[place - 1]?.version ?? 0, plies[place]?.version ?? 0];
      const drawn = findingsAt(found, after, through);
      fill(here, drawn.length > 0 ? drawn : h("small", {}, t("step")));
    },
  };
}
