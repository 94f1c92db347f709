/** The two kinds of hash in a record: of a JSON value, and of tagged parts. */

import { canonical, fromHex, toHex, utf8 } from "../core/bytes.js";

/** @import { Bytes } from "../core/bytes.js" */

export const NO_HASH = "0".repeat(64);

/** Throws at anything but hex, which `fromHex` would read as something. @param {string} hex */
export function raw(hex) {
  if (typeof hex !== "string" || !/^(?:[0-9a-f]{2})*$/.test(hex)) throw new TypeError("Not hex.");
  return fromHex(hex);
}

/** @param {...ArrayLike<number>} parts @returns {Bytes} */
export function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** @param {...ArrayLike<number>} parts @returns {Promise<Bytes>} */
export const sha256 = async (...parts) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", joined(...parts)));

/** @param {unknown} value */
export const hashJson = async (value) => toHex(await sha256(utf8(canonical(value))));

/** Each part goes behind its length. @param {string} tag @param {...(Bytes | string | number)} parts */
export function taggedHash(tag, ...parts) {
  const framed = [tag, ...parts].flatMap((part) => {
    const bytes =
      typeof part === "string" ? utf8(part) : typeof part === "number" ? fourBytes(part) : part;
    return [fourBytes(bytes.length), bytes];
  });
  return sha256(...framed);
}

/** @param {Bytes} secret @param {Bytes} message @returns {Promise<Bytes>} */
export async function hmac(secret, message) {
  const kind = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", secret, kind, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
}

/** Whether a value has just one spelling: ASCII keys, and exact integers. @param {unknown} value @returns {boolean} */
export function isRecordable(value) {
  if (typeof value === "number") return Number.isSafeInteger(value);
  if (value === null || typeof value !== "object") return true;
  return Object.entries(value).every(
    ([key, item]) => !/\P{ASCII}/u.test(key) && isRecordable(item),
  );
}

/** @param {number} number */
const fourBytes = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);
