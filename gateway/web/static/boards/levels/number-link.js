/** Number Link: a line follows the finger or the arrow keys, and is sent when it is let go. */

import { fill, svg } from "../../core/dom.js";
import { listed } from "../../core/format.js";
import { t } from "../../phrases/levels.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { ARROWS, isTap, pointIn, takeKeys } from "../input.js";
import { sampleOf } from "../mount.js";
import { floor, outline, play } from "./link-art.js";
import { groundOf } from "./link-ground.js";
import { penAt } from "./link-pen.js";
import { cellName, createStage } from "./stage.js";

/** @import { Command, Json } from "../../core/types.js" */
/** @import { Board, BoardHost, Scene } from "../board.js" */

export const handles = ["check", "cheat"];

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const stage = createStage(host, "link", draw);
  const layer = svg("g", { class: "marks" });
  /** @type {Scene} */
  let scene;
  /** @type {import("./link-ground.js").Ground} */
  let ground;
  /** The server's, and any strokes that it has yet to answer. @type {number[][]} */
  let lines = [];
  /** @type {import("./link-pen.js").Pen | null} */
  let pen = null;
  /** The pointer that holds the pen, if it is not the keyboard. @type {number | null} */
  let holder = null;
  let layout = "";
  let at = 0;

  const open = () => scene.legal.moves === null;

  function draw() {
    const shown = stage.answering(scene) ? scene.state.answer : (pen?.result() ?? lines);
    const cursor = outline(ground, at, { class: ["cursor", pen && "holding"] });
    fill(layer, play(ground, pen ? { ...scene.state, told: {} } : scene.state, shown), cursor);
    stage.caption(scene, facts(scene.state), news(scene.state), open() && controls());
  }

  function controls() {
    /** @param {"check" | "cheat" | "restart"} name @param {Command} command @param {boolean} may */
    const control = (name, command, may) => {
      const act = async () => {
        const cheated = scene.entries.some(({ event }) => event.data.kind === "cheat");
        const sure = name !== "cheat" || cheated || (await confirmed(t(name), t("cheat_sure")));
        if (sure) await host.send(command);
      };
      return button(t(name), act, { class: "small", disabled: !may, "data-key": name });
    };
    const begun = scene.state.strokes > 0 || lines.some((line) => line.length);
    return [
      control("check", { type: "check" }, true),
      scene.legal.options.some(({ type }) => type === "cheat") &&
        control("cheat", { type: "cheat" }, true),
      control("restart", { type: "move", move: "restart" }, begun),
    ];
  }

  /** @param {boolean} kept */
  function letGo(kept) {
    const held = pen;
    [pen, holder] = [null, null];
    if (held && kept && JSON.stringify(held.result()) !== JSON.stringify(lines)) {
      lines = held.result();
      const move = held.cells.map((cell) => cellName(cell, ground.size)).join("-");
      host.send({ type: "move", move });
    }
    draw();
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (!open() || event.button || holder !== null) return;
    const spot = pointIn(stage.picture, event);
    at = ground.nearest(spot);
    pen = ground.distance(at, spot) < 0.75 ? penAt(ground, scene.state, lines, at) : null;
    if (pen) {
      holder = event.pointerId;
      stage.picture.setPointerCapture(holder);
    }
    draw();
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (!pen || event.pointerId !== holder) return;
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const one of [...passed, event]) pen.follow(pointIn(stage.picture, one));
    if (at === pen.head()) return;
    at = pen.head();
    draw();
  }

  /** @param {string} key @param {KeyboardEvent} event */
  function onKey(key, event) {
    if (!open()) return false;
    if (key in ARROWS) {
      const next = ground.beside(at, ARROWS[key], event.shiftKey);
      pen?.step(next);
      at = pen?.head() ?? next;
      if (pen?.joined()) letGo(true);
    } else if (!isTap(key) && key !== "Escape") return false;
    else if (pen) letGo(key !== "Escape");
    else if (key !== "Escape") pen = penAt(ground, scene.state, lines, at);
    draw();
    host.announce(inWords(scene.state, pen?.result() ?? lines, at));
    return true;
  }

  const { picture } = stage;
  picture.addEventListener("pointerdown", onDown);
  picture.addEventListener("pointermove", onMove);
  picture.addEventListener("pointerup", ({ pointerId }) => pointerId === holder && letGo(true));
  picture.addEventListener(
    "pointercancel",
    ({ pointerId }) => pointerId === holder && letGo(false),
  );
  takeKeys(picture, onKey);

  return {
    ...stage.parts,
    show(next) {
      scene = next;
      const { size, twists, ends } = next.state;
      const now = JSON.stringify([size, ends]);
      if (now !== layout) {
        [layout, ground, at] = [now, groundOf(next.state), ends?.[0][0] ?? 0];
        stage.resize(ground.width, ground.height, twists);
        fill(picture, floor(ground, next.state), layer);
      }
      const before = lines;
      lines = next.state.lines ?? [];
      // An explosion may have taken the very line that is in hand.
      if (!open() || JSON.stringify(before) !== JSON.stringify(lines)) [pen, holder] = [null, null];
      draw();
    },
  };
}

/** @param {Json} state */
function facts({ ends, pairs, joined, strokes, stroke_limit, explosions }) {
  const next = explosions && explosions.every - (strokes % explosions.every);
  return [
    pairs && t("joined", { done: joined, all: pairs }),
    stroke_limit && t("strokes_used", { done: strokes, all: stroke_limit }),
    explosions && t(explosions.kind === "boom" ? "boom_in" : "blast_in", { count: next }),
    !ends && t("unseen"),
  ];
}

/** @param {Json} state */
function news({ told = {} }) {
  const named = (/** @type {number[]} */ pairs) => ({
    pairs: listed(pairs.map((n) => `${n + 1}`)),
  });
  if (told.unjoined)
    return told.unjoined.length ? t("unjoined", named(told.unjoined)) : t("unfilled");
  if (told.hit?.length) return t("hit", named(told.hit));
  return told.restarted ? t("restarted") : "";
}

/** @param {Json} state @param {number[][]} lines @param {number} cell */
function inWords({ size, ends, waypoints, bridges, blocked }, lines, cell) {
  /** @param {"end_of" | "on_line"} key @param {number[][]} byPair */
  const among = (key, byPair) =>
    byPair.flatMap((cells, pair) => (cells.includes(cell) ? [t(key, { pair: pair + 1 })] : []));
  const marked = new Map(waypoints).get(cell);
  const said = [
    ...among("end_of", ends),
    ...among("on_line", lines),
    marked !== undefined && t("waypoint_of", { pair: marked + 1 }),
    bridges.includes(cell) && t("bridge"),
    blocked.includes(cell) && t("blocked"),
  ];
  return `${cellName(cell, size)}: ${said.filter(Boolean).join(", ") || t("empty")}`;
}

export async function sample() {
  const lines = [[0, 5, 10, 15, 20, 21], [1, 2, 3, 4, 9, 14], [6, 11, 16, 17], [], []];
  const ends = [
    [0, 21],
    [1, 14],
    [6, 24],
    [7, 13],
    [12, 19],
  ];
  return sampleOf({ size: 5, twists: [], ends, lines });
}
