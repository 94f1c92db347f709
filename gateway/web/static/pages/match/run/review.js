/** Stepping back through a run that is over. Until then the arrow keys are the board's. */

import { get } from "../../../core/api.js";
import { moveList } from "../../../match/move-list.js";
import { pastOf, startOf } from "../../../match/past.js";
import { plainPlies } from "../../../match/plies.js";
import { complain } from "../../../ui/toast.js";

/** @import { BoardModule } from "../../../boards/board.js" */
/** @import { Entry, Match } from "../../../core/types.js" */

/**
 * @param {import("../../../match/live-match.js").LiveMatch} live
 * @param {BoardModule} module
 * @param {(past: Match | null) => void} show Null is the end.
 */
export function review(live, module, show) {
  const options = { signal: live.signal, token: live.token };
  const read = pastOf(live.id, options);
  const last = live.view.value;
  const listed = (/** @type {Entry[]} */ entries) => (module.plies ?? plainPlies)(entries, last);
  let plies = listed(live.entries);
  const mark = (/** @type {number | null} */ at) =>
    moves.show(plies, last.seats.length, at, startOf(live.entries));
  /** @type {number | null} */
  let wanted = null;

  /** @param {number | null} version */
  async function go(version) {
    wanted = version;
    mark(version);
    const past = version === null ? null : await read(version).catch(complain);
    if (version === wanted && (version === null || past)) show(past ?? null);
  }

  const moves = moveList(go, live.signal);
  mark(null);
  // Others' moves were sealed as they came, and are open now. Failing this, they only stay so.
  if (last.you.length < last.seats.length) {
    const reread = (/** @type {{entries: Entry[]}} */ { entries }) => {
      plies = listed(entries);
      mark(wanted);
    };
    get(`/v1/matches/${live.id}/record`, {}, options).then(reread, () => {});
  }
  return { element: moves.element, go };
}
