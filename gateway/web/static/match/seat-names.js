/** What a seat is called. One player, or one bot, may hold several. */

import { t } from "../phrases/outcomes.js";
import { nameOf } from "../ui/names.js";

/** @import { Match } from "../core/types.js" */

/** @param {Pick<Match, "seats">} match @param {number} seat */
export function sharesPlayer({ seats }, seat) {
  const id = seats[seat].player?.id;
  return id !== undefined && seats.filter(({ player }) => player?.id === id).length > 1;
}

/**
 * @param {Pick<Match, "seats">} match
 * @param {number} seat
 * @param {(seat: number) => string | undefined} [sideName] Tells one player's seats apart, if the
 *   game has names for them.
 */
export function seatName(match, seat, sideName) {
  const { player } = match.seats[seat];
  if (player && !sharesPlayer(match, seat)) return nameOf(player);
  const number = seat + 1;
  return sideName?.(seat) ?? t(player?.bot ? "bot_seat" : "seat", { number });
}

/** What a board calls the seats of a match. @param {import("../boards/board.js").BoardModule} module @param {Match} match */
export const sideNames = (module, match) => (/** @type {number} */ seat) =>
  module.side?.(match, seat).name;
