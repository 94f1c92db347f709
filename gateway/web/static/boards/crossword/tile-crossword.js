/** The tile crossword: a table with no edge, and a hand. */

import { fill, h, isShortcut, say, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/crossword.js";
import { button } from "../../ui/controls.js";
import { isTap } from "../input.js";
import { sampleOf } from "../mount.js";
import { advice, askLetter, instructions, progress, wordList } from "./beside.js";
import { Builder } from "./builder.js";
import { deedOf } from "./keys.js";
import { listenToPointers } from "./pointing.js";
import { DIRECTIONS, written } from "./squares.js";
import { tileOn } from "./steps.js";
import { handButtons, handTiles } from "./tray.js";
import { viewport } from "./viewport.js";

/** @import { Board, BoardHost, Scene } from "../board.js" */
/** @import { Direction } from "./squares.js" */

await useStyles("./tile-crossword.css", import.meta.url);

/** Beyond this many tiles the hand scrolls, and a finger can no longer drag out of it. */
const ROOMY_HAND = 24;

export const showsRival = true;

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const picture = host.mode === "picture";
  const port = viewport(picture ? 0.3 : 1.6, host.signal);
  const { view, camera } = port;
  const said = h("p", { class: "grow", role: "status" });
  const rack = h("div", { class: "rack", role: "group", "aria-label": t("hand") });
  const tools = h("div", { class: "row crossword-tools" });
  const counts = h("div", { class: "crossword-counts" });
  const credit = h("small", { class: "crossword-credit", lang: "en" });
  const words = h("section", { class: "card stack tight" });
  const bar = h("div", { class: "crossword-bar" }, said, port.buttons);
  const element = h("div", { class: "crossword" }, view, counts);
  /** @type {Scene} */
  let scene;
  let solutionShown = false;
  /** Whether the keys are in use, so that the cursor must be seen. */
  let typing = false;

  const open = () => scene?.legal.moves === null;
  const builder = new Builder({
    send: (move) => host.send({ type: "move", move }),
    askLetter: () => askLetter(scene.settings.language),
  });

  /** @param {() => unknown} deed */
  async function act(deed) {
    if (!open()) return;
    builder.objection = "";
    const done = deed();
    draw();
    await done;
    draw();
  }

  function draw() {
    const { state, outcome } = scene;
    const { layout, cursor, aimed, held, direction, waiting } = builder;
    const pointing = aimed && !held && !tileOn(layout, cursor);
    const caret = { ...cursor, direction: pointing ? direction : null, text: waiting };
    const marks = {
      notWords: state.not_words,
      loose: state.loose,
      held,
      cursor: open() && (aimed || typing) ? caret : undefined,
    };
    const solution = solutionShown && outcome && state.solution;
    if (solution) port.show(solution, {});
    else port.show(layout.tiles, marks);
    counts.hidden = Boolean(state.tiles);
    fill(counts, !state.tiles && progress(state));
    if (picture) return;
    said.title = open() ? advice(state, builder) : "";
    say(said, said.title);
    said.classList.toggle("bad", Boolean(builder.objection));
    // Gaps keep the rack at its height as it empties, so that the table above stays still.
    const gaps = Array(Math.max(0, scene.settings.hand - layout.hand.length)).fill("span");
    fill(
      rack,
      handTiles(builder, act),
      gaps.map((tag) => h(tag)),
    );
    rack.inert = !open();
    rack.hidden = !open() && !layout.hand.length;
    rack.classList.toggle("crowded", layout.hand.length > ROOMY_HAND);
    fill(tools, open() ? handButtons(state, builder, act) : outcome && solutionButton());
  }

  function solutionButton() {
    const flip = () => {
      solutionShown = !solutionShown;
      draw();
      port.keys[0]();
    };
    const props = { class: "small", "data-key": "solution", "aria-pressed": solutionShown };
    return scene.state.solution && button(t("solution"), flip, props);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    const elsewhere = target instanceof Element && target.closest("a, button, summary");
    if (!isShortcut(event) || (elsewhere && isTap(key))) return;
    /** @type {Record<string, () => unknown>} */
    const bag = {
      ".": () => scene.state.in_bag > 0 && builder.draw(),
      "/": () => scene.state.can_trade && builder.offerTrade(),
    };
    const table = { language: scene.settings.language, quarters: camera.quarters };
    const deed = open() && (bag[key] ?? deedOf(event, builder, table));
    if (!port.keys[key] && !deed) return;
    event.preventDefault();
    if (port.keys[key] || !deed) return port.keys[key]();
    typing = true;
    view.focus({ preventScroll: true });
    act(() => {
      const done = deed();
      if (!camera.fitting) camera.bringIn(builder.cursor);
      return done;
    });
    const letter = tileOn(builder.layout, builder.cursor)?.letter ?? t("empty");
    host.announce(`${written(builder.cursor)}: ${letter}, ${t(builder.direction)}`);
  }

  if (!picture) {
    Object.assign(view, { tabIndex: 0, role: "application", ariaLabel: t("table") });
    element.append(bar, rack, tools, credit);
    listenToPointers({ ...port, rack, builder, act, open });
    element.addEventListener("pointerdown", () => {
      typing = false;
    });
    addEventListener("keydown", (event) => scene && onKey(event), { signal: host.signal });
    host.setRatio(3);
  }

  return {
    element,
    aside: h("div", { class: "stack" }, words, host.mode === "play" && instructions()),
    focus: () => view.focus({ preventScroll: true }),
    refused({ body }) {
      builder.objection = t.maybe(`refused_${body.reason}`) ?? "";
      return Boolean(builder.objection);
    },
    show(next) {
      const { tiles = [], hand = [], words: made = [], attribution } = next.state;
      // A crossword that is taken up again may have wandered far from where the cursor begins.
      if (tiles.length && !scene?.state.tiles) builder.cursor = { x: tiles[0].x, y: tiles[0].y };
      scene = next;
      const directions = /** @type {Direction[]} */ (Object.keys(DIRECTIONS));
      builder.directions = directions.slice(0, scene.settings.diagonals ? 4 : 2);
      builder.take({ tiles, hand });
      if (!open()) builder.letGo();
      for (const part of [view, rack]) part.lang = scene.settings.language;
      words.hidden = !made.length;
      fill(words, wordList(made));
      fill(credit, attribution);
      draw();
    },
  };
}

export async function sample() {
  const tiles = ["..w..", "cross", "..r.e", "..d.t"].flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [] : [{ x, y, letter, wild: false }])),
  );
  return sampleOf({ tiles });
}
