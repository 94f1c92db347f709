/** The forms of a kana, and the table that they are laid out in. */

/** A column for each consonant. A space is a gap. */
export const KANA_ROWS = [
  "あかさたなはまやらわ",
  "いきしちにひみ りを",
  "うくすつぬふむゆるん",
  "えけせてねへめ れー",
  "おこそとのほもよろ ",
];

const SMALL = "ぁぃぅぇぉっゃゅょゎゕゖ";
const LARGE = "あいうえおつやゆよわかけ";
const VOICING = { ゛: "\u3099", ゜: "\u309a" };

/** With no voicing and at full size: ぱ gives は, and っ gives つ. @param {string} kana */
export function baseOf(kana) {
  if (!/[ぁ-ゖ]/.test(kana)) return kana;
  return LARGE[SMALL.indexOf(kana)] ?? kana.normalize("NFD")[0];
}

/** @typedef {"゛" | "゜" | "小"} Change */

/** Gives a kana that form, or takes it away again. @param {string} kana @param {Change} change */
export function changed(kana, change) {
  const base = baseOf(kana);
  const form =
    change === "小" ? SMALL[LARGE.indexOf(base)] : (base + VOICING[change]).normalize("NFC");
  if (form?.length !== 1) return kana;
  return form === kana ? base : form;
}

/** @param {string} text */
export const inHiragana = (text) =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
