/** Dice that nobody can foresee or choose: each roll mixes one promised link from either seat. */

import { toHex } from "../core/bytes.js";
import { hmac, taggedHash } from "./hashing.js";

/** @import { Bytes } from "../core/bytes.js" */

/** The largest multiple of six that a byte can reach. */
const FAIR_BYTES = 252;

/** @param {string} match @param {number} seat @param {number} roll @param {Bytes} link */
export const promise = async (match, seat, roll, link) =>
  toHex(await taggedHash("scoresheet/link/1", match, seat, roll, link));

/** It is derived, so a reload loses nothing. @param {Bytes} secret @param {string} match @param {number} seat @param {number} roll */
export const ownLink = async (secret, match, seat, roll) =>
  hmac(secret, await taggedHash("scoresheet/own-link/1", match, seat, roll));

/** The link of a seat that leaves them with the server. @param {Bytes} seed @param {number} seat @param {number} roll */
export const custodyLink = (seed, seat, roll) =>
  taggedHash("scoresheet/custody/1", seed, seat, roll);

/**
 * An opening passes over equal pairs, and counts them.
 * @param {string} match
 * @param {number} roll
 * @param {Bytes[]} links By seat.
 * @param {boolean} opening
 */
export async function throwDice(match, roll, [zero, one], opening) {
  /** @type {number[]} */
  const faces = [];
  let ties = 0;
  for (let block = 0; ; block += 1) {
    const bytes = await taggedHash("scoresheet/dice/1", match, roll, zero, one, block);
    faces.push(...bytes.filter((byte) => byte < FAIR_BYTES).map((byte) => (byte % 6) + 1));
    while (faces.length >= 2) {
      const dice = faces.splice(0, 2);
      if (!opening || dice[0] !== dice[1]) return { dice, ties };
      ties += 1;
    }
  }
}
