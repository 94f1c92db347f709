/** What is kept beside the table: the last round's scores, and every hand once the match is over. */

import { h } from "../../core/dom.js";
import { t } from "../../phrases/train.js";
import { scoresOf, tally } from "../card-table/pieces.js";
import { nameIn } from "../party/table.js";
import { domino, endsOf } from "./dominoes.js";

/** @import { Scene } from "../board.js" */

/** @param {string[]} tiles */
const heap = (tiles) =>
  h(
    "span",
    { class: "bone-heap" },
    tiles.length ? tiles.map((tile) => domino(endsOf(tile), true)) : t("went_out"),
  );

/** @param {Scene} scene */
export function lastRound(scene) {
  const { state } = scene;
  if (!state.last_round) return null;
  const { deal, points, shown } = state.last_round;
  const name = (/** @type {number} */ seat) => nameIn(scene, seat);
  return [
    h("h2", {}, t("round_scored", { round: deal })),
    scoresOf({ name, state }, points, [t("left_with"), shown.map(heap)]),
  ];
}

/** @param {Scene} scene */
export function allHands(scene) {
  /** @type {(string[] | null)[]} */
  const hands = scene.over && scene.state.deal ? scene.state.hands : [];
  const rows = hands.flatMap((hand, seat) => (hand ? [[nameIn(scene, seat), heap(hand)]] : []));
  return rows.length > 1 && [h("h2", {}, t("all_hands")), tally([], rows)];
}
