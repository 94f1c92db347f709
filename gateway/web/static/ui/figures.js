/** Numbers on show: a few side by side, or a table of them. */

import { h, useStyles } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

await useStyles("./figures.css", import.meta.url);

/** @param {[label: string, value: Child][]} pairs @param {"centred"} [kind] */
export const figures = (pairs, kind) =>
  h(
    "dl",
    { class: ["key-figures", kind] },
    pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );

/**
 * A column's heading, what it shows of an item, and its classes: `figure` sets it to the right,
 * `main` gives it the spare width, and `extra` leaves it out on a phone.
 * @typedef {[heading: string, cell: (item: any) => Child, classes?: string]} Column
 */

/**
 * The `frame` and `row` of a `paged` list that is a table.
 * @param {Column[]} columns
 * @param {(item: any) => boolean} [stands] Whether a row stands out.
 */
export const tabled = (columns, stands) => ({
  /** @returns {[Element, Element]} */
  frame() {
    const rows = h("tbody");
    const headings = columns.map(([heading, , kind]) => h("th", { class: kind }, heading));
    return [h("table", { class: "listing" }, h("thead", {}, h("tr", {}, headings)), rows), rows];
  },
  /** @param {unknown} item */
  row: (item) =>
    h(
      "tr",
      { class: stands?.(item) && "own" },
      columns.map(([, cell, kind]) => h("td", { class: kind }, cell(item))),
    ),
});

/** @param {Column[]} columns @param {unknown[]} items */
export function table(columns, items) {
  const { frame, row } = tabled(columns);
  const [whole, rows] = frame();
  rows.append(...items.map(row));
  return whole;
}
