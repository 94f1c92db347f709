/** Klondike. A tap plays a card that has one place to go, and otherwise picks it up. */

import { fill, h, say, svg } from "../../core/dom.js";
import { t } from "../../phrases/solitaires.js";
import { CARD, cardBack, cardFace, cardName, cardSpace, outline, SUITS } from "../cards/cards.js";
import { ARROWS, isTap, offer, pointIn, takeKeys } from "../input.js";
import { sampleOf } from "../mount.js";
import { remarkLine, tool, turnstile } from "../solo.js";
import { ahead, hit, pilesOf, TABLE } from "./layout.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Board, BoardHost } from "../board.js" */
/** @import { Pile } from "./layout.js" */

const DRAG_FROM = 8;
const UPPER_ROW = 6;

export const sample = async () =>
  sampleOf({
    stock: 15,
    waste: ["4D"],
    foundations: ["2S", "AH", null, "AC"],
    columns: ["KS QH JC TD 9S", "7H 6C", "QD", "9C 8D 7S 6H", "5S", "JH TS", "8H"].map(
      (up, down) => ({ down, up: up.split(" ") }),
    ),
  });

/** @param {{x: number, y: number}} at @param {import("../../core/dom.js").Child} art */
const placed = ({ x, y }, art, props = {}) =>
  svg("g", { transform: `translate(${x} ${y})`, ...props }, art);

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const drawing = svg("svg", { class: "felt", viewBox: `0 0 ${TABLE.width} ${TABLE.height}` });
  const remark = remarkLine();
  const undo = tool(t("undo"), () => play("undo"));
  const finish = tool(t("finish"), () => play("finish"));
  const tools = h("div", { class: "tools" }, remark, finish, undo);
  const element = h("div", { class: "solo" }, drawing, host.mode !== "picture" && tools);
  host.setRatio(TABLE.width / (TABLE.height + (host.mode === "picture" ? 0 : 40)));

  /** @type {Json} */
  let state = {};
  /** @type {Pile[]} */
  let piles = [];
  /** @type {string | undefined} */
  let held;
  /** @type {{from: DOMPoint, card?: string, pile: Pile, moved: boolean} | null} */
  let press = null;
  const { inTurn, isShut, shut, open } = turnstile();
  let [active, carried] = [false, svg("g")];
  /** A pile, and how many cards down from its top. */
  let cursor = { pile: 0, depth: 0 };

  /** @returns {string[]} */
  const moves = () => (active ? state.moves : []);
  /** @param {string | undefined} card */
  const placesFor = (card) =>
    moves().flatMap((move) => (move.startsWith(`${card}-`) ? [move.slice(3)] : []));

  /** @param {string} move */
  function play(move) {
    inTurn(() => {
      held = undefined;
      if (moves().includes(move)) {
        const [card, to] = move.split("-");
        if (to) state = ahead(state, card, to);
        shut();
        host.send({ type: "move", move });
      }
      draw();
    });
  }

  /** @param {Pile} pile @param {string | undefined} card */
  function tap(pile, card) {
    if (pile.name === "stock") return play("draw");
    if (pile.to && placesFor(held).includes(pile.to)) return play(`${held}-${pile.to}`);
    const places = card === held ? [] : placesFor(card);
    // A card comes off a foundation only when it is told where.
    if (places.length === 1 && pile.to !== "F") return play(`${card}-${places[0]}`);
    if (card === held && placesFor(card).includes("F")) return play(`${card}-F`);
    held = places.length ? card : undefined;
    if (held) host.announce(t("holding", { name: cardName(held) }));
    draw();
  }

  const atCursor = () => piles[cursor.pile].cards.at(-1 - cursor.depth);

  /** @param {import("../input.js").Way} way */
  function step({ x: dx, y: dy }) {
    const { pile, depth } = cursor;
    const deeper = piles[pile].cards.at(-2 - depth)?.card;
    if (dx) cursor = { pile: (pile + dx + piles.length) % piles.length, depth: 0 };
    else if (pile < UPPER_ROW) cursor.pile += dy > 0 ? UPPER_ROW + Number(pile > 1) : 0;
    else if (dy > 0) cursor.depth = Math.max(0, depth - 1);
    else if (deeper) cursor.depth += 1;
    else cursor = { pile: pile - UPPER_ROW - Number(pile > UPPER_ROW + 1), depth: 0 };
    describe();
    draw();
  }

  function describe() {
    const [{ name, to, cards }, card] = [piles[cursor.pile], atCursor()?.card];
    const where = t.maybe(`pile_${to === "F" ? to : name}`) ?? t("column", { number: name });
    const what = cards.length ? t("face_down") : t("empty");
    host.announce(`${where}: ${card ? cardName(card) : what}`);
  }

  takeKeys(drawing, (key) => {
    if (!active) return false;
    const chosen = () => held ?? atCursor()?.card;
    if (key in ARROWS) inTurn(() => step(ARROWS[key]));
    else if (isTap(key)) inTurn(() => tap(piles[cursor.pile], atCursor()?.card));
    else if (/^[1-7f]$/.test(key)) inTurn(() => play(`${chosen()}-${key.toUpperCase()}`));
    else if (key === "d") play("draw");
    else if (key === "u") play("undo");
    else if (key === "Escape") play("");
    else return false;
    return true;
  });

  drawing.addEventListener("pointerdown", (event) => {
    if (!active || event.button || !event.isPrimary) return;
    const from = pointIn(drawing, event);
    press = { from, ...hit(piles, from), moved: false };
    drawing.setPointerCapture(event.pointerId);
  });
  drawing.addEventListener("pointermove", (event) => {
    if (!press?.card) return;
    const { x, y } = pointIn(drawing, event);
    const [dx, dy] = [x - press.from.x, y - press.from.y];
    if (!press.moved && Math.hypot(dx, dy) > DRAG_FROM) {
      [press.moved, held] = [true, press.card];
      draw();
    }
    if (press.moved) carried.setAttribute("transform", `translate(${dx} ${dy})`);
  });
  drawing.addEventListener("pointerup", (event) => {
    if (!press) return;
    const { from, card, moved } = press;
    press = null;
    if (moved) return play(`${card}-${hit(piles, pointIn(drawing, event)).pile.to}`);
    inTurn(() => {
      const now = hit(piles, from);
      tap(now.pile, now.card);
    });
  });
  drawing.addEventListener("pointercancel", () => {
    press = null;
    play("");
  });

  /** @param {Pile} pile */
  function drawPile(pile) {
    const { name, to, cards } = pile;
    const arts = cards.map((each) =>
      placed(each, each.card ? cardFace(each.card) : cardBack(), { "data-card": each.card }),
    );
    const from = held ? cards.findIndex(({ card }) => card === held) : -1;
    if (from >= 0) {
      const height = (cards.at(-1)?.y ?? 0) - cards[from].y + CARD.height;
      carried.append(...arts.splice(from), placed(cards[from], outline("ring", height)));
    }
    const isTarget = to && placesFor(held).includes(to) && (to !== "F" || name === held?.[1]);
    return [
      placed(pile, cardSpace(SUITS.includes(name) ? name : undefined), { "data-pile": name }),
      arts,
      isTarget && placed(cards.at(-1) ?? pile, outline("ring"), { "stroke-dasharray": "9 6" }),
    ];
  }

  function draw() {
    piles = pilesOf(state);
    carried = svg("g");
    if (!atCursor()?.card) cursor.depth = 0;
    const again = !state.stock && state.waste?.length && state.recycles_left !== 0;
    const onStock = state.stock || (again && "↻");
    fill(
      drawing,
      piles.map(drawPile),
      onStock
        ? placed(piles[0], [
            svg("circle", { cx: 32, cy: 45, r: 17, fill: "#22375e" }),
            svg("text", { x: 32, y: 52, fill: "#fff", "font-size": 20 }, onStock),
          ])
        : null,
      carried,
      active && placed(atCursor() ?? piles[cursor.pile], outline("ring cursor")),
    );
    offer(drawing, active, t(active ? "klondike_keys" : "klondike"));
    drawing.style.touchAction = active ? "none" : "";
    undo.hidden = !active;
    undo.disabled = !isShut() && !moves().includes("undo");
    finish.hidden = !moves().includes("finish");
    say(remark, facts(state).join(" · "));
  }

  return {
    element,
    focus: () => drawing.focus({ preventScroll: true }),
    show(scene) {
      const turnedUp = scene.state.waste?.at(-1);
      if (isShut() && turnedUp && turnedUp !== state.waste.at(-1))
        host.announce(cardName(turnedUp));
      [state, active] = [scene.state, scene.legal.moves === null];
      open(draw);
    },
  };
}

/** @param {Json} state */
function facts({ home, side_score: score, recycles_left: count }) {
  return [
    home !== undefined && t("home", { count: home }),
    typeof count === "number" && t(count ? "passes_left" : "last_pass", { count }),
    typeof score === "number" && t("score", { score }),
  ].filter(Boolean);
}
