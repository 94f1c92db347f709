/** The hub, and a row for each train: its owner, its tiles and its open end. */

import { h, svg } from "../../core/dom.js";
import { t } from "../../phrases/train.js";
import { nameIn, seatColour } from "../party/table.js";
import { colourOf, domino, endsOf } from "./dominoes.js";
import { inBrief, latestTurns, layIn } from "./moves.js";

/** @import { Scene } from "../board.js" */
/** @import { Lay } from "./moves.js" */

/** @typedef {{seat: number | null, tiles: number[][], end: number, marked: boolean}} Train */

const ENGINE =
  "M1 2h9v2H9v4h7V4h4v4h1a2 2 0 0 1 2 2v5H2V4H1zM4 4v4h3V4zM3 17a3 3 0 1 0 0-.1zM11 18a2 2 0 1 0 0-.1zM17 18a2 2 0 1 0 0-.1z";

/** The toy engine that marks a train as open to all. */
const marker = () =>
  svg("svg", { class: "engine", viewBox: "0 0 24 21" }, svg("path", { d: ENGINE }));

/** @param {Scene} scene @param {number | null} seat */
export const trainName = (scene, seat) =>
  seat === null ? t("public_train") : t("train_of", { name: nameIn(scene, seat) });

/** @param {Scene} scene */
export function station({ state }) {
  if (!state.deal) return null;
  return [
    h("span", {}, t("round_of", { round: state.deal, rounds: state.rounds })),
    h(
      "span",
      { class: "hub", role: "group", "aria-label": t("hub") },
      domino(endsOf(state.hub), false),
    ),
    h(
      "span",
      { class: "boneyard" },
      state.stock_size > 0 && domino(null, false),
      t("boneyard", { count: state.stock_size }),
    ),
  ];
}

/** @param {Scene} scene @param {number | null} seat @param {string[]} turn Its latest moves. */
function owner(scene, seat, turn) {
  if (seat === null) return h("div", { class: "owner" }, h("b", {}, t("public")));
  const { hand_sizes, scores, retired } = scene.state;
  const held = t("tiles", { count: hand_sizes[seat] });
  return h(
    "div",
    { class: "owner" },
    h("b", {}, h("bdi", {}, nameIn(scene, seat))),
    h(
      "span",
      {},
      h("span", { class: hand_sizes[seat] === 1 && "last-tile" }, held),
      ` · ${t("score", { count: scores[seat] })}`,
    ),
    h("i", {}, retired.includes(seat) ? t("gave_up") : inBrief(turn)),
  );
}

/** Public first, and then in order of play, so that your own is next to your hand. @param {Scene} scene @returns {Train[]} */
function inOrder({ state: { trains }, you, facing, flipped }) {
  const seats = trains.slice(0, -1);
  const first = facing === undefined && you.length === 1 ? you[0] + 1 : 0;
  const rows = [...trains.slice(-1), ...seats.slice(first), ...seats.slice(0, first)];
  return flipped ? rows.reverse() : rows;
}

/**
 * @param {Scene} scene
 * @param {object} how
 * @param {Lay[]} how.lays Those on offer: the lifted tile's, if there is one.
 * @param {boolean} how.lifted
 * @param {(train: Train) => boolean} how.hasGrown Its last tile slides in.
 * @param {(lay: Lay) => void} how.tap
 */
export function trains(scene, { lays, lifted, hasGrown, tap }) {
  const { state, turn, outcome } = scene;
  const turns = latestTurns(state.recent);
  /** By tile, the seat that has just laid it. */
  const layers = new Map(
    [...turns].flatMap(([seat, moves]) => moves.map((move) => [layIn(move)?.tile, seat])),
  );
  /** @param {number[]} ends */
  const laid = (ends) => {
    const seat = layers.get(`${Math.max(...ends)}-${Math.min(...ends)}`);
    const fresh = seat !== undefined && { class: "fresh", style: { "--by": seatColour(seat) } };
    return domino(ends, ends[0] === ends[1], fresh || {});
  };

  return inOrder(scene).map((train) => {
    const { seat, tiles, end, marked } = train;
    const place = state.trains.indexOf(train);
    const lay = lays.find((one) => one.train === seat);
    const toCover = state.doubles.includes(place);
    const facts = [
      t("ends_in", { train: trainName(scene, seat), end }),
      marked && t("marked"),
      toCover && t("uncovered"),
    ];
    const label = facts.filter(Boolean).join(t("comma"));
    const socket = { class: "open-end", style: { "--pips": colourOf(end) }, "aria-label": label };
    return h(
      "li",
      {
        class: [
          !outcome && seat !== null && turn.includes(seat) && "on-turn",
          lay && (lifted ? "takes" : "could-take"),
          toCover && "to-cover",
          hasGrown(train) && "grown",
        ],
        style: { "--seat": seat === null ? "#f6f3ea" : seatColour(seat) },
        "data-train": seat ?? "public",
        onclick: lay && (() => tap(lay)),
      },
      owner(scene, seat, (seat !== null && turns.get(seat)) || []),
      h("div", { class: "track" }, h("div", {}, tiles.map(laid))),
      lay
        ? h("button", { ...socket, type: "button", "data-key": `train ${seat}` }, end)
        : h("span", { ...socket, role: "img" }, end),
      h(
        "span",
        { class: "signals", "aria-hidden": true, title: label },
        (marked || seat === null) && marker(),
        place === state.doubles.at(-1) && h("b", {}, t("cover_it")),
      ),
    );
  });
}
