/** Which module draws which game. A game that is not here is not offered for play. */

/** @import { Game } from "../core/types.js" */
/** @import { BoardModule } from "./board.js" */

/**
 * By a game's slug, or else by its family's name.
 * @type {Record<string, () => Promise<BoardModule>>}
 */
const BOARDS = {
  "tic-tac-toe": () => import("./tic-tac-toe.js"),
};

/** @param {Game} game */
const loaderOf = (game) => BOARDS[game.slug] ?? BOARDS[game.family];

/** @param {Game} game */
export const hasBoard = (game) => loaderOf(game) !== undefined;

/** @param {Game} game @returns {Promise<BoardModule | null>} */
export const boardModule = async (game) => (hasBoard(game) ? loaderOf(game)() : null);
