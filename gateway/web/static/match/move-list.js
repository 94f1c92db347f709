/** The moves in a column for each seat, with the buttons and keys that step through them. */

import { address } from "../core/api.js";
import { fill, h, isShortcut, useStyles } from "../core/dom.js";
import { t } from "../phrases/match.js";
import { iconButton } from "../ui/controls.js";

/** @import { Ply } from "../boards/board.js" */

await useStyles("./move-list.css", import.meta.url);

/**
 * @param {(version: number | null) => void} go Null is the present.
 * @param {AbortSignal} signal
 * @param {...import("../core/dom.js").Child} tools More buttons for the same bar.
 */
export function moveList(go, signal, ...tools) {
  const rows = h("ol", { class: "plies", "aria-label": t("moves") });
  /** The versions that can be stepped to, the starting position first. @type {number[]} */
  let stops = [];
  let place = 0;

  /** @param {number} to */
  const step = (to) => {
    if (to >= 0 && to < stops.length && to !== place)
      go(to === stops.length - 1 ? null : stops[to]);
  };
  /** @type {["first" | "previous" | "next" | "last", string, () => void][]} */
  const steps = [
    ["first", "Home", () => step(0)],
    ["previous", "ArrowLeft", () => step(place - 1)],
    ["next", "ArrowRight", () => step(place + 1)],
    ["last", "End", () => step(stops.length - 1)],
  ];
  const buttons = steps.map(([name, , act]) => iconButton(name, t(name), act));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const act = steps.find(([, key]) => key === event.key)?.[2];
    if (!act || !isShortcut(event)) return;
    event.preventDefault();
    act();
  };
  addEventListener("keydown", onKey, { signal });

  /** @param {Ply} ply */
  const link = ({ version, seat, text }) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      step(stops.indexOf(version));
    };
    const props = {
      href: address(location.pathname, { at: version }),
      "data-key": version,
      "aria-current": version === stops[place] && "step",
      style: { "grid-column": seat === null ? "1 / -1" : seat + 2 },
    };
    return h("a", { ...props, onclick }, text);
  };

  return {
    element: h("div", { class: "move-list" }, h("div", { class: "steps" }, buttons, tools), rows),
    /**
     * @param {Ply[]} plies
     * @param {number} seats
     * @param {number | null} at The version on the board, or null for the present.
     * @param {number} start The version before the first move.
     */
    show(plies, seats, at, start) {
      stops = [...new Set([start, ...plies.map((ply) => ply.version)])];
      place = Math.max(
        0,
        stops.findLastIndex((version) => at === null || version <= at),
      );
      for (const [index, button] of buttons.entries()) {
        button.ariaDisabled = String(place === (index < 2 ? 0 : stops.length - 1));
      }
      let number = 0;
      const drawn = inRounds(plies).map((round) =>
        round[0].seat === null
          ? h("li", { class: "note" }, link(round[0]))
          : h("li", {}, h("span", {}, ++number), round.map(link)),
      );
      rows.style.setProperty("--seats", String(seats));
      fill(rows, drawn);
      // `scrollIntoView` would move the page too, and take the board off a phone's screen.
      const current = rows.querySelector("[aria-current=step]");
      rows.scrollTop =
        current instanceof HTMLElement ? current.offsetTop - rows.clientHeight / 2 : 0;
    },
  };
}

/** A row ends where the turn comes round again. @param {Ply[]} plies */
function inRounds(plies) {
  /** @type {Ply[][]} */
  const rounds = [];
  for (const ply of plies) {
    const before = rounds.at(-1)?.at(-1)?.seat ?? null;
    if (before !== null && ply.seat !== null && ply.seat > before) rounds.at(-1)?.push(ply);
    else rounds.push([ply]);
  }
  return rounds;
}
