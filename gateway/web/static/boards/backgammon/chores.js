/** Puts a guard before a live match, and signs the header and reveals links without being asked. */

import { isProblem, Problem } from "../../core/api.js";
import { me } from "../../core/session.js";
import { askedToHold } from "../../match/custody.js";
import { t } from "../../phrases/backgammon.js";
import { serverKeys } from "../../record/signatures.js";
import { attend } from "./attendance.js";
import { DiceGuard } from "./guard.js";

/** @import { Entry } from "../../core/types.js" */
/** @import { LiveMatch } from "../../match/live-match.js" */

/** @param {LiveMatch} live @returns {Promise<import("../board.js").Guard>} */
export function createGuard(live) {
  if (!live.signal.aborted) attend(live, guardOf);
  return guardOf(live);
}

/** @param {LiveMatch} live @returns {Promise<import("../board.js").Guard>} */
async function guardOf(live) {
  const player = me.value;
  // With no key there are no links to defend, and perhaps no cryptography to do it with.
  if (!player?.key) return { take: async () => {}, complete: async (command) => command };
  const guard = new DiceGuard(live.id, player.id, player.key, await serverKeys());
  doChores(live, guard);

  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /**
   * A command must not be judged on half of a frame, nor after a frame that failed.
   * @template Result @param {() => Promise<Result>} work
   */
  const inTurn = (work) => {
    const done = queue.then(work);
    queue = done.catch((error) => {
      if (isProblem(error, "broken_record")) throw error;
    });
    queue.catch((error) => live.failure.set(error));
    return done;
  };
  return {
    take: (entries, view) =>
      inTurn(async () => {
        const { chain } = guard;
        const rotated = entries.some(
          ({ key }) => key && !chain.keys.some((k) => k.startsWith(key)),
        );
        if (rotated) chain.keys = [...new Set([...chain.keys, ...(await serverKeys())])];
        await guard.take(entries, view);
        if (view) checkCustody([...live.entries, ...entries], player.id, guard);
      }),
    complete: (command) => inTurn(() => guard.complete(command)),
  };
}

/**
 * A seat that was asked for with its own links, and given without, is not played unawares.
 * @param {Entry[]} entries All so far, and checked.
 * @param {string} player
 * @param {DiceGuard} guard
 */
function checkCustody(entries, player, { ownSeats, chain }) {
  if (entries.at(-1)?.event.type === "match_ended") return;
  const denied = entries.some(
    ({ event: { type, seat, data } }) =>
      type === "seat_taken" && data.player === player && !ownSeats.includes(Number(seat)),
  );
  if (denied && askedToHold().includes(chain.match)) {
    throw new Problem({ code: "custody_denied", status: 0, detail: t("custody_denied") });
  }
}

/** @param {LiveMatch} live @param {DiceGuard} guard */
function doChores(live, guard) {
  let doneAt = 0;
  let busy = false;
  const look = async () => {
    const { version, legal } = live.view.value;
    if (busy || version === doneAt || !live.caughtUp || !guard.ownSeats.length) return;
    const chore = legal.decisions.find(
      ({ type }) => type === "reveal" || (type === "sign" && guard.termsAgreed),
    );
    if (!chore || live.failure.value || live.signal.aborted) return;
    doneAt = version;
    busy = true;
    await live.send(chore).catch((error) => {
      // It is no fault if the match has moved on, as when another tab did the chore first.
      const overtaken = live.view.value.version !== version || isProblem(error, "tab_behind");
      if (!overtaken) live.failure.set(error);
    });
    busy = false;
    look();
  };
  live.view.follow(look, live.signal);
}
