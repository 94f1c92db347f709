import { boardModule } from "../boards/registry.js";
import { post } from "../core/api.js";
import { me } from "../core/session.js";
import { keep, recall } from "../core/storage.js";

/** @import { Game, Json } from "../core/types.js" */

/**
 * Who is to hold the dice links of a seat taken from this browser.
 * @param {Game} game
 * @param {Json | null} clock
 * @param {boolean} [hasKey]
 * @returns {Promise<"player" | "server">}
 */
export async function custodyFor(game, clock, hasKey = Boolean(me.value?.key)) {
  return hasKey && (await boardModule(game))?.wantsCustody?.(clock) ? "player" : "server";
}

const REMEMBERED = 200;

/** The matches in which this browser has asked to hold its links. @returns {string[]} */
export const askedToHold = () => recall("custody") ?? [];

/** The server's word on what was asked for would prove nothing. @param {string} match @param {"player" | "server"} custody */
export function noteAsked(match, custody) {
  const others = askedToHold().filter((id) => id !== match);
  keep("custody", (custody === "player" ? [match, ...others] : others).slice(0, REMEMBERED));
}

/**
 * Takes a seat, unless the terms have changed since the version that was shown.
 * @param {Game} game
 * @param {{id: string, version: number}} match
 * @param {Json | null} clock
 * @param {string} [link]
 */
export async function join(game, { id, version }, clock, link) {
  const custody = await custodyFor(game, clock);
  noteAsked(id, custody);
  await post(`/v1/matches/${id}/commands`, { type: "join", expect: version, custody, link });
}
