/** Go Fish at the card table. */

import { h } from "../../../core/dom.js";
import { t } from "../../../phrases/card-table.js";
import { rankText } from "../../cards/cards.js";
import { PLAYING_CARDS } from "../../cards/packs.js";
import { stock, strip } from "../pieces.js";
import { tableOf } from "../table.js";

/** @import { Json } from "../../../core/types.js" */
/** @import { Sight } from "../game.js" */

const QUESTIONS_SHOWN = 3;

/** @param {string} rank */
const ranksOf = (rank) => t.maybe(`ranks_${rank}`) ?? t("ranks", { rank: rankText(rank) });

/** @param {Sight} sight @param {Json[]} asked */
function questions({ name, pack }, asked) {
  const lines = asked.map(({ seat, of, rank, given, fished }) => {
    const deed = t("did_ask", { name: name(of), ranks: ranksOf(rank) });
    const answer = given.length ? strip(pack, given) : h("b", {}, t.maybe(`fished_${fished}`));
    return h("li", {}, h("span", {}, t("deed", { name: name(seat), deed })), answer);
  });
  return lines.length > 0 && h("ol", { class: "card-lines" }, lines);
}

export const goFish = tableOf({
  pack: PLAYING_CARDS,
  emblem: ["7S", "7H", "7D", "?"],
  way(move, { state, turn, name }) {
    const [, of, rank] = move.split(" ");
    const seat = Number(of);
    const cards = state.hands[turn[0]].filter((/** @type {string} */ card) => card[0] === rank);
    return {
      label: t("ask_seat", { name: name(seat) }),
      cards,
      seat,
      keeps: true,
      deliberate: true,
    };
  },
  prompt: () => t("ask_rank"),
  middle: (sight) => [
    stock(sight),
    questions(sight, sight.state.questions.slice(-QUESTIONS_SHOWN)),
  ],
  tags: ({ state }, seat) => [
    state.books[seat].length > 0 &&
      t("books", { ranks: state.books[seat].map(rankText).join(" ") }),
  ],
  tells: {
    ask({ event }, { name }) {
      const [, of, rank] = event.data.move.split(" ");
      return t("did_ask", { name: name(Number(of)), ranks: ranksOf(rank) });
    },
    answered: ({ event: { data } }, words) =>
      data.cards.length
        ? t("did_give_cards", { cards: words.cards(data.cards) })
        : t("says_go_fish"),
    book_laid: ({ event }) => t("did_book", { ranks: ranksOf(event.data.rank) }),
  },
  speaks: ({ type }) => type === "book_laid",
  records: (sight) => [
    [t("questions"), questions(sight, sight.state.questions.slice(-12).reverse())],
  ],
});
