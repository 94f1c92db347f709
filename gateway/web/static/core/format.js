/** Numbers, times and lists, in the reader's language. */

import { language } from "./appearance.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./time.js";

const locale = navigator.language.startsWith(language) ? navigator.language : language;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", MINUTE_MS],
  ["second", 1000],
];

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale);

/** @param {number} value */
export const signed = (value) => `${value < 0 ? "−" : "+"}${number(Math.abs(value))}`;

/** @param {number} ms */
export const date = (ms) => new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {number} ms */
export const dateAndTime = (ms) =>
  new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** "3 minutes ago" or "in 2 days", and the date beyond a month. @param {number} ms */
export function relative(ms) {
  const gap = ms - Date.now();
  if (Math.abs(gap) > 30 * DAY_MS) return date(ms);
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const [unit, size] = UNITS.find(([, size]) => Math.abs(gap) >= size) ?? UNITS[3];
  return words.format(unit === "second" ? 0 : Math.round(gap / size), unit);
}

/** In its two largest units: "2 min 30 sec". @param {number} ms */
export function duration(ms) {
  const largest = UNITS.findIndex(([, size]) => ms >= size);
  const parts = UNITS.slice(largest).slice(0, 2);
  return parts
    .map(([unit, size], i) => ({ unit, count: Math.floor((i ? ms % parts[0][1] : ms) / size) }))
    .filter(({ count }, i) => count || !i)
    .map(({ unit, count }) => count.toLocaleString(locale, { style: "unit", unit }))
    .join(" ");
}

/** As a clock shows it: "4:05" or "1:04:05". @param {number} ms */
export function clockFace(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A time to compare with others: "4:05.3". @param {number} ms */
export const stopwatch = (ms) => `${clockFace(ms)}.${Math.floor(ms / 100) % 10}`;

/**
 * A UTC day or month, which is the same date wherever it is read.
 * @param {string} name As `2026-12-01` or `2026-12`.
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const calendarName = (name, style = { dateStyle: "medium" }) =>
  new Date(name).toLocaleDateString(locale, { ...style, timeZone: "UTC" });

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(locale).format(names);

/** @param {string} code As `PT`. */
export const countryName = (code) =>
  new Intl.DisplayNames(locale, { type: "region" }).of(code) ?? code;

/** @param {number} index From 0 for Monday, which 1 January 2024 was. */
export const weekdayName = (index) =>
  new Date(2024, 0, 1 + index).toLocaleDateString(locale, { weekday: "short" });

/** With its year. @param {string} month As `2026-12`. */
export const monthName = (month) => calendarName(month, { year: "numeric", month: "long" });
