/** Turns what was chosen in the dialog into a match. */

import { create, Problem } from "../core/api.js";
import { defaultSettings, isPuzzle } from "../core/catalogue.js";
import { custodyFor, noteAsked } from "../match/custody.js";
import { keepLinks } from "../match/links.js";
import { controlOf } from "./clock-control.js";
import { sittersOf } from "./seating.js";

/** @import { Game, Json, Match } from "../core/types.js" */

/** @typedef {"alone" | "anyone" | "friend" | "bot" | "device" | "mixed"} Against */

/**
 * @typedef {object} Terms
 * @property {Json} settings
 * @property {import("./clock-control.js").ClockChoice} clock
 * @property {number} seats
 * @property {number} matches More than one is a series.
 * @property {"first" | "lot" | "last"} order
 * @property {boolean} rated
 * @property {boolean} resigning
 * @property {string} bot
 * @property {import("./seating.js").Sitter[]} sitters Who takes each seat, if chosen one by one.
 * @property {boolean} shuffled Whether those seats are then drawn by lot.
 */

/** By slug or family, where a game is usually played by more than its fewest. @type {Record<string, number>} */
const USUAL_SEATS = { Cards: 4, Tricks: 4, "Colour cards": 4, Dominoes: 4, "world-conquest": 3 };

/** @param {Game} game @returns {Against[]} */
export function opponentsIn({ seats, bots }) {
  const company = seats.max > 1;
  /** @type {(Against | false)[]} */
  const all = [
    seats.min === 1 && "alone",
    company && "anyone",
    company && "friend",
    bots.length > 0 && "bot",
    seats.min > 1 && "device",
    seats.max > 2 && "mixed",
  ];
  return all.filter((against) => against !== false);
}

/** @param {Game} game @returns {Terms} */
export const usualTerms = (game) => ({
  settings: defaultSettings(game),
  clock: game.default_clock,
  seats: usualSeats(game),
  matches: 1,
  order: "lot",
  rated: true,
  resigning: true,
  bot: game.bots[0],
  sitters: [],
  shuffled: false,
});

/** @param {Game} game */
function usualSeats({ slug, family, seats: { counts } }) {
  const usual = USUAL_SEATS[slug] ?? USUAL_SEATS[family];
  return counts.includes(usual) ? usual : (counts.find((count) => count > 1) ?? 1);
}

/** @param {Game} game @param {Against} against @param {Terms} terms */
export const mayBeSeries = (game, against, { seats }) =>
  against === "friend" && seats === 2 && !isPuzzle(game);

/** The settings that differ from others. @param {Json} settings @param {Json} from @returns {Json} */
export function changedFrom(settings, from) {
  const differs = (/** @type {string} */ name) =>
    JSON.stringify(settings[name]) !== JSON.stringify(from[name]);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => differs(name)));
}

/**
 * @param {Game} game
 * @param {Against} against
 * @param {Terms} terms
 * @param {string} [friend] A member's id. Left out, a friend's seat gets a link.
 * @returns {Promise<Match>}
 */
export async function start(game, against, terms, friend) {
  const body = {
    game: game.slug,
    settings: changedFrom(terms.settings, defaultSettings(game)),
    clock: terms.clock,
    // To ask for a rating that cannot be had would only earn a notice.
    rated: terms.rated ? undefined : false,
    resigning: terms.resigning,
    custody: await custodyFor(game, controlOf(game, terms.clock)),
  };
  /** @param {Match[]} matches */
  const first = (...matches) => {
    for (const { id } of matches) noteAsked(id, body.custody);
    return matches[0];
  };
  if (against === "anyone" && terms.seats === Math.max(2, game.seats.min))
    return first(await create("/v1/seeks", body));
  if (mayBeSeries(game, against, terms) && terms.matches > 1) {
    if (!friend) throw new Problem({ status: 422, code: "series_needs_a_name" });
    const series = await create("/v1/series", { ...body, opponent: friend, count: terms.matches });
    return first(...series.matches);
  }

  // A friend on the mesh hears only of an offer whose terms their client can keep.
  const path = friend ? "/v1/matches?fit=mesh" : "/v1/matches";
  const match = await create(path, { ...body, ...seating(game, against, terms, friend) });
  keepLinks(match);
  return first(match);
}

/** @param {Game} game @param {Against} against @param {Terms} terms @param {string} [friend] */
function seating(game, against, terms, friend) {
  if (against === "mixed") {
    const seats = sittersOf(game, terms).map((who) => (who === "bot" ? { bot: terms.bot } : who));
    return { seats, shuffle: terms.shuffled };
  }
  const other = {
    alone: "me",
    device: "me",
    anyone: "open",
    friend: "link",
    bot: { bot: terms.bot },
  };
  /** @type {(string | Json)[]} */
  const others = Array(against === "alone" ? 0 : terms.seats - 1).fill(other[against]);
  if (against === "friend" && friend) others[0] = { player: friend };
  // Neither racer goes first.
  const order = isPuzzle(game) ? "first" : against === "anyone" ? "lot" : terms.order;
  const seats = order === "last" ? [...others, "me"] : ["me", ...others];
  return { seats, shuffle: order === "lot" && other[against] !== "me" };
}
