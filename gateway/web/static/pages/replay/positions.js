/** The positions of a record that this server cannot be asked about, by way of its referee. */

import { NOTHING_LEGAL, referee } from "../../boards/mount.js";
import { boardModule } from "../../boards/registry.js";

/** @import { Entry, Game, Json, Match } from "../../core/types.js" */

/**
 * What a board may export, if the referee cannot be told its game as a list of moves.
 * @typedef {{stateAfter?: (start: Json, settings: Json, events: Json[]) => Json}} Telling
 */

/**
 * Null where the moves alone do not give the record's positions.
 * @param {Game} game
 * @param {Entry[]} entries
 * @returns {Promise<import("./viewer.js").Source | null>}
 */
export async function positionsIn(game, entries) {
  const events = entries.map(({ event }) => event);
  const terms = events.findLast(({ type }) => ["match_created", "terms_changed"].includes(type));
  const { settings } = terms?.data ?? {};
  const told = /** @type {Telling | null} */ (await boardModule(game))?.stateAfter;
  if (!told && !movesSuffice(events)) return null;
  const start = told && (await referee(game)).state;

  /** @param {Json[]} sofar */
  async function stateAfter(sofar) {
    if (told) return told(start, settings, sofar);
    const moves = sofar.filter(({ type }) => type === "move_played").map(({ data }) => data.move);
    return (await referee(game, { settings, moves, seats: events[0].data.seats.length })).state;
  }

  /** @param {number} version */
  async function read(version) {
    const sofar = events.slice(0, version);
    const now = sofar[version - 1];
    const outcome = now.type === "match_ended" ? now.data : null;
    const seats = events[0].data.seats.map((/** @type {Json} */ _, /** @type {number} */ seat) => {
      const taken = events.findLast((event) => event.type === "seat_taken" && event.seat === seat);
      return {
        kind: "player",
        player: taken && { id: taken.data.player, name: `#${taken.data.player.slice(-4)}` },
      };
    });
    const status = outcome ? "finished" : "playing";
    const turn = now.next?.turn ?? [];
    const state = await stateAfter(sofar);
    const view = {
      version,
      settings,
      seats,
      status,
      turn,
      outcome,
      state,
      origin: events[0].data.origin,
    };
    return /** @type {Match} */ (
      /** @type {unknown} */ ({ ...view, you: [], clock: null, legal: NOTHING_LEGAL })
    );
  }
  return { last: await read(events.length), read };
}

/** Events that leave the board as it is, or that the referee brings about by itself. */
const HARMLESS =
  /^(match_|terms_|seat_|draw_|clock|time_given|move_played|turn_passed|resigned|forfeited)/;

/** @param {Json[]} events */
const movesSuffice = (events) =>
  !events[0].given?.inheritance && events.every(({ type }) => HARMLESS.test(type));
