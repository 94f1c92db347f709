/** Turns keys into the letters of a word list, one at a time. */

import { changed, inHiragana } from "./kana.js";
import { afterLetter, atTheEnd } from "./romaji.js";

/** @type {Record<string, string>} */
const UMLAUTS = { a: "ä", o: "ö", u: "ü", ä: "a", ö: "o", ü: "u" };

/** `waiting` is romaji that is no kana yet. @typedef {{letters: string, waiting: string}} Draft */

/** @type {Draft} */
export const NO_DRAFT = { letters: "", waiting: "" };

/**
 * @param {string} list
 * @param {Draft} draft
 * @param {string} key One character.
 * @returns {Draft | null} Null if the key means nothing in that list.
 */
export function spelt(list, draft, key) {
  const [before, last] = [draft.letters.slice(0, -1), draft.letters.slice(-1)];
  const letter = inHiragana(key.normalize("NFKC").toLowerCase());
  const ending = (/** @type {string} */ letters) => ({ letters, waiting: "" });
  if (list === "ja") {
    if (key === "゛" || key === "゜" || key === "小") return ending(before + changed(last, key));
    if (/^[ぁ-ゖー]$/.test(letter)) return ending(finished(draft) + letter);
    if (!/^[a-z'-]$/.test(letter)) return null;
    const [kana, waiting] = afterLetter(draft.waiting, letter);
    return { letters: draft.letters + kana, waiting };
  }
  if (list === "de" && key === '"') return ending(before + (UMLAUTS[last] ?? last));
  if (list === "de" && /^[äöüß]$/.test(letter)) return ending(draft.letters + letter);
  const plain = letter
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace("œ", "oe")
    .replace("æ", "ae");
  return /^[a-z]+$/.test(plain) ? ending(draft.letters + plain) : null;
}

/** @param {Draft} draft @returns {Draft} */
export const rubbedOut = ({ letters, waiting }) =>
  waiting ? { letters, waiting: waiting.slice(0, -1) } : { letters: letters.slice(0, -1), waiting };

/** @param {Draft} draft */
export const finished = ({ letters, waiting }) => letters + atTheEnd(waiting);

/** As a tile shows it. In capitals, ß would be two letters. @param {string} letter */
export const capital = (letter) => (letter === "ß" ? letter : letter.toUpperCase());
