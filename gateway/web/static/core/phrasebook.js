import { language } from "./appearance.js";

/** Text with `{gaps}`. A pair is for a `count` of one, and of any other. @typedef {string | string[]} Phrase */
/** @typedef {Record<string, string | number>} Gaps */

/**
 * Makes one area's `t`. The types hold both languages to the same keys.
 * @template {Record<string, Phrase>} English
 * @param {English} en
 * @param {Record<keyof English, Phrase>} ja
 */
export function phrasebook(en, ja) {
  /** @type {Record<string, Phrase>} */
  const own = { en, ja }[language];

  /** @param {keyof English & string} key @param {Gaps} [gaps] */
  const t = (key, gaps = {}) => {
    const phrase = own[key];
    const text = Array.isArray(phrase) ? phrase[gaps.count === 1 ? 0 : 1] : phrase;
    return text.replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));
  };

  /** For a key made from the server's data, which may be newer. @param {string} key @param {Gaps} [gaps] */
  const maybe = (key, gaps) => (Object.hasOwn(own, key) ? t(key, gaps) : undefined);

  return Object.assign(t, { maybe, languages: { en, ja } });
}

/** A last resort for a name with no phrase: `take_back` becomes "Take back". @param {string} name */
export function spelledOut(name) {
  return name.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
}
