/** Which of a game's settings go together, from its schema's `x-narrowing`. */

/** @import { Json } from "../core/types.js" */

/** @typedef {Record<string, unknown[]>} Choices */

/** What holds for every puzzle. @type {{when: Choices, only: Choices}[]} */
const OF_RUNS = [
  { when: { seats: [2] }, only: { daily: [false], countdown: ["none"], hints: [false] } },
  { when: { daily: [false] }, only: { day: [null] } },
];

/**
 * Puts right any value that the others rule out.
 * @param {Json} schema
 * @param {Json} values Changed in place.
 * @param {number} seats
 * @returns {Choices} What is left of each setting that has been narrowed.
 */
export function narrow(schema, values, seats) {
  /** @type {Choices} */
  const left = {};
  /** @type {typeof OF_RUNS} */
  const rules = [...OF_RUNS, ...(schema["x-narrowing"] ?? [])];
  for (const { when, only } of rules) {
    /** @type {Json} */
    const facts = { ...values, seats };
    if (!Object.entries(when).every(([name, some]) => some.includes(facts[name]))) continue;
    for (const [name, some] of Object.entries(only)) {
      const setting = schema.properties?.[name];
      if (!setting) continue;
      const allowed = some.filter((value) => left[name]?.includes(value) ?? true);
      left[name] = allowed;
      if (allowed.includes(values[name])) continue;
      values[name] = allowed.includes(setting.default) ? setting.default : allowed[0];
    }
  }
  return left;
}

/** @param {import("./schema.js").Setting} setting @param {unknown[]} [allowed] */
export const narrowedTo = (setting, allowed) =>
  allowed ? { ...setting, nullable: false, schema: { ...setting.schema, enum: allowed } } : setting;
