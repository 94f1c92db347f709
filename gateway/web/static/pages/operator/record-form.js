/** The dialog in which a record from other sites is entered, or replaced whole. */

import { create, put } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/operator.js";
import { button, field, form, iconButton } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { memberField } from "../../ui/member-field.js";

/** @import { Json } from "../../core/types.js" */

/** A part of the form, and what has been entered in it. @typedef {{element: HTMLElement, read: () => Json}} Part */

export const RECORDS = "/v1/operator/kept-records";

const COUNTS = /** @type {const} */ (["won", "lost", "drawn"]);
const NEW_SOURCE = { classes: [{ kind: "ordinary" }], games: [] };
const CLASSES = ["ordinary", "tournament"];

/** @param {string | undefined} value @param {import("../../core/dom.js").Props} [props] */
const labelInput = (value, props) => h("input", { required: true, maxlength: 60, value, ...props });

/** @param {Json | null} record @param {() => unknown} changed */
export function editRecord(record, changed) {
  const name = labelInput(record?.name);
  const whose = memberField(t("whose"), { hint: t("whose_hint"), chosen: record?.member });
  const sources = repeated(record?.sources ?? [NEW_SOURCE], NEW_SOURCE, t("add_site"), source);
  const save = async () => {
    const member = (await whose.member())?.id ?? null;
    const body = { name: name.value.trim(), member, sources: sources.read() };
    await (record ? put(`${RECORDS}/${record.id}`, body) : create(RECORDS, body));
    box.close();
    await changed();
  };
  const classes = h(
    "datalist",
    { id: "classes" },
    CLASSES.map((value) => h("option", { value })),
  );
  const fields = [field(t("name_there"), name), whose.element, sources.element, classes];
  const box = dialog(t("records_title"), form(common("save"), save, fields));
  box.classList.add("record-form");
}

/**
 * Parts that can be added and taken away.
 * @param {Json[]} items
 * @param {Json} fresh What a new one starts as.
 * @param {string} adding The text of the button.
 * @param {(item: Json, drop: () => void) => Part} make
 */
function repeated(items, fresh, adding, make) {
  /** @type {Set<Part>} */
  const parts = new Set();
  const more = button(adding, () => add(fresh).querySelector("input")?.focus(), { class: "small" });
  const last = h("div", {}, more);
  const element = h("div", { class: "stack tight" }, last);
  /** @param {Json} item */
  function add(item) {
    const part = make(item, () => {
      parts.delete(part);
      part.element.remove();
      more.focus();
    });
    parts.add(part);
    last.before(part.element);
    return part.element;
  }
  for (const item of items) add(item);
  return { element, read: () => [...parts].map((part) => part.read()) };
}

/** @param {Json} given @param {() => void} drop @returns {Part} */
function source(given, drop) {
  const site = labelInput(given.site);
  const [joined, last] = [given.joined, given.last_active].map((value) =>
    h("input", { type: "date", value }),
  );
  const classes = repeated(given.classes, { kind: "tournament" }, t("add_kind"), tally("kind"));
  const games = repeated(given.games, {}, t("add_game"), tally("game"));
  return {
    element: h(
      "fieldset",
      { class: "stack source" },
      h(
        "div",
        { class: "line" },
        field(t("site_name"), site),
        iconButton("close", t("remove_site"), drop),
      ),
      h("div", { class: "pair" }, field(t("joined"), joined), field(t("last_active"), last)),
      classes.element,
      games.element,
    ),
    read: () => ({
      site: site.value.trim(),
      joined: joined.value || null,
      last_active: last.value || null,
      classes: classes.read(),
      games: games.read(),
    }),
  };
}

/** @param {"kind" | "game"} of @returns {(given: Json, drop: () => void) => Part} */
const tally = (of) => (given, drop) => {
  const name = labelInput(given[of], { list: of === "kind" && "classes" });
  const counts = COUNTS.map((count) =>
    h("input", { type: "number", min: 0, max: 1_000_000, placeholder: 0, value: given[count] }),
  );
  return {
    element: h(
      "div",
      { class: "line tally" },
      field(t(of), name),
      counts.map((input, place) => field(t(COUNTS[place]), input)),
      iconButton("close", t("remove"), drop),
    ),
    read: () => ({
      [of]: name.value.trim(),
      ...Object.fromEntries(COUNTS.map((count, place) => [count, Number(counts[place].value)])),
    }),
  };
};
