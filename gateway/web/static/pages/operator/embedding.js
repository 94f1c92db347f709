/** The origins that may frame a board, and the tokens that open it. */

import { address, create, get, patch, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { date } from "../../core/format.js";
import { DAY_MS } from "../../core/time.js";
import { t as common } from "../../phrases/common.js";
import { t } from "../../phrases/operator.js";
import { button, choice, field, form } from "../../ui/controls.js";
import { copyable } from "../../ui/copy.js";
import { confirmed, dialog } from "../../ui/dialog.js";
import { paged } from "../../ui/paged.js";
import { section } from "../../ui/section.js";
import { toast } from "../../ui/toast.js";
import { countInput, operatorPage } from "./frame.js";

/** @import { Json } from "../../core/types.js" */

const EMBEDDING = "/v1/operator/embedding";
const TOKENS = "/v1/operator/embed-tokens";
const SCOPES = /** @type {const} */ (["board", "data"]);

export const open = true;

export const render = operatorPage("embedding", async ({ signal }) => {
  const { origins } = await get(EMBEDDING, {}, { signal });
  const list = paged(TOKENS, () => ({}), { row, none: t("no_tokens"), signal });
  const retire = async () => {
    if (await confirmed(t("retire"), t("retire_sure"))) await remove(TOKENS).then(list.refresh);
  };
  return h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, originsForm(origins), minting(list.refresh)),
    section(t("tokens"), t("tokens_hint"), list, h("div", {}, button(t("retire"), retire))),
  );
});

/** @param {Json} token */
const row = ({ label, scope, status, expires_at }) =>
  h(
    "li",
    {},
    h(
      "span",
      { class: "grow" },
      h("bdi", {}, label || t("unlabelled")),
      h("small", {}, `${t.maybe(`scope_${scope}`)} · ${t("until", { date: date(expires_at) })}`),
    ),
    h("span", { class: ["badge", status === "open" && "good"] }, t.maybe(`token_${status}`)),
  );

/** @param {string[]} origins */
function originsForm(origins) {
  const lines = h("textarea", {
    rows: 3,
    placeholder: "https://club.example.org",
    spellcheck: "false",
  });
  const warning = h("p", { class: "bad" }, t("no_origins"));
  const showing = (/** @type {string[]} */ listed) => {
    lines.value = listed.join("\n");
    warning.hidden = listed.length > 0;
  };
  const save = async () => {
    showing(
      (await patch(EMBEDDING, { origins: lines.value.split(/\s+/).filter(Boolean) })).origins,
    );
    toast(common("saved"));
  };
  showing(origins);
  const saving = form(common("save"), save, field(t("origins_field"), lines), warning);
  return section(t("origins"), t("origins_hint"), saving);
}

/** @param {() => unknown} minted */
function minting(minted) {
  /** @type {(typeof SCOPES)[number]} */
  let scope = "board";
  const [label, days] = [h("input", { maxlength: 100 }), countInput(365, 3650)];
  const mint = async () => {
    const terms = { scope, label: label.value.trim(), lasts_ms: days.valueAsNumber * DAY_MS };
    const made = await create(TOKENS, terms);
    if (made.token) handOver(made);
    label.value = "";
    await minted();
  };
  const scopes = SCOPES.map((name) => /** @type {const} */ ([name, t(`scope_${name}`)]));
  const fields = [
    h("div", { class: "pair" }, field(t("label"), label), field(t("days"), days)),
    choice(t("scope"), scopes, scope, (chosen) => {
      scope = chosen;
    }),
  ];
  return section(t("new_token"), null, form(t("mint"), mint, fields));
}

/** @param {Json} minted */
function handOver({ token, scope }) {
  const stats = scope === "data" ? 1 : null;
  const href = location.origin + address("/embed", { token, variant: "gomoku", stats });
  const frame = `width="${stats ? 800 : 480}" height="${stats ? 580 : 540}" style="border:0"`;
  const snippet = `<iframe src="${href.replaceAll("&", "&amp;")}" title="${t("board_title")}" ${frame}></iframe>`;
  dialog(
    t("new_token"),
    h("div", { class: "field" }, h("b", {}, t("snippet")), copyable(t("snippet"), snippet, 7)),
    h("div", { class: "field" }, h("b", {}, t("embed_token")), copyable(t("embed_token"), token)),
    h("p", {}, common("shown_once"), " ", h("a", { href, target: "_blank" }, t("try_it"))),
  );
}
