/** Once a match is finished: anybody's applause, and a player's private verdict. */

import { get, patch, put, remove } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../phrases/match.js";
import { button, choice, toggle } from "../../ui/controls.js";
import { later } from "../../ui/states.js";
import { complain } from "../../ui/toast.js";
import { reactionChoices } from "./reactions.js";

/** @import { Json } from "../../core/types.js" */

/** @param {import("../../match/live-match.js").LiveMatch} live */
export function applause({ id, view, signal }) {
  const card = h("section", { class: "card", "aria-label": t("applause"), hidden: true });
  view.follow(({ status, you }) => {
    if (status !== "finished" || !card.hidden) return;
    card.hidden = false;
    const parts = () => Promise.all([marks(id, signal), you.length > 0 && opinion(id, signal)]);
    card.append(later(async () => h("div", { class: "stack tight" }, await parts())));
  }, signal);
  return card;
}

/** @param {string} id @param {AbortSignal} signal */
async function marks(id, signal) {
  const path = `/v1/matches/${id}/applause`;
  const [choices, given] = await Promise.all([reactionChoices(), get(path, {}, { signal })]);
  const row = h("div", { class: "emoji" });
  const draw = (/** @type {Json} */ { counts, yours }) => {
    const mark = (/** @type {string} */ emoji) => {
      const act = async () => draw(await (emoji === yours ? remove(path) : put(path, { emoji })));
      const props = { class: "quiet", "aria-pressed": emoji === yours, "data-key": emoji };
      return button([emoji, counts[emoji] > 0 && h("small", {}, counts[emoji])], act, props);
    };
    fill(row, choices.applause.map(mark));
  };
  draw(given);
  return row;
}

/** @param {string} id @param {AbortSignal} signal */
async function opinion(id, signal) {
  const path = `/v1/matches/${id}/opinion`;
  const { verdict, hidden } = await get(path, {}, { signal });
  const change = (/** @type {Json} */ body) => patch(path, body).catch(complain);
  /** @type {[string | null, string][]} */
  const verdicts = [
    ["up", t("verdict_up")],
    [null, "–"],
    ["down", t("verdict_down")],
  ];
  return h(
    "details",
    {},
    h("summary", {}, t("opinion")),
    h(
      "div",
      { class: "stack" },
      choice(t("verdict"), verdicts, verdict, (verdict) => change({ verdict })),
      toggle(t("hide"), hidden, (hidden) => change({ hidden })),
    ),
  );
}
