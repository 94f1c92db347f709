/** Which module draws which game. A game that is not here is not offered for play. */

/** @import { Game } from "../core/types.js" */
/** @import { BoardModule } from "./board.js" */

const lines = async () => (await import("./families/lines.js")).lines;
const flips = async () => (await import("./families/flips.js")).flips;
const go = async () => (await import("./families/go.js")).go;
const queues = async () => (await import("./families/queues.js")).queues;
const pencil = () => import("./pencil/pencil.js");
const races = async () => (await import("./families/races.js")).races;
const twists = async () => (await import("./families/twists.js")).twists;
const tricks = () => import("./card-table/games/tricks.js");
const shedding = () => import("./card-table/games/shedding.js");
const climbing = () => import("./card-table/games/climbing.js");

/**
 * By a game's slug, or else by its family's name.
 * @type {Record<string, () => Promise<BoardModule>>}
 */
const BOARDS = {
  backgammon: () => import("./backgammon/backgammon.js"),
  chess: async () => (await import("./families/chess.js")).chess,
  Checkers: async () => (await import("./families/draughts.js")).draughts,
  Drops: async () => (await import("./families/drops.js")).drops,
  "Five in a row": lines,
  "Turn and take": flips,
  "ninuki-renju": lines,
  "sannuki-renju": lines,
  "Strange boards": lines,
  "domino-five": queues,
  "block-five": queues,
  "twist-five": twists,
  "twist-four": twists,
  "Small boards": lines,
  "tic-tac-toe": async () => (await import("./families/noughts.js")).ticTacToe,
  "wild-tic-tac-toe": async () => (await import("./families/noughts.js")).wild,
  notakto: async () => (await import("./families/noughts.js")).notakto,
  "maker-and-breaker": async () => (await import("./families/lines.js")).makerAndBreaker,
  Numbers: pencil,
  bridges: pencil,
  "picture-logic": pencil,
  "hidden-stones": pencil,
  "black-and-white": pencil,
  go,
  "pair-go": go,
  hex: async () => (await import("./families/hex.js")).hex,
  halma: races,
  "halma-party": races,
  "chinese-checkers": races,
  "chinese-checkers-party": races,
  "block-five-party": async () => (await import("./families/blocks.js")).blocks,
  "world-conquest": () => import("./conquest/conquest.js"),
  hearts: async () => (await tricks()).hearts,
  spades: async () => (await tricks()).spades,
  euchre: async () => (await tricks()).euchre,
  "oh-hell": async () => (await tricks()).ohHell,
  "crazy-eights": async () => (await shedding()).crazyEights,
  "colour-cards": async () => (await shedding()).colourCards,
  "big-two": async () => (await climbing()).bigTwo,
  president: async () => (await climbing()).president,
  "go-fish": async () => (await import("./card-table/games/go-fish.js")).goFish,
  "gin-rummy": async () => (await import("./card-table/games/gin-rummy.js")).ginRummy,
  cribbage: async () => (await import("./card-table/games/cribbage.js")).cribbage,
  war: async () => (await import("./card-table/games/war.js")).war,
  klondike: () => import("./klondike/klondike.js"),
  "mahjong-solitaire": () => import("./mahjong/solitaire.js"),
  "mahjong-table": () => import("./mahjong/table.js"),
  "dots-and-boxes": () => import("./party/dots-and-boxes.js"),
  mancala: () => import("./party/mancala.js"),
  "mexican-train": () => import("./train/train.js"),
  "dice-war": () => import("./party/dice-war.js"),
  cube: () => import("./cube/cube.js"),
  "tile-crossword": () => import("./crossword/tile-crossword.js"),
  pipes: () => import("./levels/pipes.js"),
  "number-link": () => import("./levels/number-link.js"),
  "hidden-word": () => import("./words/hidden-word.js"),
};

/** The games that have a page at `/lessons/SLUG`. */
export const LESSONS = ["cube"];

/** @param {Game} game */
const loaderOf = (game) => BOARDS[game.slug] ?? BOARDS[game.family];

/** @param {Game} game */
export const hasBoard = (game) => loaderOf(game) !== undefined;

/** @param {Game} game @returns {Promise<BoardModule | null>} */
export const boardModule = async (game) => (hasBoard(game) ? loaderOf(game)() : null);
