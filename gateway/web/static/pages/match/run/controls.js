/** What a runner can do beside moving: start, resume, take help, and give up. */

import { h } from "../../../core/dom.js";
import { spelledOut } from "../../../core/phrasebook.js";
import { ownRun } from "../../../match/runs.js";
import { t as matchPhrases } from "../../../phrases/match.js";
import { t } from "../../../phrases/runs.js";
import { button } from "../../../ui/controls.js";
import { confirmed } from "../../../ui/dialog.js";

/** @import { BoardModule } from "../../../boards/board.js" */
/** @import { Command, Game, Legal, Match } from "../../../core/types.js" */

/** @typedef {(command: Command) => Promise<unknown>} Act */

const HELP = /** @type {const} */ (["check", "show", "hint"]);
/** These have places of their own. To `abandon` a run is only another way to give up. */
const PLACED = [...HELP, "start", "resume", "pause", "resign", "abandon"];

/** @param {Legal} legal @param {string} type */
export const may = ({ decisions, options }, type) =>
  [...decisions, ...options].some((command) => command.type === type);

/** What stands over a board that is withheld, if it is. @param {Match} match @param {Legal} legal @param {Act} act */
export function cover(match, legal, act) {
  const { status } = ownRun(match);
  if (match.status !== "playing" || (status !== "paused" && status !== "waiting")) return null;
  if (!match.you.length) return [h("h2", {}, t(`status_${status}`))];
  const [type, title] = /** @type {["resume", "paused"] | ["start", "ready"]} */ (
    status === "paused" ? ["resume", "paused"] : ["start", "ready"]
  );
  const props = { class: "primary", "data-key": type };
  return [
    h("h2", {}, t(title)),
    h("p", { class: "muted" }, t(`${title}_hint`)),
    may(legal, type) && button(t(type), () => act({ type }), props),
  ];
}

/** @param {Match} match @param {Legal} legal @param {Game} game @param {BoardModule} module @param {Act} act */
export function controls(match, legal, game, module, act) {
  if (!match.you.length) return h("p", { class: "muted" }, matchPhrases("watching"));
  const run = ownRun(match);
  const own = (/** @type {string} */ type) => !module.handles?.includes(type);
  // A help that is used up keeps its place, so that no other slides under the finger.
  const helps = HELP.filter(
    (type) =>
      own(type) && game.commands.includes(type) && (type !== "hint" || match.settings.hints),
  );
  const help = (/** @type {(typeof HELP)[number]} */ type) =>
    button(module.commandLabel?.({ type }) ?? t(type), () => act({ type }), {
      title: t(`${type}_hint`),
      disabled: !may(legal, type),
      "data-key": type,
    });
  const count = game.commands.includes("check") ? run.checks_left : null;
  const left = count === null ? "" : t(count ? "checks_left" : "no_checks_left", { count });
  const other = (/** @type {Command} */ command) => {
    const { type } = command;
    const label =
      module.commandLabel?.(command) ?? matchPhrases.maybe(`do_${type}`) ?? spelledOut(type);
    return button(label, () => act(command), { class: "small", "data-key": label });
  };
  const giveUp = async () => {
    if (await confirmed(t("give_up"), t("give_up_sure"))) await act({ type: "resign" });
  };
  return [
    run.status === "going" &&
      !run.ticking &&
      h("small", {}, t(run.inspection_ms ? "inspecting" : "untouched")),
    helps.length > 0 && [
      h("div", { class: "row helps" }, helps.map(help)),
      h("small", {}, `${t("cost")} ${left}`),
    ],
    h(
      "div",
      { class: "row" },
      [...legal.decisions, ...legal.options]
        .filter(({ type }) => own(type) && !PLACED.includes(type))
        .map(other),
      may(legal, "resign") &&
        button(t("give_up"), giveUp, { class: "small", "data-key": "resign" }),
    ),
  ];
}
