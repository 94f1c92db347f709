/** A match as a line of a list. */

import { gameName, isPuzzle } from "../core/catalogue.js";
import { h, useStyles } from "../core/dom.js";
import { relative } from "../core/format.js";
import { t } from "../phrases/terms.js";
import { clockInWords, settingsInWords } from "../setup/schema.js";
import { playerName } from "../ui/names.js";
import { outcomeInWords } from "./outcome.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Game, ListedMatch } from "../core/types.js" */

await useStyles("./rows.css", import.meta.url);

/** @param {Game} game @param {Pick<ListedMatch, "settings" | "clock" | "rated">} match */
export const termsInWords = (game, { settings, clock, rated }) => [
  ...settingsInWords(game, settings),
  ...(isPuzzle(game) ? [] : [clockInWords(clock)]),
  ...(rated ? [t("rated")] : []),
];

/**
 * @param {ListedMatch} match
 * @param {Game} game
 * @param {{title?: Child, end?: Child, href?: string}} [how] Left out, they are its players, how it
 *   stands and its own page.
 */
export function matchRow(match, game, how = {}) {
  const { title = playersOf(match), end = standing(match), href = `/matches/${match.id}` } = how;
  const terms = [gameName(game), ...termsInWords(game, match)].join(" · ");
  const props = { class: "plain grow", href, "data-key": match.id };
  return h(
    "li",
    { class: "match-row" },
    h("a", props, h("b", {}, title), h("small", {}, terms)),
    end,
  );
}

/** @param {ListedMatch} match @param {string} [except] A player's id. @returns {Child} */
export function playersOf({ seats }, except) {
  const players = seats.map((seat) => seat.player ?? seat.offered_to);
  const once = players.filter(
    (who, seat) =>
      !who || (who.id !== except && players.findIndex((p) => p?.id === who.id) === seat),
  );
  return once.map((who, place) => [place > 0 && " – ", who ? playerName(who) : t("open_seat")]);
}

/** @param {ListedMatch} match */
function standing(match) {
  const { outcome, ended_at, created_at, status } = match;
  const now = t(status === "waiting" ? "waiting" : "playing");
  return h(
    "span",
    { class: "verdict" },
    h("bdi", {}, outcome ? outcomeInWords(match, outcome).headline : now),
    h("small", {}, relative(ended_at ?? created_at)),
  );
}
