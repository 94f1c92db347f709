/** Dots and Boxes. A spot is in half boxes from the bottom left, so a line's has one odd number. */

import { fill, h, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/party.js";
import { ARROWS, isTap, offer, takeKeys } from "../input.js";
import { referee } from "../mount.js";
import { nameIn, seatColour } from "./table.js";

/** @import { Game, Json } from "../../core/types.js" */
/** @import { Board, BoardHost } from "../board.js" */

export { plies, side } from "./table.js";

await Promise.all(
  ["../solo.css", "./dots-and-boxes.css"].map((path) => useStyles(path, import.meta.url)),
);

export const lingerMs = () => 450;

const [HALF, MARGIN, LETTERS] = [50, 46, "abcdefg"];

/** @param {Game} game */
export function sample(game) {
  const moves = "a1h a1v a2h b1v c4h c3v d3v b3h c3h c1h a3v b2v a3h b2h a2v d1v";
  return referee(game, { settings: { size: 3 }, moves: moves.split(" ") });
}

/** Of a line, or of a box's middle. @param {string} name */
function spotOf([letter, number, way]) {
  const [x, y] = [2 * LETTERS.indexOf(letter), 2 * (Number(number) - 1)];
  return [x + Number(way !== "v"), y + Number(way !== "h")];
}

/** @param {number} x @param {number} y */
const lineAt = (x, y) => `${LETTERS[x >> 1]}${(y >> 1) + 1}${x % 2 ? "h" : "v"}`;

/** Up and down go by half a box, from the lines that run across to the others. @param {string} line @param {import("../input.js").Way} way @param {number} size */
function stepped(line, { x: dx, y: dy }, size) {
  const [x, y] = spotOf(line);
  const aside = x % 2 || x === 2 * size ? -1 : 1;
  const to = dx ? [x + 2 * dx, y] : [x + aside, y - dy];
  return to.every((n) => n >= 0 && n <= 2 * size) ? lineAt(to[0], to[1]) : line;
}

/** @param {string} name */
function placed(name) {
  const [x, y] = spotOf(name);
  return `translate(${x * HALF} ${-y * HALF})${name.endsWith("v") ? " rotate(90)" : ""}`;
}

/** @param {string} line @param {string} kind @param {number | null} [seat] */
const stroke = (line, kind, seat = null) =>
  svg("path", {
    class: kind,
    d: `M${-HALF} 0H${HALF}`,
    transform: placed(line),
    style: seat === null ? {} : { "--seat": seatColour(seat) },
  });

/** Its owner's number is in it, so that nothing rests on colour. @param {[string, number]} claim */
const boxArt = ([box, seat]) =>
  svg(
    "g",
    { class: "box", transform: placed(box), style: { "--seat": seatColour(seat) } },
    svg("rect", { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF }),
    svg("text", { y: 14 }, seat + 1),
  );

/** @param {number} size @param {boolean} labelled */
function dotsArt(size, labelled) {
  const steps = Array.from({ length: size + 1 }, (_, n) => 2 * HALF * n);
  const labels = steps.map((at, n) => [
    svg("text", { class: "label", x: at, y: 33 }, LETTERS[n]),
    svg("text", { class: "label", x: -28, y: 5 - at }, n + 1),
  ]);
  const dots = steps.map((cx) =>
    steps.map((y) => svg("circle", { class: "dot", cx, cy: -y, r: 8 })),
  );
  return [labelled && labels, dots];
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const [drawn, open, dots] = [svg("g"), svg("g"), svg("g")];
  const drawing = svg("svg", { class: "dots-and-boxes" }, drawn, open, dots);
  /** @type {Json} */
  let state;
  /** @type {string[]} */
  let moves = [];
  let cursor = "a1h";

  /** @param {string} line */
  function play(line) {
    if (!moves.includes(line)) return;
    [cursor, moves] = [line, []];
    state = { ...state, lines: { ...state.lines, [line]: state.mover }, last: [line] };
    draw();
    host.send({ type: "move", move: line });
  }

  takeKeys(drawing, (key) => {
    if (!moves.length) return false;
    if (isTap(key)) play(cursor);
    else if (key in ARROWS) {
      cursor = stepped(cursor, ARROWS[key], state.size);
      host.announce(cursor in state.lines ? t("line_drawn", { line: cursor }) : cursor);
      draw();
    } else return false;
    return true;
  });

  /** Every point of a box belongs to its nearest side. @param {string} line */
  const target = (line) =>
    svg(
      "g",
      { class: "open", "data-line": line, onclick: () => play(line) },
      svg("path", {
        class: "reach",
        d: `M${-HALF} 0L0 ${-HALF}L${HALF} 0L0 ${HALF}z`,
        transform: placed(line),
      }),
      stroke(line, "line", state.mover),
    );

  function draw() {
    const { size, lines, boxes, last } = state;
    const span = 2 * (size * HALF + MARGIN);
    drawing.setAttribute("viewBox", `${-MARGIN} ${MARGIN - span} ${span} ${span}`);
    fill(
      drawn,
      Object.entries(boxes).map(boxArt),
      last.map((/** @type {string} */ line) => stroke(line, "glow")),
      Object.entries(lines).map(([line, seat]) => stroke(line, "line", seat)),
    );
    const frame = { x: 10 - HALF, y: -14, width: 2 * HALF - 20, height: 28, rx: 12 };
    fill(
      dots,
      dotsArt(size, host.mode !== "picture"),
      moves.length > 0 &&
        svg("rect", { class: "ring cursor", ...frame, transform: placed(cursor) }),
    );
    // Left alone while they are the same, since a click on one that is replaced is lost.
    if (open.dataset.moves !== moves.join()) fill(open, moves.map(target));
    open.dataset.moves = moves.join();
    offer(drawing, moves.length > 0, t(moves.length ? "dots_keys" : "dots"), host.mode === "play");
  }

  return {
    element: h("div", { class: "solo" }, drawing),
    show(scene) {
      const line = scene.state.last.at(-1);
      if (line && line !== state?.last.at(-1)) {
        host.announce(t("drew", { who: nameIn(scene, scene.state.lines[line]), line }));
      }
      [state, moves] = [scene.state, scene.legal.moves ?? []];
      draw();
    },
  };
}
