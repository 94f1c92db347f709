import { listed } from "../core/format.js";
import { spelledOut } from "../core/phrasebook.js";
import { t } from "../phrases/outcomes.js";
import { seatName } from "./seat-names.js";

/** @import { Match, Outcome } from "../core/types.js" */

/** @param {string} reason */
export const reasonInWords = (reason) => t.maybe(`by_${reason}`) ?? spelledOut(reason);

/**
 * How a match ended, as a headline and its reason.
 * @param {Pick<Match, "status" | "seats">} match
 * @param {Outcome} outcome
 * @param {(seat: number) => string | undefined} [sideName] Used where one player holds several seats.
 */
export function outcomeInWords({ status, seats }, { winners, reason }, sideName) {
  const why = reasonInWords(reason);
  if (status === "aborted" || status === "expired") return { headline: t(status), why };
  if (seats.length === 1) {
    return winners.length ? { headline: t("solved"), why: "" } : { headline: t("unsolved"), why };
  }
  if (!winners.length) return { headline: t("draw"), why };
  // Partners may go by one name.
  const names = [...new Set(winners.map((seat) => seatName({ seats }, seat, sideName)))];
  return { headline: t("won", { names: listed(names), count: names.length }), why };
}
