/** Pipes: a tap turns a piece at once, and the water follows with the server's answer. */

import { fill, svg } from "../../core/dom.js";
import { listed } from "../../core/format.js";
import { t } from "../../phrases/levels.js";
import { ARROWS, isTap, pointIn, takeKeys } from "../input.js";
import { sampleOf } from "../mount.js";
import { drain, leak, padlock, pipe, pump, sidesOf, turned } from "./pipes-art.js";
import { cellName, createStage, seam, wall } from "./stage.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Board, BoardHost, Scene } from "../board.js" */

/**
 * `quarters` only ever counts on from `piece`, so that a turn is never animated the long way round.
 * @typedef {{element: SVGElement, body: SVGElement, piece: number, quarters: number}} Tile
 */

const COMPASS = /** @type {const} */ (["north", "east", "south", "west"]);

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const stage = createStage(host, "pipes", draw);
  const marks = svg("g", { class: "marks" });
  const cursor = svg("rect", { class: "cursor", width: 0.94, height: 0.94, rx: 0.08 });
  /** @type {Scene} */
  let scene;
  /** @type {Tile[]} */
  let tiles = [];
  let layout = "";
  let at = 0;

  /** @param {number} cell */
  const place = (cell) => [cell % scene.state.width, Math.floor(cell / scene.state.width)];

  /** @param {Json} state */
  function layOut({
    width,
    height,
    twists,
    pieces,
    pumps = [],
    drains = [],
    locked = [],
    walls = [],
  }) {
    tiles = Array.from({ length: width * height }, (_, cell) => {
      const piece = Number.parseInt(pieces?.[cell] ?? "0", 16);
      const [x, y] = place(cell);
      const body = pipe(piece);
      const element = svg(
        "g",
        {
          class: "tile",
          transform: `translate(${x + 0.5} ${y + 0.5})`,
          "data-cell": cellName(cell, width),
        },
        body,
        pumps.includes(cell) && pump(),
        drains.includes(cell) && drain(),
        locked.includes(cell) && padlock(),
      );
      return { element, body, piece, quarters: 0 };
    });
    stage.resize(width, height, twists);
    fill(
      stage.picture,
      twists.includes("wrap") && seam(width, height),
      tiles.map(({ piece }, cell) => {
        const [x, y] = place(cell);
        const kinds = ["floor", !piece && "bare", locked.includes(cell) && "locked"];
        return svg("rect", { class: kinds, x, y, width: 1, height: 1 });
      }),
      tiles.map(({ element }) => element),
      walls.map((/** @type {number[]} */ cells) => wall(cells, width, height)),
      marks,
      cursor,
    );
    point(pumps[0] ?? 0);
  }

  /** @param {Tile} tile @param {number} quarters */
  function spin(tile, quarters) {
    tile.quarters += quarters;
    tile.body.style.setProperty("rotate", `${90 * tile.quarters}deg`);
  }

  function draw() {
    const { state } = scene;
    const { width, height, pieces, pumps, told = {} } = state;
    const now = JSON.stringify([width, height, pumps]);
    if (now !== layout) layOut(state);
    layout = now;
    const answer = stage.answering(scene) ? state.answer : null;
    const wet = new Set(state.wet);
    for (const [cell, tile] of pieces ? tiles.entries() : []) {
      const due = answer ? Number.parseInt(answer[cell], 16) : 0;
      const lying = due || Number.parseInt(pieces[cell], 16);
      spin(tile, [0, 1, -1, 2].find((by) => turned(tile.piece, tile.quarters + by) === lying) ?? 0);
      tile.element.classList.toggle("wet", answer ? due > 0 : wet.has(cell));
    }
    const ring = (/** @type {string} */ name) => (/** @type {number} */ cell) => {
      const [x, y] = place(cell);
      return svg("rect", {
        class: name,
        x: x + 0.05,
        y: y + 0.05,
        width: 0.9,
        height: 0.9,
        rx: 0.1,
      });
    };
    const leaks = answer ? [] : (state.leaks ?? []);
    fill(
      marks,
      leaks.map((/** @type {number[]} */ [cell, side]) => leak(cell % width, place(cell)[1], side)),
      told.cells?.map(ring("wrong")),
      "hinted" in told && ring("hinted")(told.hinted),
    );
    const news = "wrong" in told ? t("wrong_pieces", { count: told.wrong }) : "";
    stage.caption(scene, facts(state, wet), news);
  }

  /** @param {number} cell */
  function point(cell) {
    at = cell;
    const [x, y] = place(cell);
    cursor.setAttribute("transform", `translate(${x + 0.03} ${y + 0.03})`);
  }

  /** @param {number} cell */
  function inWords(cell) {
    const { width, wet, pumps, drains, locked } = scene.state;
    const { piece, quarters } = tiles[cell];
    const sides = sidesOf(turned(piece, quarters)).map((side) => t(COMPASS[side]));
    const said = [
      piece ? t("opens", { sides: listed(sides) }) : t("bare"),
      wet.includes(cell) && t("wet"),
      pumps.includes(cell) && t("pump"),
      drains.includes(cell) && t("drain"),
      locked.includes(cell) && t("locked"),
    ];
    return `${cellName(cell, width)}: ${said.filter(Boolean).join(", ")}`;
  }

  /** @param {number} cell @param {boolean} back */
  async function turn(cell, back) {
    const tile = tiles[cell];
    point(cell);
    // A bare cell and a cross look the same however they are turned.
    if (turned(tile.piece, 1) === tile.piece || scene.state.locked.includes(cell)) return;
    spin(tile, back ? -1 : 1);
    const move = cellName(cell, scene.state.width) + (back ? "'" : "");
    if ((await host.send({ type: "move", move })) && scene.state.wet) host.announce(inWords(cell));
  }

  /** @param {MouseEvent} event */
  function onTap(event) {
    if (scene.legal.moves !== null) return;
    const { width, height } = scene.state;
    const { x, y } = pointIn(stage.picture, event);
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    turn(Math.floor(y) * width + Math.floor(x), event.type === "contextmenu" || event.shiftKey);
  }

  /** @param {string} key @param {KeyboardEvent} event */
  function onKey(key, event) {
    if (scene.legal.moves !== null) return false;
    const { width, height } = scene.state;
    const [arrow, [x, y]] = [ARROWS[key], place(at)];
    if (arrow) {
      point(((y + arrow.y + height) % height) * width + ((x + arrow.x + width) % width));
      host.announce(inWords(at));
    } else if (isTap(key)) turn(at, event.shiftKey);
    else return false;
    return true;
  }

  stage.picture.addEventListener("click", onTap);
  stage.picture.addEventListener("contextmenu", onTap);
  takeKeys(stage.picture, onKey);

  return {
    ...stage.parts,
    show(next) {
      scene = next;
      draw();
    },
  };
}

/** @param {Json} state @param {Set<number>} wet */
function facts({ pieces, drains, leaks, wet_count }, wet) {
  if (!pieces) return [wet_count && t("wet_count", { count: wet_count }), t("unseen")];
  const fed = drains.filter((/** @type {number} */ cell) => wet.has(cell)).length;
  return [
    drains.length
      ? t("drains_wet", { done: fed, all: drains.length })
      : t("pieces_wet", { done: wet.size, all: pieces.replaceAll("0", "").length }),
    leaks.length && t("leaks", { count: leaks.length }),
  ];
}

export async function sample() {
  const state = {
    width: 4,
    height: 4,
    twists: [],
    pieces: "2c446f98179c4321",
    pumps: [5],
    drains: [],
    locked: [],
    wet: [0, 1, 2, 4, 5, 6, 8, 9, 10, 13],
    leaks: [],
  };
  return sampleOf(state);
}
