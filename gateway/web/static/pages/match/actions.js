/** How the match stands, and a button for everything in `legal` that the board does not offer. */

import { hasBoard } from "../../boards/registry.js";
import { isProblem } from "../../core/api.js";
import { isTable } from "../../core/catalogue.js";
import { h } from "../../core/dom.js";
import { listed, signed } from "../../core/format.js";
import { spelledOut } from "../../core/phrasebook.js";
import { show } from "../../core/router.js";
import { join, noteAsked } from "../../match/custody.js";
import { outcomeInWords } from "../../match/outcome.js";
import { seatName, sideNames } from "../../match/seat-names.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { nameOf } from "../../ui/names.js";
import { explain } from "../../ui/states.js";

/** @import { BoardModule } from "../../boards/board.js" */
/** @import { Command, Game, Match } from "../../core/types.js" */
/** @import { LiveMatch } from "../../match/live-match.js" */

const GIVES_UP = ["resign", "abandon"];
const AGREES = /^(join|accept_|claim_|resume_)/;

/** @param {LiveMatch} live @param {Game} game @param {BoardModule} module @param {Match} [match] As far as it has been shown. */
export function actions(live, game, module, match = live.view.value) {
  if (live.failure.value) return stopped(live.failure.value, live.id);
  const sideName = sideNames(module, match);
  if (match.outcome) {
    const { headline, why } = outcomeInWords(match, match.outcome, sideName);
    const points = match.you.length === 1 && match.ip?.[match.you[0]];
    return h(
      "div",
      { class: "result", role: "status" },
      h("h2", {}, headline),
      h(
        "p",
        {},
        why,
        company(match, match.outcome.winners, module),
        points ? ` · ${t("ip", { points: signed(points) })}` : "",
      ),
    );
  }

  // A button that is held down outlasts this view, and must not answer a later one.
  const expect = live.view.value.version;
  /** @param {Command} command @param {boolean} owed */
  const offer = (command, owed) => {
    const { type } = command;
    const label =
      module.commandLabel?.(command) ?? t.maybe(`do_${type}`, command) ?? spelledOut(type);
    const act = async () => {
      if (type === "join") return join(game, match, match.clock?.control ?? null);
      if (!GIVES_UP.includes(type)) return live.send({ ...command, expect });
      const question = isTable(game) ? warning(match, command, sideName) : t("sure");
      if (await confirmed(label, question)) await live.insist(command);
    };
    const weight = owed || AGREES.test(type) ? "primary" : "small";
    return button(label, act, { class: weight, "data-key": label });
  };
  const left = (/** @type {Command[]} */ commands) =>
    commands.filter(({ type }) => {
      const playable = type !== "join" || hasBoard(game);
      return live.caughtUp && playable && !module.handles?.includes(type);
    });
  return [
    h("p", { class: "prompt", role: "status" }, prompt(match, sideName)),
    h(
      "div",
      { class: "row" },
      left(match.legal.decisions).map((command) => offer(command, true)),
      onceEach(left(match.legal.options), match).map((command) => offer(command, false)),
    ),
  ];
}

/** Whether several winners were partners, or came level. @param {Match} match @param {number[]} winners @param {BoardModule} module */
function company(match, winners, module) {
  if (winners.length < 2) return "";
  const sides = winners.map((seat) => module.side?.(match, seat) ?? {});
  const teams = new Set(sides.map((side, place) => side.team ?? side.colour ?? `alone ${place}`));
  return ` · ${t(teams.size === 1 ? "as_partners" : "shared_win")}`;
}

/** @param {Match} match @param {Command} command @param {(seat: number) => string | undefined} sideName */
function warning(match, { seat }, sideName) {
  if (match.seats.length < 3) return t("sure");
  if (seat === undefined) return t("sure_at_a_table");
  return t("sure_for_a_seat", { name: seatName(match, seat, sideName) });
}

/** @param {Error} failure @param {string} match */
function stopped(failure, match) {
  const trust = () => {
    noteAsked(match, "server");
    return show();
  };
  return [
    h(
      "p",
      { class: "bad", role: "alert" },
      isProblem(failure) ? explain(failure) : failure.message,
    ),
    isProblem(failure, "custody_denied")
      ? button(t("trust_the_server"), trust)
      : !isProblem(failure, "broken_record") && button(common("try_again"), show),
  ];
}

/** At one device an option is listed for each seat. The one on turn speaks for them. @param {Command[]} options @param {Match} match */
function onceEach(options, match) {
  const same = (/** @type {Command} */ option) => JSON.stringify({ ...option, seat: null });
  const preferred = options.filter(({ seat }) => seat !== undefined && match.turn.includes(seat));
  return [...new Map([...options, ...preferred].map((option) => [same(option), option])).values()];
}

/** @param {Match} match @param {(seat: number) => string | undefined} sideName */
function prompt(match, sideName) {
  const { status, you, turn, seats, draw_offer, legal, host, state } = match;
  const may = (/** @type {string} */ type) => legal.options.some((option) => option.type === type);
  const offerer = may("decline") && seats.find(({ player }) => player?.id === host)?.player;
  if (offerer) return t("offered_to_you", { name: nameOf(offerer) });
  if (status === "waiting") return t("not_started");
  if (may("resume_clock")) return t("paused");
  if (may("cancel")) return t("changed_on_you");
  if (you.length && you.every((seat) => state?.retired?.includes(seat))) return t("you_gave_up");
  const name = (/** @type {number} */ seat) => seatName(match, seat, sideName);
  const alone = you.length === 1;
  if (draw_offer !== null) {
    const own = alone && you[0] === draw_offer;
    return own ? t("draw_offered") : t("offers_draw", { name: name(draw_offer) });
  }
  if (alone && turn.includes(you[0])) return t("your_turn");
  return t("turn_of", { name: listed(turn.map(name)) });
}
