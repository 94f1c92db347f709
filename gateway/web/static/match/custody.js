import { boardModule } from "../boards/registry.js";
import { post } from "../core/api.js";
import { me } from "../core/session.js";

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

/**
 * Takes a seat, unless the terms have changed since the version that was shown.
 * @param {Game} game
 * @param {{id: string, version: number}} match
 * @param {Json | null} clock
 * @param {string} [link]
 */
export async function join(game, { id, version }, clock, link) {
  const custody = await custodyFor(game, clock);
  await post(`/v1/matches/${id}/commands`, { type: "join", expect: version, custody, link });
}
