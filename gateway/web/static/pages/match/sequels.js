/** What can follow a finished match: a rematch, or playing on from the position that is shown. */

import { hasBoard } from "../../boards/registry.js";
import { create } from "../../core/api.js";
import { fillBetweenClicks, h } from "../../core/dom.js";
import { queue } from "../../core/queue.js";
import { navigate } from "../../core/router.js";
import { custodyFor, noteAsked } from "../../match/custody.js";
import { t } from "../../phrases/match.js";
import { button } from "../../ui/controls.js";

/** @import { Game, Json, Match } from "../../core/types.js" */

/** @param {import("../../match/live-match.js").LiveMatch} live @param {Game} game */
export function sequels(live, game) {
  const row = h("div", { class: "row" });
  /** @type {Match | null} */
  let past = null;

  /** @param {"rematch" | "fork"} kind @param {Json} [body] */
  async function begin(kind, body) {
    const custody = await custodyFor(game, live.view.value.clock?.control ?? null);
    const match = await create(`/v1/matches/${live.id}/${kind}`, { ...body, custody });
    noteAsked(match.id, custody);
    await navigate(`/matches/${match.id}`);
  }

  const another = async () => (await import("../../setup/setup.js")).openSetup({ slug: game.slug });

  function draw() {
    const { status, outcome, you, seats, origin: source } = live.view.value;
    if (!outcome || live.token || !hasBoard(game)) return fillBetweenClicks(row);
    const finished = status === "finished";
    const offered = queue.value?.items.some(
      ({ origin, place }) =>
        origin?.kind === "rematch" && origin.match === live.id && place === "offered_to_me",
    );
    const at = past?.status === "playing" && past.version;
    /** @param {"fork_together" | "fork_alone"} label @param {Json} body */
    const fork = (label, body) => button(t(label), () => begin("fork", body), { class: "small" });
    fillBetweenClicks(
      row,
      finished &&
        you.length > 0 &&
        seats.length > 1 &&
        !(source?.kind === "series" && source.number < source.of) &&
        button(t(offered ? "accept_rematch" : "rematch"), () => begin("rematch"), {
          class: ["primary", offered && "beckons"],
          "data-key": "rematch",
        }),
      button(t("new_game"), another, { "data-key": "another" }),
      finished &&
        at &&
        !game.secrets && [
          you.length === 1 && fork("fork_together", { at }),
          fork("fork_alone", { at, seats: seats.map(() => "me"), clock: null }),
        ],
    );
  }

  queue.follow(draw, live.signal);
  return {
    /** @param {Match | null} position What is being looked back at. */
    from(position) {
      past = position;
      draw();
      return row;
    },
  };
}
