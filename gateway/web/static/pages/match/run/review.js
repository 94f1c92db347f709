/** Stepping back through a run that is over. Until then the arrow keys are the board's. */

import { moveList } from "../../../match/move-list.js";
import { lookingBack, pastOf, startOf } from "../../../match/past.js";
import { plainPlies } from "../../../match/plies.js";

/** @import { BoardModule } from "../../../boards/board.js" */
/** @import { Match } from "../../../core/types.js" */

/**
 * @param {import("../../../match/live-match.js").LiveMatch} live
 * @param {BoardModule} module
 * @param {(past: Match | null) => void} show Null is the end.
 */
export function review(live, module, show) {
  const { id, signal, token } = live;
  const last = live.view.value;
  const list = () => (module.plies ?? plainPlies)(live.entries, last);
  let plies = list();
  const mark = () => moves.show(plies, last.seats.length, look.at, startOf(live.entries));
  const look = lookingBack(pastOf(id, { signal, token }), {
    asked: mark,
    arrived: () => show(look.past),
  });
  const moves = moveList(look.go, signal);
  mark();

  // Others' moves were sealed as they came, and are open now. Failing this, they only stay so.
  if (last.you.length < last.seats.length) {
    const relist = () => {
      plies = list();
      mark();
    };
    live.unseal().then(relist, () => {});
  }
  return { element: moves.element, go: look.go };
}
