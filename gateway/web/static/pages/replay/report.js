/** Checks a record, and says what that proves, what it does not, and on whose key it rests. */

import { Problem } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../phrases/replay.js";
import { BrokenRecord } from "../../record/chain.js";
import { checkRecord } from "../../record/check.js";
import { canVerify, serverKeys } from "../../record/signatures.js";
import { field, form } from "../../ui/controls.js";
import { playerName } from "../../ui/names.js";
import { later } from "../../ui/states.js";

/** @import { Match } from "../../core/types.js" */
/** @import { Findings, RecordFile } from "../../record/check.js" */

/** A record that has not ended, or has parts still sealed, is `intact_so_far`. @typedef {"intact" | "intact_so_far" | "not_intact"} Verdict */

/**
 * @param {RecordFile} record
 * @param {object} about
 * @param {Match} [about.match] For the players' names, which no record holds.
 * @param {string} [about.name] The file's.
 * @param {(verdict: Verdict, byThisServer: boolean) => void} [about.onChecked]
 */
export function report(record, { match, name, onChecked }) {
  /** @type {string[]} */
  let given = [];

  const checked = later(async () => {
    if (!(await canVerify())) return h("p", { class: "bad" }, t("no_crypto"));
    const pasted = given;
    const own = await serverKeys();
    const keys = pasted.length ? pasted : own;
    const found = await checkRecord(record, keys).catch((error) => {
      if (error instanceof BrokenRecord) return error;
      throw error;
    });
    const broken = found instanceof BrokenRecord;
    if (pasted === given)
      onChecked?.(verdictOn(found), !broken && found.keys.every((key) => own.includes(key)));
    return h(
      "div",
      { class: "stack" },
      broken ? failure(found) : success(found, match),
      h("p", {}, t(pasted.length ? "key_given" : "key_fetched")),
      (broken ? keys : found.keys).map((key) => h("code", {}, key)),
    );
  });

  const typed = h("input", { spellcheck: "false", autocomplete: "off" });
  const checkAgain = () => {
    const keys = typed.value.toLowerCase().match(/[^\s,]+/g) ?? [];
    if (!keys.every((key) => /^[0-9a-f]{64}$/.test(key))) {
      throw new Problem({ code: "not_a_key", status: 400, detail: t("not_a_key") });
    }
    given = keys;
    return checked.refresh();
  };
  return h(
    "section",
    { class: "page card record-check" },
    h("h2", {}, t("check"), name && [": ", h("bdi", {}, name)]),
    checked,
    form(t("check_again"), checkAgain, field(t("own_key"), typed, t("own_key_hint"))),
    h("h3", {}, t("unchecked")),
    h("p", {}, t("unchecked_rules")),
    h("code", {}, "scoresheet verify FILE --key KEY"),
    h("p", {}, t("unchecked_word")),
  );
}

/** @param {Findings | BrokenRecord} found @returns {Verdict} */
function verdictOn(found) {
  if (found instanceof BrokenRecord) return "not_intact";
  return found.ended && !found.sealed ? "intact" : "intact_so_far";
}

/** @param {BrokenRecord} error */
function failure(error) {
  return [
    h("p", { class: "finding bad", role: "alert" }, error.message),
    error.reason === "wrong_signature" && h("p", {}, t("other_server")),
  ];
}

/** @param {Findings} found @param {Match} [match] */
function success(found, match) {
  const { events, rolls, ended, opened, sealed, seats, proof } = found;
  const lines = [
    t("events", { count: events }),
    rolls > 0 && t("rolls", { count: rolls }),
    opened > 0 && t("opened", { count: opened }),
    proof?.signed && t("proof", { place: proof.index + 1, size: proof.size }),
    ...seats.map(({ seat, player, key, custody, commands, signed }) => {
      const named = match?.seats[seat]?.player;
      return [
        t("seat", { number: seat + 1 }),
        named?.id === player && [", ", playerName(named)],
        ": ",
        t("signed", { signed, commands }),
        rolls > 0 && ` ${t(custody === "player" ? "own_links" : "server_links")}`,
        signed > 0 && h("code", {}, key),
      ];
    }),
  ];
  const gaps = [
    !ended && t("not_ended"),
    sealed > 0 && t("sealed", { count: sealed }),
    ended && !proof && t("no_proof"),
    proof && !proof.signed && t("foreign_proof"),
  ];
  return [
    h(
      "p",
      { class: "finding good", role: "status" },
      t(verdictOn(found) === "intact" ? "holds" : "holds_so_far"),
    ),
    h(
      "ul",
      {},
      lines.filter(Boolean).map((line) => h("li", {}, line)),
      gaps.filter(Boolean).map((line) => h("li", { class: "muted" }, line)),
    ),
  ];
}
