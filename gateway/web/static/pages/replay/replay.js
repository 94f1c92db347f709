/** One of this server's matches, move by move, with its record checked. */

import { get } from "../../core/api.js";
import { catalogue, gameName, gameOf } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { setQuery } from "../../core/router.js";
import { pastOf } from "../../match/past.js";
import { t } from "../../phrases/replay.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { report } from "./report.js";
import { viewer } from "./viewer.js";

/** @import { Game, Match } from "../../core/types.js" */

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ params, query, signal, setTitle }) {
  const path = `/v1/matches/${params.id}`;
  /** @type {[import("../../record/check.js").RecordFile, unknown]} */
  const [record] = await Promise.all([get(`${path}/record`, {}, { signal }), catalogue()]);
  // A match that is still going is shown as far as this copy of its record goes.
  const read = pastOf(params.id, { signal });
  const last = /** @type {Match} */ (await read(record.entries.length));
  const game = /** @type {Game & {formats: string[]}} */ (await gameOf(last.game));
  setTitle(t("title", { game: gameName(game) }));

  /** @param {string} href @param {string} label */
  const download = (href, label) =>
    h("a", { class: "button small", href, download: last.id }, icon("download"), label);
  // The report is below the board, and so mostly out of sight.
  const finding = h("span", {}, t("check"));
  const onChecked = (/** @type {import("./report.js").Verdict} */ verdict) =>
    fill(finding, h("b", { class: verdict === "not_intact" ? "bad" : "good" }, t(verdict)));
  const checked = report(record, { match: last, onChecked });
  const links = h(
    "div",
    { class: "row" },
    download(`${path}/record`, t("record")),
    game.formats.map((format) => download(`${path}/export?format=${format}`, `.${format}`)),
    button(finding, () => checked.scrollIntoView(), { class: "small" }),
    h("a", { class: "button small", href: `/matches/${last.id}` }, t("to_match")),
  );
  const shown = await viewer(
    game,
    record.entries,
    { last, read },
    {
      signal,
      at: Number(query.get("at")),
      onStep: (at) => setQuery({ at }),
      links,
      accompany: (stage) => companionOf(game, last, stage),
    },
  );
  return h("div", { class: "stack" }, shown, checked);
}

/** @param {Game} game @param {Match} match @param {import("./viewer.js").Stage} stage */
async function companionOf(game, match, stage) {
  if (game.aids.includes("reading"))
    return (await import("../../aids/panel.js")).aidsPanel(game, stage.board, {
      ...stage,
      id: match.id,
    });
  if (game.aids.includes("analysis") && match.outcome)
    return (await import("./analysis.js")).analysis(match, stage);
  return null;
}
