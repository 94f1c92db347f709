/** Checks Ed25519 signatures: the server's over events and notes, a player's over commands. */

import { get } from "../core/api.js";
import { canonical, utf8 } from "../core/bytes.js";
import { joined, raw } from "./hashing.js";

/** @import { Bytes } from "../core/bytes.js" */
/** @import { Json } from "../core/types.js" */

/** What the server says its keys are. @returns {Promise<string[]>} */
export const serverKeys = async () =>
  (await get("/v1/keys")).items.map((/** @type {Json} */ key) => key.public_key);

/** False over plain HTTP off loopback, and in a browser that lacks Ed25519. */
export async function canVerify() {
  try {
    return Boolean(await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]));
  } catch {
    return false;
  }
}

/** @param {string} publicKey @param {Bytes} message @param {string} sig */
export async function isSigned(publicKey, message, sig) {
  try {
    const key = await crypto.subtle.importKey("raw", raw(publicKey), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", key, raw(sig), message);
  } catch {
    return false;
  }
}

/** @param {string} publicKey @param {string} hash @param {string} sig */
export const eventIsSigned = (publicKey, hash, sig) =>
  isSigned(publicKey, joined(utf8("scoresheet/event/1"), raw(hash)), sig);

/** @param {string} publicKey @param {{match: string, head: string, command: Json}} signed @param {string} sig */
export const commandIsSigned = (publicKey, signed, sig) =>
  isSigned(publicKey, utf8(`scoresheet/command/1${canonical(signed)}`), sig);
