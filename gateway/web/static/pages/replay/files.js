/** Takes a record file, or the address of a match. */

import { get, isProblem } from "../../core/api.js";
import { idIn } from "../../core/bytes.js";
import { gameOf } from "../../core/catalogue.js";
import { fill, h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { me } from "../../core/session.js";
import { pastOf } from "../../match/past.js";
import { matchRow } from "../../match/rows.js";
import { t } from "../../phrases/replay.js";
import { field, form } from "../../ui/controls.js";
import { explain, later } from "../../ui/states.js";
import { positionsIn } from "./positions.js";
import { readRecord, unreadable } from "./reading.js";
import { report } from "./report.js";
import { viewer } from "./viewer.js";

/** @import { ListedMatch } from "../../core/types.js" */
/** @import { RecordFile } from "../../record/check.js" */

/** An auditor needs no account. */
export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export function render({ signal, setTitle }) {
  setTitle(t("replay"));
  const opened = h("div", { class: "stack" });
  const refusal = h("p", { class: "refusal", role: "alert" });
  const chooser = h("input", { type: "file", accept: ".json,application/json" });
  const zone = h(
    "div",
    { class: "drop stack tight" },
    field(t("file"), chooser, t("file_hint")),
    refusal,
  );
  let showing = new AbortController();

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    showing.abort();
    showing = new AbortController();
    const own = AbortSignal.any([signal, showing.signal]);
    fill(refusal);
    fill(opened);
    try {
      const record = await readRecord(file);
      const stage = h("div");
      // Nothing is drawn from a record until it is known to hold.
      const onChecked = (/** @type {string} */ verdict, /** @type {boolean} */ ours) =>
        fill(stage, verdict !== "not_intact" && later(() => boardOf(record, ours, own)));
      if (!own.aborted) fill(opened, stage, report(record, { name: file.name, onChecked }));
      scrollTo(0, 0);
    } catch (error) {
      if (!own.aborted) fill(refusal, explain(error));
    }
    // Or the same file, once mended, could not be chosen again.
    chooser.value = "";
  }

  chooser.addEventListener("change", () => take(chooser.files?.[0]));
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal });
  }

  const typed = h("input", { required: true, spellcheck: "false" });
  const go = () => {
    const id = idIn(typed.value);
    if (!id) throw unreadable(t("no_id"));
    return navigate(`/replay/${id}`);
  };
  const ways = h(
    "div",
    { class: "page record-ways" },
    h("h1", {}, t("replay")),
    h("div", { class: "card" }, zone),
    h("div", { class: "card" }, form(t("open"), go, field(t("address"), typed))),
    me.value && later(() => ownMatches(signal)),
  );
  return h("div", { class: "stack" }, opened, ways);
}

/** @param {RecordFile} record @param {boolean} ours Whether this server signed it. @param {AbortSignal} signal */
async function boardOf({ entries }, ours, signal) {
  const { match, data } = entries[0].event;
  const game = await gameOf(data.game);
  const read = pastOf(encodeURIComponent(match), { signal });
  /** @param {unknown} error */
  const orNone = (error) => {
    if (isProblem(error) && error.status >= 400) return null;
    throw error;
  };
  const last = ours && me.value ? await read(entries.length).catch(orNone) : null;
  const same = last && last.head === entries.at(-1)?.hash;
  const source = same ? { last, read } : await positionsIn(game, entries).catch(orNone);
  return source
    ? viewer(game, entries, source, { signal })
    : h("p", { class: "state" }, t("no_board"));
}

/** @param {AbortSignal} signal */
async function ownMatches(signal) {
  const query = { player: me.value?.id, status: "finished", limit: 10 };
  /** @type {ListedMatch[]} */
  const matches = (await get("/v1/matches", query, { signal })).items;
  const rows = matches.map(async (match) =>
    matchRow(match, await gameOf(match.game), { href: `/replay/${match.id}` }),
  );
  const list = h("ul", { class: "rows" }, await Promise.all(rows));
  return (
    matches.length > 0 && h("section", { class: "card stack tight" }, h("h2", {}, t("yours")), list)
  );
}
