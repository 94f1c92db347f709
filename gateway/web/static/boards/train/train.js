/** Mexican Train. A tile is lifted from the hand, and laid on one of the trains that light up. */

import { fill, h, isShortcut, say, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/train.js";
import { justScored, scoreCard } from "../card-table/reckoning.js";
import { NOTHING_LEGAL, sampleOf } from "../mount.js";
import { nameIn, seatColour } from "../party/table.js";
import { endsOf, tileName } from "./dominoes.js";
import { coveredHand, openHand } from "./hand.js";
import { focusNext, moveFocus } from "./keys.js";
import { ahead, layIn, spoken } from "./moves.js";
import { picture } from "./picture.js";
import { allHands, lastRound } from "./records.js";
import { preferences } from "./settings.js";
import { station, trainName, trains } from "./yard.js";

/** @import { Board, BoardHost, BoardModule, Scene } from "../board.js" */
/** @import { Lay } from "./moves.js" */
/** @import { Train } from "./yard.js" */

export { lingerMs } from "../card-table/pace.js";
export { plies } from "./moves.js";
export { settings } from "./settings.js";

await useStyles("./train.css", import.meta.url);

export const drawsSeats = true;
export const sample = async () => sampleOf({});

/** @type {BoardModule["side"]} */
export const side = ({ state }, seat) => ({ colour: seatColour(seat), score: state.scores[seat] });

/** @type {BoardModule["cover"]} */
export const cover = (state, seen, turn) => ({
  drawn: seen.includes(turn[0]) ? state.drawn : null,
});

/** @param {Scene} scene @param {string | null} lifted */
function asked(scene, lifted) {
  const { state, legal, turn, outcome } = scene;
  const [move] = legal.moves ?? [];
  const double = state.trains[state.doubles.at(-1)];
  if (lifted) return t("ask_train", { tile: tileName(endsOf(lifted)) });
  if (move === "draw") return t("ask_draw");
  if (move === "pass") return t("ask_pass");
  if (double && !outcome) {
    const gaps = { number: double.end, train: trainName(scene, double.seat) };
    return t(move ? "ask_cover" : "must_be_covered", gaps);
  }
  if (move) return t(state.drawn ? "ask_drawn" : "ask_lay");
  return turn.length && !outcome ? t("on_turn", { name: nameIn(scene, turn[0]) }) : "";
}

/** @param {BoardHost} host @returns {Board} */
export const createBoard = (host) =>
  host.mode === "picture" ? { element: picture(), show() {} } : createTable(host);

/** @param {BoardHost} host @returns {Board} */
function createTable(host) {
  const [top, scores] = [h("div", { class: "station" }), h("div", { class: "scored" })];
  const [choices, holder, handover] = [h("div"), h("div"), h("div")];
  const rows = h("ul", { class: "trains", "aria-label": t("trains") });
  const prompt = h("p", { role: "status" });
  const aside = h("div", { class: "stack train-records" });
  const yard = h("div", { class: "yard" }, top, rows, scores);
  const ask = h("div", { class: "ask" }, prompt, choices);
  const element = h(
    "section",
    { class: "train-table", tabindex: -1, "aria-label": t("table"), onkeydown },
    h("div", {}, yard, ask, holder, handover),
  );
  /** @type {Scene} */
  let scene;
  /** @type {string | null} */
  let lifted = null;
  /** @type {string | null} */
  let cursor = null;
  /** @type {number | null} */
  let dismissed = null;
  /** How long each train was when it was last drawn. @type {Map<number | null, number>} */
  let lengths = new Map();

  const lays = () => (scene.legal.moves ?? []).flatMap((move) => layIn(move) ?? []);
  const showsScores = () => ![null, dismissed].includes(justScored(scene));

  /** Lifting a tile, or none, also clears the scores off the trains. @param {string | null} tile */
  function lift(tile) {
    lifted = tile;
    cursor = tile ?? cursor;
    dismissed = justScored(scene) ?? dismissed;
    draw();
    focusNext(element);
  }

  /** @param {string} move */
  function play(move) {
    const lay = layIn(move);
    const state = lay ? ahead(scene.state, scene.you[0], lay) : scene.state;
    scene = { ...scene, state, legal: NOTHING_LEGAL };
    lift(null);
    host.send({ type: "move", move });
  }

  /** @param {string} tile @param {MouseEvent} event */
  function tapTile(tile, event) {
    const ways = lays().filter((lay) => lay.tile === tile);
    if (!ways.length) return;
    const finger = /** @type {PointerEvent} */ (event).pointerType === "touch";
    // The second half of a double click lands on whichever tile has closed the gap.
    const meant = tile === lifted || !(finger || event.detail > 1 || showsScores());
    if (ways.length === 1 && meant) play(ways[0].move);
    else lift(tile === lifted ? null : tile);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!isShortcut(event)) return;
    const { key, repeat } = event;
    const letsGo = key === "Escape" && (lifted || showsScores());
    if (letsGo) lift(null);
    // Held down, Enter would play on by itself, and then uncover the next player's hand.
    const held = key === "Enter" && repeat;
    const playing = !scene.over && scene.you.length > 0;
    if (letsGo || held || (playing && moveFocus(element, event))) event.preventDefault();
  }

  function hand() {
    const { state, you, turn, facing, legal } = scene;
    const seat = facing ?? you[0] ?? turn[0];
    if (!state.hands[seat]) return facing !== undefined && coveredHand(state.hand_sizes[seat]);
    return openHand(state.hands[seat], {
      label: you.includes(seat) ? t("your_hand") : t("hand_of", { name: nameIn(scene, seat) }),
      lays: lays(),
      choosing: Boolean(legal.moves?.length),
      lifted,
      cursor,
      drawn: state.drawn,
      tap: tapTile,
    });
  }

  function draw() {
    const focused = element.contains(document.activeElement);
    /** @type {Train[]} */
    const all = scene.state.trains;
    element.style.setProperty("--rows", String(scene.state.scores.length + 1));
    fill(top, station(scene));
    fill(
      rows,
      trains(scene, {
        lays: lays().filter(({ tile }) => !lifted || tile === lifted),
        lifted: lifted !== null,
        hasGrown: ({ seat, tiles }) => tiles.length > (lengths.get(seat) ?? Infinity),
        tap: (/** @type {Lay} */ { move, tile }) => (lifted ? play(move) : lift(tile)),
      }),
    );
    lengths = new Map(all.map(({ seat, tiles }) => [seat, tiles.length]));
    fill(scores, showsScores() && scoreCard(t("round_over"), lastRound(scene), () => lift(null)));
    say(prompt, asked(scene, lifted));
    const plain = /** @type {const} */ (["draw", "pass"]).find((move) =>
      scene.legal.moves?.includes(move),
    );
    const onclick = () => plain && play(plain);
    fill(choices, plain && h("button", { type: "button", "data-key": plain, onclick }, t(plain)));
    fill(holder, hand());
    const lost = !element.contains(document.activeElement) || document.activeElement === element;
    if (focused && lost) focusNext(element);
  }

  function drawAll() {
    draw();
    const records = [lastRound(scene), allHands(scene)];
    fill(
      aside,
      records.map((record) => record && h("section", { class: "card" }, record)),
    );
  }

  host.setRatio(1.4);
  preferences.follow(() => scene && drawAll(), host.signal);

  return {
    element,
    aside,
    handover,
    focus: () => focusNext(element),
    show(next) {
      const before = scene;
      scene = next;
      if (!lays().some(({ tile }) => tile === lifted)) lifted = null;
      drawAll();
      if (!before?.entries.length) return;
      const news = spoken(scene.entries.slice(before.entries.length), scene.match);
      if (news) host.announce(news);
      const turnCame = scene.legal.moves?.length;
      const wasIdle = !before.legal.moves?.length && element.contains(document.activeElement);
      if (turnCame && wasIdle) focusNext(element);
    },
  };
}
