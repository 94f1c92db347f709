/** A record's place in the log: a C2SP checkpoint, and an audit path as in RFC 6962. */

import { toHex, utf8 } from "../core/bytes.js";
import { BrokenRecord } from "./chain.js";
import { raw, sha256 } from "./hashing.js";
import { isSigned } from "./signatures.js";

/** @import { Bytes } from "../core/bytes.js" */
/** @import { Json } from "../core/types.js" */
/** @import { Chain } from "./chain.js" */

const NOTE = /^((.+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*)\n((?:— \S+ \S+\n)+)$/;
const ED25519 = 1;
const KEY_ID_BYTES = 4;

/**
 * `signed` is false if the checkpoint is by none of the chain's keys, as after a rotation.
 * @param {Chain} chain The whole record.
 * @param {Json} proof
 */
export async function checkProof(chain, proof) {
  try {
    const [, text, origin, size, root, signatures] = NOTE.exec(proof.checkpoint) ?? [];
    const path = proof.hashes.map(raw);
    const top = await rootFrom(raw(chain.head), proof.index, Number(size), path);
    const included = top && toHex(top) === toHex(fromBase64(root));
    const signed = await isByOurs(chain, origin, text, signatures);
    if (!included) throw new BrokenRecord(chain.version, "wrong_proof");
    return { index: Number(proof.index), size: Number(size), signed };
  } catch (error) {
    throw error instanceof BrokenRecord
      ? error
      : new BrokenRecord(chain.version, "shapeless_proof");
  }
}

/**
 * Null if the path has the wrong length for that leaf.
 * @param {Bytes} leaf
 * @param {number} index
 * @param {number} size
 * @param {Bytes[]} path From the leaf's sibling upwards.
 * @returns {Promise<Bytes | null>}
 */
async function rootFrom(leaf, index, size, path) {
  if (!(Number.isInteger(index) && index >= 0 && index < size)) return null;
  if (size === 1) return path.length ? null : sha256([0], leaf);
  const sibling = path.at(-1);
  if (sibling?.length !== 32) return null;
  const half = 2 ** ((size - 1).toString(2).length - 1);
  const onLeft = index < half;
  const [within, width] = onLeft ? [index, half] : [index - half, size - half];
  const below = await rootFrom(leaf, within, width, path.slice(0, -1));
  return below && (onLeft ? sha256([1], below, sibling) : sha256([1], sibling, below));
}

/**
 * Signatures by others, such as witnesses, are passed over.
 * @param {Chain} chain @param {string} origin @param {string} text @param {string} signatures
 */
async function isByOurs(chain, origin, text, signatures) {
  let found = false;
  for (const line of signatures.trim().split("\n")) {
    const [, name, encoded] = line.split(" ");
    const hex = toHex(fromBase64(encoded));
    for (const key of name === origin ? chain.keys : []) {
      const named = await sha256(utf8(`${origin}\n`), [ED25519], raw(key));
      const id = toHex(named.slice(0, KEY_ID_BYTES));
      if (!hex.startsWith(id)) continue;
      found = await isSigned(key, utf8(text), hex.slice(id.length));
      if (!found) throw new BrokenRecord(chain.version, "false_checkpoint");
    }
  }
  return found;
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
