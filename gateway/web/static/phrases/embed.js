/** The board in another site's page. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    bad_token: "This board's token is missing, out of date or retired. Its site needs a new one.",
    to_move: "{side} to move",
    undo: "Undo",
    new_game: "New game",
    summary: "Summary",
    matches: "Matches finished",
    games: "Different games",
    recent: "Recent results",
    no_results: "No match has finished yet.",
    nobody: "No player has that name.",
    guest: "A guest",
    winner: " (winner)",
    rating: "Rating",
    bot_rating: "Against bots",
    won: "Won",
    lost: "Lost",
    drawn: "Drawn",
  },
  {
    bad_token: "この盤のトークンがないか、期限切れまたは無効です。新しいトークンが必要です。",
    to_move: "{side}の番",
    undo: "一手戻す",
    new_game: "最初から",
    summary: "概要",
    matches: "終了した対局",
    games: "遊ばれたゲーム",
    recent: "最近の結果",
    no_results: "終了した対局はまだありません。",
    nobody: "その名前のプレイヤーはいません。",
    guest: "ゲスト",
    winner: "（勝者）",
    rating: "レート",
    bot_rating: "対ボット",
    won: "勝ち",
    lost: "負け",
    drawn: "引き分け",
  },
);
