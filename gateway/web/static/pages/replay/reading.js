/** Reads a record file, or says why it is none. */

import { Problem } from "../../core/api.js";
import { t } from "../../phrases/replay.js";

/** @import { RecordFile } from "../../record/check.js" */

const FORMAT = "scoresheet-record/1";
const MAX_MEBIBYTES = 64;

/** @param {string} detail */
export const unreadable = (detail) => new Problem({ code: "not_a_record", status: 400, detail });

/** @param {File} file @returns {Promise<RecordFile>} */
export async function readRecord(file) {
  const { name } = file;
  if (file.size > MAX_MEBIBYTES * 2 ** 20)
    throw unreadable(t("too_large", { name, limit: MAX_MEBIBYTES }));
  let record;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Some shells on Windows save what they download as UTF-16.
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    record = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw unreadable(t("not_json", { name }));
  }
  if (record?.format !== FORMAT || !Array.isArray(record.entries)) {
    throw unreadable(t("not_a_record", { name, format: FORMAT }));
  }
  return record;
}
