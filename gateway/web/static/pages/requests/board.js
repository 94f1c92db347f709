/** The requests board, as a member or the operator sees it. */

import { create, lastWritten, patch, post } from "../../core/api.js";
import { h, useStyles } from "../../core/dom.js";
import { dateAndTime, relative } from "../../core/format.js";
import { t } from "../../phrases/requests.js";
import { button, choice, field, form, select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { Filters, filterBar } from "../../ui/filters.js";
import { playerLink } from "../../ui/names.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { complain } from "../../ui/toast.js";

/** @import { Options } from "../../core/api.js" */
/** @import { Json } from "../../core/types.js" */

await useStyles("./requests.css", import.meta.url);

const PATH = "/v1/requests";

/** @param {...Parameters<typeof t>[0]} values @returns {[string, string][]} */
const worded = (...values) => values.map((value) => [value, t(value)]);

const KINDS = worded("feature", "fix", "chore");
const PRIORITIES = worded("low", "normal", "high");
/** @type {[string | null, string][]} */
const EFFORTS = [[null, t("unweighed")], ...worded("small", "medium", "large")];

/**
 * @param {import("../../core/router.js").Visit} visit
 * @param {string | null} reader A member's id, or null for the operator.
 * @param {Options} [as] What makes a request the reader's.
 */
export function requestsBoard({ query, signal }, reader, as) {
  const filters = new Filters(query);
  const bar = filterBar(
    filters.pick("status", t("status"), [
      ["", t("any")],
      ...worded("open", "in_progress", "done", "dropped"),
    ]),
    filters.pick("kind", t("kind"), [["", t("any")], ...KINDS]),
    filters.pick(
      "sort",
      t("sort"),
      worded("posted:desc", "moved:desc", "priority:desc", "effort:asc"),
    ),
    button(t("ask"), () => ask(list.refresh, as), { class: "primary" }),
  );

  /** It is drawn again where it stands, so the list does not move under the reader. @param {Json} request @returns {HTMLElement} */
  function row(request) {
    const { id, asked_by, claimed_by, priority, effort, moves } = request;
    /** @param {Promise<Json>} changing */
    const redraw = async (changing) => {
      const changed = row(await changing);
      const key = document.activeElement?.getAttribute("data-key");
      const focused = line.contains(document.activeElement);
      line.replaceWith(changed);
      const heir = changed.querySelector(`[data-key="${key}"]`) ?? changed.querySelector("button");
      if (focused && heir instanceof HTMLElement) heir.focus();
    };
    /** @param {"priority" | "effort"} name @param {[string | null, string][]} options @param {string | null} held */
    const weighing = (name, options, held) => {
      const weigh = (/** @type {string | null} */ value) =>
        redraw(patch(`${PATH}/${id}`, { [name]: value }, as)).catch((error) => {
          complain(error);
          return redraw(Promise.resolve(request));
        });
      const disabled =
        reader !== null && ![asked_by, claimed_by].some((who) => who?.player?.id === reader);
      return h(
        "label",
        {},
        h("small", {}, t(name)),
        select(options, held, weigh, { disabled, "data-key": name }),
      );
    };
    const move = (/** @type {string} */ to) =>
      button(t.maybe(`to_${to}`), () => redraw(post(`${PATH}/${id}/moves`, { to }, as)), {
        class: "small",
      });
    const line = h(
      "li",
      { class: "request" },
      told(request),
      h(
        "div",
        { class: "row" },
        weighing("priority", PRIORITIES, priority),
        weighing("effort", EFFORTS, effort),
        h("span", { class: "row end grow" }, moves.map(move)),
      ),
    );
    return line;
  }
  const asked = () => ({ ...filters.values, min_position: lastWritten() });
  const list = paged(PATH, asked, { row, none: t("none"), signal, ...as });
  filters.changed = list.refresh;
  return section(t("requests"), t("requests_hint"), bar, list);
}

/** @param {Json} actor */
const named = ({ player }) => (player ? playerLink(player) : t("operator"));

/** @param {Json} request */
const told = ({ kind, title, text, status, asked_by, claimed_by, claim_ends, posted_at }) => [
  h(
    "div",
    { class: "row" },
    h("h3", { class: "grow written", dir: "auto" }, title),
    h(
      "span",
      { class: ["badge", status === "in_progress" && "on", status === "done" && "good"] },
      t.maybe(status),
    ),
  ),
  text && h("p", { class: "written", dir: "auto" }, text),
  h(
    "small",
    {},
    [t.maybe(kind), " · ", named(asked_by), ` · ${relative(posted_at)}`],
    status === "in_progress" && [
      " · ",
      named(claimed_by),
      ` ${t("claimed_until", { time: dateAndTime(claim_ends) })}`,
    ],
  ),
];

/** @param {() => unknown} posted @param {Options} [as] */
function ask(posted, as) {
  const chosen = { kind: "feature", priority: "normal" };
  const title = h("input", { required: true, maxlength: 120 });
  const text = h("textarea", { rows: 5, maxlength: 4000 });
  const send = async () => {
    await create(PATH, { ...chosen, title: title.value.trim(), text: text.value.trim() }, as);
    box.close();
    await posted();
  };
  const fields = [
    field(t("title"), title),
    field(t("text"), text),
    choice(t("kind"), KINDS, chosen.kind, (kind) => Object.assign(chosen, { kind })),
    choice(t("priority"), PRIORITIES, chosen.priority, (priority) =>
      Object.assign(chosen, { priority }),
    ),
  ];
  const box = dialog(t("ask"), form(t("post"), send, fields));
}
