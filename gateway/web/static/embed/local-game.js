/** A game at one screen. It is a list of moves, which the stateless referee makes a position of. */

import { mountBoard } from "../boards/mount.js";
import { post } from "../core/api.js";
import { randomBytes, toHex } from "../core/bytes.js";
import { defaultSettings, gameName } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { listed } from "../core/format.js";
import { reasonInWords } from "../match/outcome.js";
import { t } from "../phrases/embed.js";
import { t as outcomes } from "../phrases/outcomes.js";
import { button } from "../ui/controls.js";
import { tellHost } from "./host.js";
import { token } from "./wishes.js";

/** @import { Game, Json, Position } from "../core/types.js" */

const newSeed = () => toHex(randomBytes(32));

/** @param {Game} game @param {Json} settings @param {Json} looks */
export async function localGame(game, settings, looks) {
  const seats = [...Array(game.seats.min).keys()];
  const facts = { settings: { ...defaultSettings(game), ...settings }, you: seats };
  const status = h("p", { class: "row grow", role: "status" });
  let seed = newSeed();
  /** Each position so far, with the moves that lead to it. @type {{moves: string[], position: Position}[]} */
  let line = [];
  const now = () => line[line.length - 1];

  /** @param {string[]} moves */
  const refereed = async (moves, lots = seed) => ({
    moves,
    position: await post(
      `/v1/games/${game.slug}/positions`,
      { settings, moves, seed: lots },
      { token },
    ),
  });

  /** @param {import("../core/types.js").Command} command */
  async function send({ move }) {
    const before = now();
    const after = await refereed([...before.moves, move]);
    // It was taken back, or a new game begun, while the referee thought.
    if (now() !== before) return false;
    line.push(after);
    draw();
    const { moves, position } = after;
    const seat = before.position.turn[0];
    tellHost("move", { variant: game.slug, move, seat, moves, turn: position.turn });
    if (position.outcome) tellHost("result", { variant: game.slug, moves, ...position.outcome });
    return true;
  }

  async function begin() {
    const lots = newSeed();
    line = [await refereed([], lots)];
    seed = lots;
    draw();
  }

  function takeBack() {
    if (line.length > 1) line.pop();
    draw();
  }

  function draw() {
    const { position } = now();
    const { outcome, turn } = position;
    const sideOf = (/** @type {number} */ seat) => board.module.side?.(position, seat) ?? {};
    const name = (/** @type {number} */ seat) =>
      sideOf(seat).name ?? outcomes("seat", { number: seat + 1 });
    const winners = [...new Set(outcome?.winners.map(name))];
    const headline = winners.length
      ? outcomes("won", { names: listed(winners), count: winners.length })
      : outcomes("draw");
    const scores = seats.map((seat) => sideOf(seat).score ?? "").filter((score) => score !== "");
    const colour = !outcome && sideOf(turn[0]).colour;
    board.show(position, facts);
    fill(
      status,
      colour && h("span", { class: "swatch", style: { background: colour } }),
      h("b", {}, outcome ? headline : t("to_move", { side: name(turn[0]) })),
      outcome && h("small", {}, reasonInWords(outcome.reason)),
      scores.length === seats.length && h("small", {}, scores.join(" – ")),
    );
    undo.ariaDisabled = String(line.length < 2);
  }

  const { signal } = new AbortController();
  const board = await mountBoard(game, { mode: "play", signal, send, options: looks });
  const undo = button(t("undo"), takeBack, { class: "small" });
  await begin();
  return {
    settings: facts.settings,
    element: h(
      "section",
      { class: "stack tight local", "aria-label": gameName(game) },
      board.element,
      h("div", { class: "row" }, status, undo, button(t("new_game"), begin, { class: "small" })),
      board.aside,
    ),
  };
}
