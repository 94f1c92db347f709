/** A rating, match by match. The pointer or the arrow keys pick a match, and Enter opens it. */

import { fill, h, svg } from "../../core/dom.js";
import { date, signed } from "../../core/format.js";
import { navigate } from "../../core/router.js";
import { t } from "../../phrases/players.js";

const GRID_STEPS = [10, 20, 50, 100, 200, 500];
const MOST_LINES = 4;

/** @param {{match: string, ended_at: number, before: number, after: number}[]} steps Oldest first, and not empty. */
export function graph(steps) {
  const values = [steps[0].before, ...steps.map(({ after }) => after)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = GRID_STEPS.find((size) => (most - least) / size < MOST_LINES) ?? 1000;
  const [low, high] = [Math.floor(least / gap) * gap, (Math.floor(most / gap) + 1) * gap];
  // Both are percentages. The picture is stretched to its box, so text and dots are laid over it.
  const x = (/** @type {number} */ index) => (100 * index) / steps.length;
  const y = (/** @type {number} */ rating) => (100 * (high - rating)) / (high - low);
  const points = values.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const levels = Array.from(Array((high - low) / gap + 1), (_, line) => low + line * gap);

  const dot = h("span", { class: "dot" });
  const caption = h("p", { class: "row apart" });
  const plot = h(
    "div",
    {
      class: "plot",
      role: "slider",
      tabindex: 0,
      "aria-label": t("graph"),
      "aria-valuemin": 1,
      "aria-valuemax": steps.length,
    },
    levels.map((level) => h("small", { style: { top: `${y(level)}%` } }, h("span", {}, level))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      svg("polygon", { points: `0,100 ${points} 100,100` }),
      svg("polyline", { points }),
    ),
    dot,
  );

  let picked = 0;
  /** @param {number} wanted Counted from 1. */
  function pick(wanted) {
    picked = Math.max(1, Math.min(steps.length, wanted));
    const { match, ended_at, before, after } = steps[picked - 1];
    const change = h("span", { class: after < before ? "bad" : "good" }, signed(after - before));
    Object.assign(dot.style, { left: `${x(picked)}%`, top: `${y(after)}%` });
    plot.ariaValueNow = String(picked);
    plot.ariaValueText = `${after}, ${date(ended_at)}`;
    fill(
      caption,
      h("span", {}, h("b", {}, after), " ", change),
      h("a", { href: `/matches/${match}` }, t("match_of", { date: date(ended_at) })),
    );
  }
  for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
    plot.addEventListener(type, ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      pick(Math.round(((clientX - left) / width) * steps.length));
    });
  }
  plot.addEventListener("keydown", (event) => {
    if (event.key === "Enter") return void navigate(`/matches/${steps[picked - 1].match}`);
    const to = { ArrowLeft: picked - 1, ArrowRight: picked + 1, Home: 1, End: steps.length }[
      event.key
    ];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    pick(to);
  });
  pick(steps.length);
  return h("figure", { class: "graph stack" }, caption, plot);
}
