import { fill, h } from "../core/dom.js";
import { duration } from "../core/format.js";
import { spelledOut } from "../core/phrasebook.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../core/time.js";
import { t } from "../phrases/setup.js";
import { choice, field, select } from "../ui/controls.js";
import { clockInWords } from "./schema.js";

/** @import { Game, Json } from "../core/types.js" */

/** A preset's name, or a clock in full. @typedef {string | Json} ClockChoice */

/** @type {Record<string, Json>} */
const STARTS = {
  custom: { kind: "increment", reserve_ms: 5 * MINUTE_MS, increment_ms: 3000 },
  days: { kind: "deadline", limit_ms: 3 * DAY_MS },
};

const LIMITS_MS = [
  ...[5, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 6].map((hours) => hours * HOUR_MS),
  ...[1, 2, 3, 5, 7].map((days) => days * DAY_MS),
];

/** @param {Game} game @param {ClockChoice} clock @returns {Json | null} */
export const controlOf = (game, clock) => (typeof clock === "string" ? game.clocks[clock] : clock);

/**
 * @param {Game} game
 * @param {{clock: ClockChoice}} terms Changed in place.
 * @param {object} how
 * @param {boolean} how.days Whether to offer correspondence play.
 * @param {() => boolean} how.usual Whether the settings are those for which presets are given.
 */
export function clockControl(game, terms, { days, usual }) {
  const presets = Object.keys(game.clocks).filter((name) => game.clocks[name]);
  const kinds = ["none", ...presets, "custom", ...(days ? ["days"] : [])];
  const kindOf = (/** @type {ClockChoice} */ clock) =>
    typeof clock === "string" ? clock : clock.kind === "deadline" ? "days" : "custom";
  if (!kinds.includes(kindOf(terms.clock))) terms.clock = "none";
  const details = h("div", { class: "row fields" });

  /** @template T @param {Json} clock @param {string} name @param {T[]} values @param {(value: T) => string} label */
  const pick = (clock, name, values, label) => {
    const options = values.map((value) => /** @type {const} */ ([value, label(value)]));
    const list = select(options, clock[name], (value) => Object.assign(clock, { [name]: value }));
    return field(t.maybe(name) ?? name, list);
  };
  /** @param {Json} clock @param {string} name @param {number} unit @param {number[]} counts */
  const span = (clock, name, unit, counts) =>
    pick(
      clock,
      name,
      [...new Set([...counts.map((count) => count * unit), clock[name]])],
      duration,
    );
  /** @param {Json} clock @param {string} name @param {string[]} values The default first. */
  const rule = (clock, name, values) =>
    pick(clock, name, values, (value) => t.maybe(`${name}_${value}`) ?? value);
  const describe = () => {
    const { clock } = terms;
    if (typeof clock === "string") {
      const control = game.clocks[clock];
      // A delay clock's reserve grows with the length of the match.
      const known = control && (usual() || control.kind !== "delay");
      fill(details, known && h("small", {}, clockInWords(control)));
    } else if (clock.kind === "deadline") {
      fill(
        details,
        span(clock, "limit_ms", 1, LIMITS_MS),
        rule(clock, "mode", ["move", "game"]),
        rule(clock, "penalty", ["turn", "game", "game-strict"]),
      );
    } else if (clock.kind === "increment") {
      fill(
        details,
        span(clock, "reserve_ms", MINUTE_MS, [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90]),
        span(clock, "increment_ms", 1000, [0, 1, 2, 3, 5, 10, 15, 20, 30]),
      );
    } else fill(details, h("small", {}, clockInWords(clock)));
  };
  const choose = (/** @type {string} */ kind) => {
    terms.clock = kind in STARTS ? { ...STARTS[kind] } : kind;
    describe();
  };
  describe();
  const options = kinds.map(
    (kind) => /** @type {const} */ ([kind, t.maybe(`clock_${kind}`) ?? spelledOut(kind)]),
  );
  const kind = choice(t("clock"), options, kindOf(terms.clock), choose);
  // Where a game has no presets it keeps its own time, as a puzzle does.
  return { element: presets.length > 0 && h("div", { class: "field" }, kind, details), describe };
}
