/** What Pipes and Number Link share: the picture, its focus, the line under it, and the twists. */

import { fill, h, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/levels.js";
import { button } from "../../ui/controls.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { BoardHost, Scene } from "../board.js" */
/** @typedef {{x: number, y: number}} Spot In cells, from the board's top left corner. */

await useStyles("./levels.css", import.meta.url);

/** How much of the height the controls take, on a board that is fitted to a laptop's window. */
const FOOT = 0.13;

/** @param {number} cell @param {number} width */
export const cellName = (cell, width) =>
  String.fromCharCode(97 + (cell % width)) + (Math.floor(cell / width) + 1);

/** @param {BoardHost} host @param {"pipes" | "link"} kind @param {() => void} redraw */
export function createStage(host, kind, redraw) {
  const playing = host.mode === "play";
  const picture = svg("svg", {
    class: kind,
    role: playing ? "application" : "img",
    "aria-label": t(playing ? `${kind}_keys` : "board"),
    tabindex: playing ? 0 : null,
  });
  const foot = h("div", { class: "level-foot" });
  const lessons = h("div", { class: "level-lessons" });
  const aside = h("section", { class: "card stack tight level-twists" });
  let answering = false;
  picture.addEventListener("contextmenu", (event) => playing && event.preventDefault());
  // The cursor is for the keyboard alone, though the frame focuses the board for everyone.
  for (const type of ["keydown", "keyup"])
    picture.addEventListener(type, () => picture.classList.add("keyed"));
  picture.addEventListener("pointerdown", () => picture.classList.remove("keyed"));

  return {
    picture,
    parts: {
      element: h(
        "div",
        { class: "level-board" },
        picture,
        host.mode !== "picture" && [foot, lessons],
      ),
      aside,
      focus: () => picture.focus({ preventScroll: true }),
      /** Moves that were already on their way when the last one solved it. @param {{code: string}} problem */
      refused: ({ code }) => code === "run_over" || code === "match_over",
    },

    /** @param {number} width @param {number} height @param {string[]} twists */
    resize(width, height, twists) {
      const edge = twists.includes("wrap") ? 0.45 : 0.08;
      const [wide, high] = [width + 2 * edge, height + 2 * edge];
      picture.setAttribute("viewBox", `${-edge} ${-edge} ${wide} ${high}`);
      host.setRatio((wide / high) * (host.mode === "picture" ? 1 : 1 - FOOT));
      const lesson = (/** @type {string} */ twist) =>
        h("p", {}, h("b", {}, t.maybe(twist), ": "), t.maybe(`${kind}_${twist}`));
      fill(aside, h("p", {}, t(`${kind}_how`)), twists.map(lesson));
      fill(lessons, twists.map(lesson));
    },

    /** Whether the answer is to be drawn in place of the play. @param {Scene} scene */
    answering: (scene) => answering && Boolean(scene.state.answer),

    /** @param {Scene} scene @param {Child[]} facts @param {string} news @param {Child} [controls] */
    caption(scene, facts, news, controls) {
      const unsolved = scene.state.runs?.[scene.you[0] ?? 0].reason !== "solved";
      const flip = () => {
        answering = !answering;
        redraw();
      };
      const props = { class: "small", "aria-pressed": answering, "data-key": "answer" };
      const offered = scene.outcome && scene.state.answer && unsolved;
      picture.classList.toggle("open", scene.legal.moves === null);
      fill(
        foot,
        h("div", { class: "row" }, controls, offered && button(t("answer"), flip, props)),
        h("small", {}, facts.filter(Boolean).join(" · ")),
        h("b", { class: "level-news", role: "status" }, news),
      );
    },
  };
}

/** The dashed frame of a board whose opposite edges join. @param {number} width @param {number} height */
export const seam = (width, height) =>
  svg("rect", { class: "seam", x: -0.3, y: -0.3, width: width + 0.6, height: height + 0.6 });

/**
 * A wall on a square grid. One where the edges join is drawn on both.
 * @param {number[]} cells @param {number} width @param {number} height
 */
export function wall(cells, width, height) {
  const [[x, otherX], [y, otherY]] = [
    cells.map((cell) => cell % width),
    cells.map((cell) => Math.floor(cell / width)),
  ];
  const lines = (/** @type {number[]} */ [one, other, count]) =>
    Math.abs(one - other) === 1 ? [Math.max(one, other)] : [0, count];
  const strokes =
    y === otherY
      ? lines([x, otherX, width]).map((at) => `M${at} ${y}v1`)
      : lines([y, otherY, height]).map((at) => `M${x} ${at}h1`);
  return svg("path", { class: "wall", d: strokes.join("") });
}
