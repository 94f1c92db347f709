/** Dice War. Each seat has a tray, which holds what it threw last. */

import { fill, h, isShortcut, say, useStyles } from "../../core/dom.js";
import { listed } from "../../core/format.js";
import { percent } from "../../core/fractions.js";
import { t } from "../../phrases/party.js";
import { die } from "../../ui/dice.js";
import { sampleOf } from "../mount.js";
import { remarkLine } from "../solo.js";
import { nameIn, seatColour } from "./table.js";

/** @import { Entry } from "../../core/types.js" */
/** @import { Board, BoardHost, Ply, Scene } from "../board.js" */

export { side } from "./table.js";

await useStyles("./dice-war.css", import.meta.url);

export const lingerMs = () => 1400;

/** @param {number[]} faces */
const totalOf = (faces) => faces.reduce((sum, face) => sum + face, 0);

/** A row for each throw, with every seat's total. @param {Entry[]} entries @returns {Ply[]} */
export const plies = (entries) =>
  entries.flatMap(({ event }, index) => {
    if (event.type !== "dice_thrown") return [];
    const { version, type, seat: winner, data } = (entries[index + 1] ?? entries[index]).event;
    return /** @type {number[][]} */ (event.data.faces).flatMap((faces, seat) => {
      const won = type === "stake_won" && seat === winner ? ` +${data.stake}` : "";
      return faces.length ? [{ version, seat, text: `${totalOf(faces)}${won}` }] : [];
    });
  });

export async function sample() {
  const last = { round: 1, stake: 1, faces: [[5], [2], [3], [5]], highest: [0, 3] };
  return sampleOf({ scores: [0, 0, 0, 0], retired: [], last });
}

/** @param {Scene} scene */
function inWords(scene) {
  const { last } = scene.state;
  if (!last) return t("no_throw");
  const who = listed(last.highest.map((/** @type {number} */ seat) => nameIn(scene, seat)));
  const total = totalOf(last.faces[last.highest[0]]);
  return last.highest.length > 1
    ? t("tied", { who, total })
    : t("stake_won", { who, total, count: last.stake });
}

/** @param {Scene} scene @param {number} seat */
function tray(scene, seat) {
  const [{ last, retired }, { dice, sides }] = [scene.state, scene.settings];
  /** @type {number[]} */
  const faces = last?.faces[seat] ?? [];
  const highest = Boolean(last?.highest.includes(seat));
  const out = (last && !faces.length) || retired.includes(seat);
  const verdict = highest && (last.highest.length > 1 ? t("war") : `+${last.stake}`);
  return h(
    "li",
    { class: [highest && "highest", out && "out"], style: { "--seat": seatColour(seat) } },
    h(
      "span",
      { class: "whose" },
      h("span", {}, nameIn(scene, seat)),
      verdict && h("b", {}, verdict),
    ),
    h(
      "span",
      { class: "thrown" },
      Array.from({ length: dice }, (_, n) => die(faces[n] ?? null, sides)),
    ),
    dice > 1 && h("span", { class: "total" }, faces.length ? totalOf(faces) : "–"),
  );
}

/** @param {Scene} scene */
function nextThrow({ state: { round, stake, chance_of_war }, settings: { length, length_in } }) {
  return [
    t(length_in === "rounds" ? "round_of" : "round_to", { round, length }),
    t("stake", { count: stake }),
    t("chance_of_war", { chance: percent(chance_of_war) }),
  ].join(" · ");
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const trays = h("ul", { class: "trays" });
  const [remark, next] = [remarkLine(), h("p", { class: "remark" })];
  const roll = h(
    "button",
    { type: "button", class: "primary", "aria-keyshortcuts": "R", onclick: play },
    t("roll"),
  );
  const words = h("div", { class: "grow" }, remark, next);
  const tools = h("div", { class: "tools" }, words, roll);
  let thrown = "";

  function play() {
    if (roll.ariaDisabled !== "false") return;
    roll.ariaDisabled = "true";
    host.send({ type: "move", move: "roll" });
  }

  const onKey = (/** @type {KeyboardEvent} */ event) =>
    isShortcut(event) && !event.repeat && event.key.toLowerCase() === "r" && play();
  if (host.mode === "play") addEventListener("keydown", onKey, { signal: host.signal });
  host.setRatio(host.mode === "picture" ? 1 : 1.15);

  return {
    element: h("div", { class: "solo dice-war" }, trays, host.mode !== "picture" && tools),
    show(scene) {
      const { state, settings, legal, outcome, you } = scene;
      const now = JSON.stringify([state.last, state.retired, settings, scene.match?.status]);
      if (now !== thrown) {
        const seats = state.scores.length;
        const columns = host.mode === "picture" ? 2 : seats > 4 ? Math.ceil(seats / 2) : seats;
        trays.style.setProperty("--columns", String(columns));
        trays.style.setProperty("--across", String(Math.ceil(Math.sqrt(settings.dice))));
        trays.classList.toggle("tumbling", thrown !== "");
        fill(
          trays,
          Array.from({ length: seats }, (_, seat) => tray(scene, seat)),
        );
      }
      thrown = now;
      if (host.mode === "picture") return;
      say(remark, inWords(scene));
      next.textContent = outcome ? "" : nextThrow(scene);
      // Not `disabled`, which would drop the focus between turns.
      roll.ariaDisabled = String(!legal.moves?.length);
      roll.hidden = !you.length || Boolean(outcome);
    },
  };
}
