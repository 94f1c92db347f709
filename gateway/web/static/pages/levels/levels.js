/** The level picker: a size's blocks, with each level's twists, difficulty and best time. */

import { get } from "../../core/api.js";
import { gameName, gameOf } from "../../core/catalogue.js";
import { h, useStyles } from "../../core/dom.js";
import { clockFace, listed } from "../../core/format.js";
import { keep, recall } from "../../core/storage.js";
import { t } from "../../phrases/levels.js";
import { t as runs } from "../../phrases/runs.js";
import { settingHint, settingName, valueName } from "../../setup/schema.js";
import { button, choice } from "../../ui/controls.js";
import { pickerAddress, playLevel } from "./starting.js";

/** @import { Game, Json } from "../../core/types.js" */

await useStyles("./levels.css", import.meta.url);

const MARKS = [1, 2, 3, 4, 5];

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ params, query, signal, setTitle }) {
  const game = await gameOf(params.slug);
  const asked = query.get("size") ?? recall(`levels.${game.slug}`);
  const page = await get(`/v1/me/levels/${game.slug}`, { size: asked }, { signal });
  keep(`levels.${game.slug}`, page.size);
  const title = t("levels_of", { game: gameName(game) });
  setTitle(title);
  /** @type {Json} */
  const settings = { size: page.size };
  /** @type {Json[]} */
  const levels = page.items;

  const play = (/** @type {Json} */ { number, twists }) => {
    const explosions = twists.includes("explosions") ? settings.explosions : undefined;
    return playLevel(game, { ...settings, explosions, number });
  };
  const size = (/** @type {Json} */ one) =>
    h(
      "a",
      { href: pickerAddress(game, one.size), "aria-current": one.size === page.size && "page" },
      h("b", {}, one.size.replace("x", "×")),
      h("small", {}, `${one.solved}/${one.levels}`),
    );
  const blocks = [...Map.groupBy(levels, (level) => level.block)].map(([number, own]) =>
    block(number, own, play),
  );
  const explosive = levels.some(({ open, twists }) => open && twists.includes("explosions"));
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      {},
      h("h1", {}, title),
      h("small", {}, h("a", { href: `/games/${game.slug}` }, t("rules"))),
    ),
    h("nav", { class: "level-sizes", "aria-label": settingName("size") }, page.sizes.map(size)),
    explosive && explosionsChoice(game, settings),
    h("div", { class: "level-blocks" }, blocks),
  );
}

/** @param {number} number @param {Json[]} levels @param {(level: Json) => unknown} play */
function block(number, levels, play) {
  const title = t("block", { number });
  const cleared = levels.filter(({ best }) => best?.clears).length;
  const [{ open, third }] = levels;
  const twists = [...new Set(levels.flatMap(twistNames))];
  const standing = open ? `${cleared}/${levels.length}` : t("opens_after", { number: number - 1 });
  return h(
    "section",
    { class: ["card level-block", !open && "shut"], "aria-label": title },
    h("div", { class: "row" }, h("h2", { class: "grow" }, title), h("small", {}, standing)),
    h("small", {}, `${valueName("level", third)} · `, h("i", {}, "★ "), listed(twists)),
    open &&
      h(
        "div",
        { class: "level-grid" },
        levels.map((level) => tile(level, play)),
      ),
  );
}

/** @param {Json} level @returns {string[]} */
const twistNames = ({ twists }) =>
  twists.map((/** @type {string} */ twist) => t.maybe(twist) ?? twist);

/** @param {Json} level @param {(level: Json) => unknown} play */
function tile(level, play) {
  const { number, mark, best, twists } = level;
  const facts = [
    runs("level", { number }),
    t("mark", { mark }),
    ...twistNames(level),
    best &&
      t(best.assisted ? "solved_assisted" : "solved_in", { time: clockFace(best.elapsed_ms) }),
    best && !best.clears && t("does_not_clear"),
  ];
  const label = facts.filter(Boolean).join(", ");
  const face = [
    h("b", {}, number, twists.length > 0 && h("i", {}, "★")),
    h(
      "span",
      { class: "pips" },
      MARKS.map((pip) => h("span", { class: pip <= mark && "on" })),
    ),
    h("small", {}, best && (best.assisted ? t("assisted") : clockFace(best.elapsed_ms))),
  ];
  const props = { class: best?.clears && "cleared", "aria-label": label, title: label };
  return button(face, () => play(level), props);
}

/** @param {Game} game @param {Json} settings Changed in place. */
function explosionsChoice(game, settings) {
  const [name, schema] = ["explosions", game.settings.properties.explosions];
  const options = schema.enum.map((/** @type {string} */ one) => [one, valueName(name, one)]);
  const set = (/** @type {string} */ explosions) => Object.assign(settings, { explosions });
  const hint = settingHint({ name, schema, nullable: false });
  return choice(settingName(name), options, schema.default, set, hint);
}
