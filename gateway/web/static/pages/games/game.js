/** One game: its board, rules and settings, and who plays it best. */

import { picture } from "../../boards/mount.js";
import { hasBoard, LESSONS } from "../../boards/registry.js";
import { address } from "../../core/api.js";
import { familyName, gameName, gameOf, isPuzzle, isTable, speedsOf } from "../../core/catalogue.js";
import { h, useStyles } from "../../core/dom.js";
import { spelledOut } from "../../core/phrasebook.js";
import { navigate, signInAddress } from "../../core/router.js";
import { resumeOrJoin } from "../../core/session.js";
import { t } from "../../phrases/games.js";
import { t as runs } from "../../phrases/runs.js";
import {
  choicesOf,
  offeredSettings,
  settingHint,
  settingName,
  valueName,
} from "../../setup/schema.js";
import { button } from "../../ui/controls.js";
import { empty, later } from "../../ui/states.js";
import { fastest, ownSolves, pointsBoard } from "./run-tables.js";
import { history, ipBoard, ladder } from "./standings.js";

/** @import { Game } from "../../core/types.js" */

await useStyles("./games.css", import.meta.url);

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ params, signal, setTitle }) {
  const [game, player] = await Promise.all([gameOf(params.slug), resumeOrJoin()]);
  setTitle(gameName(game));
  const { min, max } = game.seats;
  const seats = min === max ? t("seats", { count: min }) : t("seat_range", { min, max });
  const family = familyName(game.family);

  const play = player
    ? ways(game)
    : h("a", { class: "button primary", href: signInAddress() }, t("sign_in"));
  const guide = game.guide && h("a", { href: `/guides/${game.guide}` }, t("guide"));
  const lesson =
    LESSONS.includes(game.slug) && h("a", { href: `/lessons/${game.slug}` }, runs("lesson"));
  const rules = Object.entries(game.rules).map(([part, text]) =>
    h(
      "div",
      {},
      h("h3", {}, t.maybe(`rules_${part}`) ?? spelledOut(part)),
      h("p", { lang: "en" }, text),
    ),
  );

  return h(
    "div",
    { class: "page" },
    h(
      "div",
      {},
      h("h1", {}, gameName(game)),
      h(
        "small",
        {},
        h("a", { href: address("/games", { search: family }) }, family),
        ` · ${seats}`,
      ),
    ),
    h(
      "div",
      { class: "portrait" },
      h(
        "div",
        { class: "stack" },
        hasBoard(game)
          ? [later(() => picture(game, signal)), play]
          : h("div", { class: "card" }, empty(t("not_playable"))),
      ),
      h("section", { class: "card stack" }, rules, guide, lesson, settings(game)),
    ),
    player && [
      isPuzzle(game)
        ? h(
            "div",
            { class: "columns" },
            h("div", { class: "stack" }, fastest(game, signal), ownSolves(game, signal)),
            h("div", { class: "stack" }, pointsBoard(game, signal), ipBoard(game, signal)),
          )
        : !isTable(game) &&
          h(
            "div",
            { class: "columns" },
            game.rated && ladder(game, speedsOf([game]), signal),
            ipBoard(game, signal),
          ),
      history(game, player.id, signal),
    ],
  );
}

/** The buttons that start it. @param {Game} game */
function ways(game) {
  /** @param {string} label @param {import("../../setup/setup.js").Wish} wish */
  const way = (label, wish, props = {}) => {
    const setUp = async () =>
      (await import("../../setup/setup.js")).openSetup({ slug: game.slug, ...wish });
    return button(label, setUp, props);
  };
  const daily = game.settings.properties?.daily;
  const level = game.settings.properties?.number;
  const picker = { class: "button primary", href: `/games/${game.slug}/levels` };
  return [
    level ? h("a", picker, runs("levels")) : way(t("play"), {}, { class: "primary" }),
    isTable(game) && button(t("play_computer"), () => playComputer(game)),
    level?.default === null && way(t("generated"), { settings: { number: null } }),
    isPuzzle(game) &&
      h(
        "div",
        { class: "row" },
        daily &&
          way(
            runs("play_daily"),
            { settings: { daily: true, ...(level && { number: null }) } },
            { class: "grow" },
          ),
        way(runs("play_race"), { against: "friend" }, { class: "grow" }),
      ),
  ];
}

/** With no dialog: the usual table, and bots in the other seats. @param {Game} game */
async function playComputer(game) {
  const { start, usualTerms } = await import("../../setup/starting.js");
  const match = await start(game, "bot", usualTerms(game));
  await navigate(`/matches/${match.id}`);
}

/** @param {Game} game */
function settings(game) {
  const lines = offeredSettings(game.settings).map((setting) => {
    const { name, schema } = setting;
    const values = choicesOf(setting) ?? (schema.type === "boolean" ? [true, false] : []);
    const shown = values.map((value, place) => [
      place > 0 && " · ",
      h(value === schema.default ? "b" : "span", {}, valueName(name, value, game.slug)),
    ]);
    return [
      h("dt", {}, settingName(name, game.slug)),
      h("dd", {}, h("div", {}, shown), h("small", {}, settingHint(setting, game.slug))),
    ];
  });
  const summary = h("summary", {}, t("settings"));
  return lines.length > 0 && h("details", {}, summary, h("dl", { class: "settings" }, lines));
}
