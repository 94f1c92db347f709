/** Reads a game's schema of settings, and puts settings and clocks into words. */

import { defaultSettings } from "../core/catalogue.js";
import { calendarName, duration } from "../core/format.js";
import { spelledOut } from "../core/phrasebook.js";
import { t } from "../phrases/terms.js";

/** @import { Game, Json } from "../core/types.js" */

/** @typedef {{name: string, schema: Json, nullable: boolean}} Setting */

const LONGEST_RANGE = 12;

/**
 * Those that leave a choice, with references followed and "or null" set apart.
 * @param {Json} object
 * @param {Json} [root]
 * @returns {Setting[]}
 */
export function offeredSettings(object, root = object) {
  return Object.entries(object.properties ?? {}).flatMap(([name, given]) => {
    /** @type {Json[]} */
    const kinds = given.anyOf ?? [given];
    const kind = kinds.find(({ type }) => type !== "null") ?? {};
    const schema = { ...root.$defs?.[kind.$ref?.split("/").at(-1)], ...kind, ...given };
    const nullable = kinds.some(({ type }) => type === "null");
    const fixed = "const" in schema && !nullable;
    return fixed || schema.type === "array" ? [] : [{ name, schema, nullable }];
  });
}

/** @param {Setting} setting @returns {unknown[] | null} Null if there are too many to list. */
export function choicesOf({ schema, nullable }) {
  const count = schema.maximum - schema.minimum + 1;
  const range = count <= LONGEST_RANGE && Array.from(Array(count), (_, i) => schema.minimum + i);
  const listed = schema.enum ?? ("const" in schema ? [schema.const] : range);
  return listed ? [...(nullable ? [null] : []), ...listed] : null;
}

/** A game's own word for something comes before the common one. @param {string} key @param {string} [slug] */
const wordFor = (key, slug) => t.maybe(`${slug}/${key}`) ?? t.maybe(key);

/** @param {string} name @param {string} [slug] */
export const settingName = (name, slug) => wordFor(name, slug) ?? spelledOut(name);

/** @param {Setting} setting @param {string} [slug] @returns {string | undefined} */
export function settingHint({ name, schema }, slug) {
  return wordFor(`${name}?`, slug) ?? schema.description?.replaceAll("`", "");
}

/** @param {string} name @param {unknown} value @param {string} [slug] */
export function valueName(name, value, slug) {
  return wordFor(`${name}=${value}`, slug) ?? t.maybe(`=${value}`) ?? spelledOut(String(value));
}

/** @param {Json | null} clock */
export function clockInWords(clock) {
  if (!clock) return t("no_clock");
  if (clock.kind === "deadline") {
    const limit = duration(clock.limit_ms);
    return t(clock.mode === "game" ? "each_game" : "each_move", { limit });
  }
  const reserve = duration(clock.reserve_ms);
  if (clock.kind === "delay") return t("delay", { reserve, delay: duration(clock.delay_ms) });
  if (clock.kind === "increment") return `${reserve} + ${duration(clock.increment_ms)}`;
  return `${reserve} + ${clock.periods} × ${duration(clock.period_ms)}`;
}

/** A match's size or length, and whatever else is not as usual. @param {Game} game @param {Json} settings */
export function settingsInWords(game, settings) {
  const usual = defaultSettings(game);
  return offeredSettings(game.settings).flatMap(({ name }) => {
    const value = settings[name] ?? usual[name];
    // The server turns this off wherever it could not be used.
    if (name === "take_back") return [];
    if (name === "day" && value) return [calendarName(value)];
    if (value === usual[name] && name !== "size" && name !== "length") return [];
    if (value === true || typeof value === "object") return [settingName(name, game.slug)];
    return [`${settingName(name, game.slug)}: ${valueName(name, value, game.slug)}`];
  });
}

/** Every puzzle may have these, and they do not make it another. */
const OF_A_RUN = ["daily", "day", "countdown", "hints", "checks"];

/**
 * A variety strings the values of settings together, as in `en-5-two-words-easy`, and names a
 * switch that is on.
 * @param {Game} game
 * @param {string} variety
 */
export function varietyInWords(game, variety) {
  let known = offeredSettings(game.settings)
    .filter(({ name }) => !OF_A_RUN.includes(name))
    .flatMap((setting) => {
      const { name, schema } = setting;
      const label = settingName(name);
      if (schema.type === "boolean") return [{ name, part: name, words: label }];
      return (choicesOf(setting) ?? []).map((value) => {
        const words = valueName(name, value);
        return {
          name,
          part: String(value),
          words: /^\d/.test(words) ? `${label}: ${words}` : words,
        };
      });
    });
  const said = [];
  for (let rest = `${variety}-`; rest; ) {
    const found = known.find(({ part }) => rest.startsWith(`${part}-`));
    const part = found?.part ?? rest.slice(0, rest.indexOf("-"));
    said.push(found?.words ?? spelledOut(part));
    known = known.filter(({ name }) => name !== found?.name);
    rest = rest.slice(part.length + 1);
  }
  return said;
}
