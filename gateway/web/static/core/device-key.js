/** This browser's Ed25519 key for a player. Its private half can sign, and cannot be read out. */

import { canonical, randomBytes, toHex, utf8 } from "./bytes.js";

/**
 * @typedef {object} DeviceKey
 * @property {string} publicKey In hex.
 * @property {CryptoKey} privateKey
 * @property {import("./bytes.js").Bytes} secret 32 random bytes, to derive dice links from.
 */

/**
 * Null where there is no WebCrypto, as over plain HTTP off loopback, or nowhere to keep a key.
 * @returns {Promise<DeviceKey | null>}
 */
export async function newKey() {
  try {
    await inStore("readonly", (store) => store.count());
    const pair = /** @type {CryptoKeyPair} */ (
      await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"])
    );
    const publicKey = toHex(await crypto.subtle.exportKey("raw", pair.publicKey));
    return { publicKey, privateKey: pair.privateKey, secret: randomBytes(32) };
  } catch {
    return null;
  }
}

/**
 * @param {DeviceKey} key
 * @param {"command" | "challenge"} purpose
 * @param {import("./types.js").Json} content
 */
export async function sign(key, purpose, content) {
  const message = utf8(`scoresheet/${purpose}/1${canonical(content)}`);
  return toHex(await crypto.subtle.sign("Ed25519", key.privateKey, message));
}

/** @param {string} player @returns {Promise<DeviceKey | null>} */
export async function keyOf(player) {
  return (await inStore("readonly", (store) => store.get(player)).catch(() => null)) ?? null;
}

/** @param {string} player @param {DeviceKey} key */
export const saveKey = (player, key) => inStore("readwrite", (store) => store.put(key, player));

/** @param {string} player */
export const forgetKey = (player) => inStore("readwrite", (store) => store.delete(player));

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function inStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("scoresheet", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("keys");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("keys", mode);
      const request = ask(transaction.objectStore("keys"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
