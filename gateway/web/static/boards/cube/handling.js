/** A cube to turn: by dragging, by keys or by typed notation. Runs and the lesson both use it. */

import { fill, h, say, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/cube.js";
import { ARROWS, offer, pointIn, takeKeys } from "../input.js";
import { STILL } from "../motion.js";
import { remarkLine, tool } from "../solo.js";
import { facing, net, onScreen, solid, VIEW } from "./drawing.js";
import { inverse, layerOf, pointsOf, readTurns, sideOf, spun, turned, written } from "./turns.js";

/** @import { Turn } from "./turns.js" */

await useStyles("./cube.css", import.meta.url);

const [TURN_MS, DRAG_FROM, NET_WIDTH] = [170, 9, 84];
export const CUBE_RATIO = (VIEW.width + NET_WIDTH) / VIEW.height;

/** @param {(move: string) => void} onTurn Told of turns that have been made here. */
export function handledCube(onTurn) {
  const [body, unfolded] = [svg("g"), svg("g", { class: "net", transform: "translate(98 -30)" })];
  const viewBox = `${VIEW.x} ${VIEW.y} ${VIEW.width + NET_WIDTH} ${VIEW.height}`;
  const drawing = svg("svg", { viewBox }, body, unfolded);
  const remark = remarkLine();
  const field = h("input", {
    "aria-label": t("notation"),
    placeholder: "R U R' U'",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const undo = tool(t("undo"), takeBack);
  const send = h("button", { class: "small" }, t("turn"));
  const form = h("form", { class: "tools", onsubmit: submit }, field, send, undo);
  const element = h("div", { class: "solo cube" }, drawing, form, remark);

  /** After every turn, and as far as the picture has got. */
  let [stickers, pictured] = ["", ""];
  let [unshown, made] = [/** @type {Turn[]} */ ([]), /** @type {Turn[]} */ ([])];
  /** @type {{from: DOMPoint, sticker: number[] | undefined} | null} */
  let press = null;
  let [active, began, frame, layer] = [false, 0, 0, ""];

  function draw(now = performance.now()) {
    cancelAnimationFrame(frame);
    if (STILL.matches) [unshown, pictured] = [[], stickers];
    // A long sequence is hurried, so that the picture is never far behind the hand.
    const lasts = TURN_MS / Math.max(1, unshown.length / 8);
    for (; unshown.length && now - began >= lasts; began += lasts) {
      pictured = turned(pictured, unshown[0]);
      unshown.shift();
    }
    const [turn] = unshown;
    const part = Math.max(0, now - began) / lasts;
    fill(body, solid(pictured, turn && { ...turn, quarters: turn.quarters * part }));
    fill(unfolded, net(pictured));
    undo.disabled = !made.length;
    if (turn) frame = requestAnimationFrame(draw);
  }

  /** @param {Turn[]} turns */
  function animate(turns) {
    if (!unshown.length) began = performance.now();
    unshown.push(...turns);
    stickers = turns.reduce(turned, stickers);
    draw();
  }

  /** @param {Turn[]} turns */
  function make(turns, remembered = true) {
    if (!active || !turns.length) return;
    if (remembered) made.push(...turns);
    animate(turns);
    onTurn(turns.map((turn) => written(turn, sideOf(stickers))).join(" "));
  }

  function takeBack() {
    make(made.splice(-1).map(inverse), false);
  }

  /** @param {string} text */
  function type(text) {
    const turns = readTurns(text, sideOf(stickers));
    if (turns) make(turns);
    return turns !== null;
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    // A phone's keyboard is set to capitals, which nothing else could mean by these.
    const understood = type(field.value.replace(/[WXYZ]/g, (letter) => letter.toLowerCase()));
    field.ariaInvalid = String(!understood);
    if (understood) field.value = "";
    else say(remark, t("unreadable"));
  }

  takeKeys(drawing, (key, { shiftKey }) => {
    if (!active) return false;
    const { x: dx, y: dy } = ARROWS[key] ?? { x: 0, y: 0 };
    if (dx || dy) type(`${dx ? "y" : "x"}${dx + dy > 0 ? "'" : ""}`);
    else if (/^[2-5]$/.test(key)) layer = key;
    else if (/^[udlrfb]$/.test(key)) type(layer + key.toUpperCase() + (shiftKey ? "'" : ""));
    else if (/^[mes]$/.test(key)) type(key.toUpperCase() + (shiftKey ? "'" : ""));
    else if (/^[xyz]$/.test(key)) type(key + (shiftKey ? "'" : ""));
    else if (key === "Backspace") takeBack();
    else return false;
    if (key !== layer) layer = "";
    return true;
  });

  drawing.addEventListener("pointerdown", (event) => {
    if (!active || event.button || !event.isPrimary) return;
    const from = pointIn(drawing, event);
    press = { from, sticker: stickerNear(from, sideOf(stickers)) };
    drawing.setPointerCapture(event.pointerId);
  });
  drawing.addEventListener("pointermove", (event) => {
    if (!press) return;
    const { x, y } = pointIn(drawing, event);
    const way = [x - press.from.x, y - press.from.y];
    if (Math.hypot(...way) < DRAG_FROM) return;
    make([dragged(press.sticker, way, sideOf(stickers))]);
    press = null;
  });
  drawing.addEventListener("lostpointercapture", () => {
    press = null;
  });

  return {
    element,
    say: (/** @type {string} */ text) => say(remark, text),
    type,
    stickers: () => stickers,
    focus: () => drawing.focus({ preventScroll: true }),
    /** Shows turns that the server is about to make. @param {string} text */
    foresee(text) {
      const turns = readTurns(text, sideOf(stickers)) ?? [];
      made.push(...turns);
      animate(turns);
    },
    /** @param {string} next @param {boolean} turnable */
    show(next, turnable) {
      if (next !== stickers) [stickers, pictured, unshown, made] = [next, next, [], []];
      active = turnable;
      form.hidden = !active;
      drawing.style.touchAction = active ? "none" : "";
      offer(drawing, active, t(active ? "keys" : "cube"));
      draw();
    },
  };
}

/** The sticker under a point, by where it lies at rest and with no gap round it. @param {DOMPoint} at @param {number} side */
function stickerNear(at, side) {
  return pointsOf(side).find((point) => {
    const normal = facing(point, side);
    const [x, y] = onScreen(point, side);
    const [[a, b], [c, d]] = [1, 2].map((n) => onScreen([0, 0, 0].with((normal + n) % 3, 1), side));
    const [dx, dy] = [at.x - x, at.y - y];
    const off = Math.max(Math.abs(dx * d - dy * c), Math.abs(dy * a - dx * b));
    return point[normal] > 0 && off <= Math.abs(a * d - b * c);
  });
}

/**
 * The quarter turn that carries a sticker most nearly along a drag. Off the cube, all of it turns.
 * @param {number[] | undefined} sticker
 * @param {number[]} way
 * @param {number} side
 * @returns {Turn}
 */
function dragged(sticker, [dx, dy], side) {
  const point = sticker ?? [0, 0, side];
  const normal = facing(point, side);
  const choices = [1, 2].flatMap((n) =>
    [1, -1].map((quarters) => {
      const axis = (normal + n) % 3;
      const [x, y] = onScreen(spun([0, 0, 0].with(normal, 1), axis, quarters), side);
      return { axis, quarters, fit: (x * dx + y * dy) / Math.hypot(x, y) };
    }),
  );
  const [{ axis, quarters }] = choices.sort((a, b) => b.fit - a.fit);
  const layer = layerOf(point, axis, side);
  return { axis, quarters, low: sticker ? layer : 0, high: sticker ? layer : side - 1 };
}
