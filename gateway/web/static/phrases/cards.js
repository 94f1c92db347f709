/** The names of playing cards. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    card: "{rank} of {suit}",
    rank_A: "Ace",
    rank_T: "10",
    rank_J: "Jack",
    rank_Q: "Queen",
    rank_K: "King",
    suit_S: "spades",
    suit_H: "hearts",
    suit_D: "diamonds",
    suit_C: "clubs",
  },
  {
    card: "{suit}の{rank}",
    rank_A: "エース",
    rank_T: "10",
    rank_J: "ジャック",
    rank_Q: "クイーン",
    rank_K: "キング",
    suit_S: "スペード",
    suit_H: "ハート",
    suit_D: "ダイヤ",
    suit_C: "クラブ",
  },
);
