/** Puts any game's board on any page. */

import { isProblem, post } from "../core/api.js";
import { defaultSettings } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";
import { empty } from "../ui/states.js";
import { complain } from "../ui/toast.js";
import { passing } from "./passing.js";
import { boardModule } from "./registry.js";

/** @import { Command, Game, Json, Legal, Position } from "../core/types.js" */
/** @import { BoardHost, BoardModule, Mark, Scene, SceneFacts } from "./board.js" */

/**
 * For a while the board offers these moves, and the one that is picked is not played.
 * @typedef {{moves: string[], take: (move: string) => Promise<unknown>}} Loan
 */

/** @type {Legal} */
export const NOTHING_LEGAL = { moves: [], decisions: [], options: [] };

/** A position that is only looked at. @param {Json} state @returns {Position} */
export const sampleOf = (state) => ({ state, turn: [], legal: NOTHING_LEGAL, outcome: null });

/** @type {BoardModule} */
const NO_BOARD = { createBoard: () => ({ element: empty(t("no_board")), show() {} }) };

/**
 * @param {Game} game
 * @param {object} how
 * @param {BoardHost["mode"]} how.mode
 * @param {AbortSignal} how.signal
 * @param {(command: Command) => Promise<boolean>} [how.send] Shows the new scene and gives true,
 *   or gives false if it came too late. What it throws is shown as a toast.
 * @param {Json} [how.options]
 */
export async function mountBoard(game, { mode, signal, send, options = {} }) {
  const module = (await boardModule(game)) ?? NO_BOARD;
  const voice = h("div", { class: "unseen", "aria-live": "polite" });
  const element = h("div", { class: ["board", mode], inert: mode === "picture" });
  /** @type {Scene | null} */
  let scene = null;
  let pending = 0;
  /** @type {Mark[]} */
  let marks = [];
  /** @type {Loan | null} */
  let loan = null;

  const draw = () => {
    if (!scene || pending || signal.aborted) return;
    const legal = loan ? { ...NOTHING_LEGAL, moves: loan.moves } : scene.legal;
    board.show(device.narrow({ ...scene, legal, marks }));
  };
  const device = passing(module, (claimed) => {
    voice.replaceChildren();
    draw();
    if (claimed) board.focus?.();
  });
  const board = module.createBoard({
    game,
    mode,
    signal,
    options,
    announce: (text) => voice.replaceChildren(text),
    setRatio: (ratio) => element.style.setProperty("--ratio", String(ratio)),
    async send(command) {
      pending += 1;
      try {
        if (loan) return await loan.take(command.move).then(() => false);
        return (await send?.(device.fromSeat(command))) ?? false;
      } catch (error) {
        if (!(isProblem(error) && board.refused?.(error))) complain(error);
        return false;
      } finally {
        pending -= 1;
        draw();
      }
    },
  });
  element.append(board.element, voice);
  (board.handover ?? element).append(device.element);

  return {
    element,
    module,
    aside: board.aside,
    /** They stay until they are replaced. @param {Mark[]} all */
    mark(all) {
      marks = all;
      draw();
    },
    /** @param {Loan | null} to */
    lend(to) {
      loan = to;
      draw();
    },
    focus: () => board.focus?.(),
    /** @param {Position} position @param {Partial<SceneFacts>} [facts] */
    show({ state, turn, legal, outcome }, facts = {}) {
      const plain = { settings: defaultSettings(game), you: [], flipped: false, entries: [] };
      const offered = mode === "play" ? legal : NOTHING_LEGAL;
      scene = { state, turn, outcome, legal: offered, match: null, ...plain, ...facts };
      draw();
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof mountBoard>>} MountedBoard */

/** @param {Game} game @param {Json} [body] @returns {Promise<Position>} */
export const referee = (game, body) => post(`/v1/games/${game.slug}/positions`, body);

/** @type {Map<string, Position>} */
const samples = new Map();

/** @param {Game} game @param {AbortSignal} signal */
export async function picture(game, signal) {
  const board = await mountBoard(game, { mode: "picture", signal });
  if (board.module !== NO_BOARD) {
    const position = samples.get(game.slug) ?? (await (board.module.sample ?? referee)(game));
    samples.set(game.slug, position);
    board.show(position);
  }
  return board.element;
}
