/** Everything that the operator has done. */

import { lastWritten } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { dateAndTime } from "../../core/format.js";
import { spelledOut } from "../../core/phrasebook.js";
import { t } from "../../phrases/operator.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { operatorPage } from "./frame.js";
import { matchLink } from "./moderation.js";

/** The fields of an event that say something to a person. The API has them all. */
const TOLD = ["reason", "sign_up", "notice", "running_limit", "uses", "label", "scope", "origins"];

export const open = true;

export const render = operatorPage("acts", ({ signal }) => {
  const query = () => ({ min_position: lastWritten() });
  const list = paged("/v1/operator/acts", query, { row, none: t("no_acts"), signal });
  return section(t("acts"), t("acts_hint"), list);
});

/** @param {import("../../core/types.js").Json} act */
function row({ type, at, by, address, data }) {
  const told = TOLD.filter((name) => (data[name] ?? "") !== "").map(
    (name) =>
      `${t.maybe(name)}: ${t.maybe(`${name}_${data[name]}`) ?? [data[name]].flat().join(", ")}`,
  );
  const subject = data.match
    ? matchLink(data.match)
    : data.player
      ? h("a", { href: `/players/${data.player}` }, t("member"))
      : data.record && h("bdi", {}, data.record.name);
  return h(
    "li",
    {},
    h(
      "span",
      { class: "grow" },
      h("b", {}, t.maybe(type) ?? spelledOut(type)),
      subject && [" · ", subject],
      told.map((line) => h("p", { class: "written" }, line)),
      h("small", {}, `${dateAndTime(at)} · ${address ?? t.maybe(`by_${by}`) ?? by}`),
    ),
  );
}
