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

  /** @param {Ply} ply @param {string} [name] */
  const link = ({ version, seat, text }, name) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      step(stops.indexOf(version));
    };
    const props = {
      href: address(location.pathname, { at: version }),
      "data-key": version,
      "aria-current": version === stops[place] && "step",
      style: { "grid-column": seat === null || name ? "1 / -1" : seat + 2 },
    };
    return h("a", { ...props, onclick }, name && [h("bdi", {}, name), " "], text);
  };

  return {
    element: h("div", { class: "move-list" }, h("div", { class: "steps" }, buttons, tools), rows),
    /**
     * @param {Ply[]} plies
     * @param {number | string[]} seats How many columns, or names for a line to each move.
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
      const named = Array.isArray(seats);
      const drawn = (named ? plies.map((ply) => [ply]) : inRounds(plies)).map((round) => {
        const [first] = round;
        if (first.seat === null) return h("li", { class: "note" }, link(first));
        if (named) return h("li", { class: "named" }, link(first, seats[first.seat]));
        return h(
          "li",
          {},
          h("span", {}, ++number),
          round.map((ply) => link(ply)),
        );
      });
      rows.style.setProperty("--seats", String(named ? 1 : seats));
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
