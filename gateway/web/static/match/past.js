import { get } from "../core/api.js";
import { complain } from "../ui/toast.js";

/** @import { Entry, Match } from "../core/types.js" */

/**
 * Reads a match as it was. Whoever holds a key down asks faster than the server answers, so only
 * one request is out at a time, and those that were overtaken are never made.
 * @param {string} id
 * @param {import("../core/api.js").Options} options
 * @returns {(version: number) => Promise<Match | null>} Null if a later call has overtaken it.
 */
export function pastOf(id, options) {
  /** @type {Map<number, Match>} */
  const seen = new Map();
  /** @type {Promise<unknown>} */
  let reading = Promise.resolve();
  let latest = 0;
  return async (version) => {
    const own = ++latest;
    if (!seen.has(version)) {
      const read = reading.then(async () => {
        if (own !== latest || seen.has(version)) return;
        seen.set(version, await get(`/v1/matches/${id}`, { at: version }, options));
      });
      reading = read.catch(() => {});
      await read;
    }
    return own === latest ? (seen.get(version) ?? null) : null;
  };
}

/**
 * Steps back through a match. The move list follows at once, and the board when it has been read.
 * @param {(version: number) => Promise<Match | null>} read
 * @param {object} on
 * @param {() => void} on.asked
 * @param {() => void} on.arrived
 */
export function lookingBack(read, { asked, arrived }) {
  const look = {
    /** The version that is asked for, or null for the present. @type {number | null} */
    at: null,
    /** What has been read, or null for the present. @type {Match | null} */
    past: null,
    /** @param {number | null} version */
    async go(version) {
      look.at = version;
      asked();
      const past = version === null ? null : await read(version).catch(complain);
      if (version !== look.at || (version !== null && !past)) return;
      look.past = past ?? null;
      arrived();
    },
  };
  return look;
}

/** The version that an address asks for, if it is an earlier one. @param {number | undefined} asked @param {Match} match */
export const earlierIn = (asked, { version }) =>
  asked && Number.isInteger(asked) && asked > 0 && asked < version ? asked : null;

/** The version at which play began, with any lot or deal made. @param {Entry[]} entries */
export function startOf(entries) {
  const begun = entries.findLastIndex(({ event }) =>
    ["match_created", "match_started", "terms_changed"].includes(event.type),
  );
  return entries.slice(begun).find(({ sig }) => sig)?.event.version ?? 1;
}
