/** Romaji, read as a Japanese input method reads it. Hepburn and Kunrei spellings both do. */

const VOWELS = "aiueo";

/** What a consonant gives before each vowel. A dash is nothing. */
const SYLLABLES = {
  "": "あ い う え お",
  k: "か き く け こ",
  c: "か し く せ こ",
  g: "が ぎ ぐ げ ご",
  s: "さ し す せ そ",
  z: "ざ じ ず ぜ ぞ",
  t: "た ち つ て と",
  d: "だ ぢ づ で ど",
  n: "な に ぬ ね の",
  h: "は ひ ふ へ ほ",
  b: "ば び ぶ べ ぼ",
  p: "ぱ ぴ ぷ ぺ ぽ",
  m: "ま み む め も",
  y: "や い ゆ いぇ よ",
  r: "ら り る れ ろ",
  w: "わ うぃ う うぇ を",
  sh: "しゃ し しゅ しぇ しょ",
  ch: "ちゃ ち ちゅ ちぇ ちょ",
  j: "じゃ じ じゅ じぇ じょ",
  f: "ふぁ ふぃ ふ ふぇ ふぉ",
  v: "ゔぁ ゔぃ ゔ ゔぇ ゔぉ",
  q: "くぁ くぃ く くぇ くぉ",
  ts: "つぁ つぃ つ つぇ つぉ",
  th: "てゃ てぃ てゅ てぇ てょ",
  dh: "でゃ でぃ でゅ でぇ でょ",
  tw: "とぁ とぃ とぅ とぇ とぉ",
  dw: "どぁ どぃ どぅ どぇ どぉ",
  wh: "うぁ うぃ う うぇ うぉ",
  wy: "- ゐ - ゑ -",
};

/** These follow `x` or `l`. */
const SMALL = {
  "": "ぁ ぃ ぅ ぇ ぉ",
  y: "ゃ ぃ ゅ ぇ ょ",
  t: "- - っ - -",
  ts: "- - っ - -",
  k: "ゕ - - ゖ -",
  w: "ゎ - - - -",
};

/** The kana that each consonant puts before a small ゃ, as in `kya`. */
const GLIDES = "kき gぎ sし zじ jじ tち cち dぢ nに hひ bび pぴ mみ rり fふ vゔ";

/** @param {string} consonant @param {string} row @param {string} [first] @returns {[string, string][]} */
const spellings = (consonant, row, first = "") =>
  row
    .split(" ")
    .flatMap((kana, i) => (kana === "-" ? [] : [[consonant + VOWELS[i], first + kana]]));

const KANA = new Map([
  ...Object.entries(SYLLABLES).flatMap(([consonant, row]) => spellings(consonant, row)),
  ...Object.entries(SMALL).flatMap(([consonant, row]) =>
    [..."xl"].flatMap((small) => spellings(small + consonant, row)),
  ),
  ...GLIDES.split(" ").flatMap(([consonant, first]) => spellings(`${consonant}y`, SMALL.y, first)),
  ["nn", "ん"],
  ["n'", "ん"],
  ["xn", "ん"],
  ["-", "ー"],
]);

/** @param {string} letters */
const couldGoOn = (letters) => [...KANA.keys()].some((spelling) => spelling.startsWith(letters));

/**
 * @param {string} waiting The letters that have made no kana yet.
 * @param {string} letter
 * @returns {[kana: string, waiting: string]}
 */
export function afterLetter(waiting, letter) {
  const letters = waiting + letter;
  const kana = KANA.get(letters);
  if (kana) return [kana, ""];
  if (couldGoOn(letters)) return ["", letters];
  if (!waiting) return ["", ""];
  const doubled = waiting === letter || letters === "tc";
  const nasal = waiting === "n" || /^m[bp]$/.test(letters);
  // Letters that can lead nowhere are dropped, and the new one begins afresh.
  const [next, left] = afterLetter("", letter);
  return [(nasal ? "ん" : doubled ? "っ" : "") + next, left];
}

/** What waiting letters come to if no more follow. @param {string} waiting */
export const atTheEnd = (waiting) => (waiting === "n" ? "ん" : "");
