/** A match in words: the move list, what is happening now, and the stakes beside the board. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/backgammon.js";
import { custody } from "./custody.js";
import { SHADES } from "./drawing.js";

/** @import { Entry, Json } from "../../core/types.js" */
/** @import { Ply, Scene } from "../board.js" */

/** @param {number} seat */
const sideName = (seat) => t(SHADES[seat]);

/** @param {number[]} dice */
export const rollName = (dice) => dice.toSorted().reverse().join("");

/** @param {string} result */
export const resultName = (result) => t.maybe(result) ?? result;

/** @param {Json} ended */
const gameResult = ({ winner, points, result, score }) =>
  t(result === "single" ? "game_won" : "game_won_by", {
    name: sideName(winner),
    count: points,
    result: resultName(result),
    score: score.join("–"),
  });

/** @param {import("../../core/types.js").Position} position @param {number} seat @returns {import("../board.js").Side} */
export const side = ({ state }, seat) => ({
  name: sideName(seat),
  colour: `var(--piece-${seat ? "dark" : "light"})`,
  score: state.score[seat],
});

/** @param {Entry[]} entries @returns {Ply[]} */
export function plies(entries) {
  let roll = "";
  return entries.flatMap(({ event: { version, type, seat, data } }) => {
    if (type === "dice_rolled" || type === "dice_named") roll = `${rollName(data.dice)}: `;
    if (type === "move_played") return [{ version, seat, text: roll + (data.move || "–") }];
    if (type === "game_ended") return [{ version, seat: null, text: gameResult(data) }];
    const name = data.raccoon ? "raccoon_offered" : type;
    const text = t.maybe(`ply_${name}`, { value: resultName(data.value) });
    return text ? /** @type {Ply[]} */ ([{ version, seat, text }]) : [];
  });
}

/** @param {Json} state */
export function stakes({ length, crawford }) {
  const terms = length ? t("match_to", { length }) : t("money");
  return crawford && length > 1 ? `${terms} · ${t("crawford")}` : terms;
}

/** What the board does not say by itself. @param {Scene} scene */
export function news({ state, outcome }) {
  const { double, resignation, last_play: play, games, phase } = state;
  const last = games.at(-1);
  if (outcome) return last ? gameResult(last) : "";
  if (double)
    return t(`says_${/** @type {"double"} */ (double.kind)}`, {
      name: sideName(double.seat),
      value: double.value,
    });
  if (resignation) {
    return t("says_resign", {
      name: sideName(resignation.seat),
      result: resultName(resignation.value),
    });
  }
  if (!play && last) return gameResult(last);
  if (!play?.forced || phase === "move") return "";
  return t(play.move ? "forced" : "no_play", {
    name: sideName(play.seat),
    roll: rollName(play.dice),
  });
}

/** For a screen reader. @param {Scene} scene */
export function spoken(scene) {
  const { last_play: play, dice, turn } = scene.state;
  return [
    play?.move && `${sideName(play.seat)} ${rollName(play.dice)}: ${play.move}.`,
    news(scene),
    dice && t("rolled", { name: sideName(turn), roll: dice.join("-") }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For whoever feels that there are too many. A board drawn from a file has no counts. @param {Json} state */
function doublesThrown({ rolls, doubles }) {
  return [0, 1]
    .filter((seat) => rolls?.[seat])
    .map((seat) => {
      const counts = { doubles: doubles[seat], count: rolls[seat] };
      const text = t("doubles_thrown", { name: sideName(seat), ...counts });
      return h("small", { class: "muted" }, text);
    });
}

/** @param {Scene} scene @param {boolean} attended Whether this page reveals links, as a replay does not. */
export function particulars(scene, attended) {
  const { jacoby, beavers, xgid } = scene.state;
  const rules = [stakes(scene.state), jacoby && t("jacoby"), beavers && t("beavers")];
  const holders = scene.match?.origin?.kind === "imported" ? [] : custody(scene);
  const here = holders.filter(({ holder }) => holder === "here");
  return [
    h("p", {}, rules.filter(Boolean).join(" · ")),
    holders.map(({ text }) => h("small", { class: "muted" }, text)),
    doublesThrown(scene.state),
    attended && !scene.over && here.length === 1 && h("small", {}, t("stay")),
    xgid && h("small", { class: "muted xgid" }, xgid),
  ];
}
