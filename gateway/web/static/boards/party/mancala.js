/** Mancala. Your row is the near one, and your store is on the right. */

import { fill, h, say, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/party.js";
import { valueName } from "../../setup/schema.js";
import { ARROWS, isTap, offer, takeKeys } from "../input.js";
import { referee } from "../mount.js";
import { remarkLine } from "../solo.js";
import { nameIn, seatColour } from "./table.js";

/** @import { Game, Json } from "../../core/types.js" */
/** @import { Board, BoardHost, Scene } from "../board.js" */

export { plies, side } from "./table.js";

await useStyles("./mancala.css", import.meta.url);

export const lingerMs = () => 1100;

const [LETTERS, ROW] = ["abcdefghijkl", 6];
const [WIDTH, HEIGHT] = [820, 420];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A pit or a store, by its middle, half its width and half its height. @typedef {{x: number, y: number, rx: number, ry: number}} Hole */

/** @param {Game} game */
export const sample = (game) => referee(game, { moves: ["c", "f", "i", "d", "h"] });

/** @param {number} pit @param {number} near The seat at the bottom. @returns {Hole} */
function pitHole(pit, near) {
  const way = Math.floor(pit / ROW) === near ? 1 : -1;
  const x = WIDTH / 2 + way * 100 * ((pit % ROW) - 2.5);
  return { x, y: HEIGHT / 2 + way * 76, rx: 45, ry: 66 };
}

/** @param {number} seat @param {number} near @returns {Hole} */
const storeHole = (seat, near) => ({
  x: seat === near ? WIDTH - 58 : 58,
  y: HEIGHT / 2,
  rx: 45,
  ry: 142,
});

/** @param {Hole} hole @param {string} kind */
const outline = ({ x, y, rx, ry }, kind) =>
  svg("rect", { class: kind, x: x - rx, y: y - ry, width: 2 * rx, height: 2 * ry, rx });

/**
 * They lie in a spiral, so that one more moves none of the others until the hole is crowded.
 * @param {Hole} hole
 * @param {number} count
 * @param {number[]} falls For each of the last few, its place in the sowing.
 */
function seedsArt({ x, y, rx, ry }, count, falls) {
  const room = Math.max(count, (rx * ry) / 430);
  return Array.from({ length: count }, (_, n) => {
    const [far, angle] = [Math.sqrt((n + 0.4) / room), n * GOLDEN_ANGLE + x];
    const order = falls[n - count + falls.length];
    return svg("circle", {
      class: ["seed", `tint-${(n + Math.round(x / 100)) % 4}`, order !== undefined && "falling"],
      cx: x + far * (rx - 15) * Math.cos(angle),
      cy: y + far * (ry - 18) * Math.sin(angle),
      r: 11.5,
      style: { "--order": order ?? 0 },
    });
  });
}

/** @param {Scene} scene */
function inWords(scene) {
  const { last } = scene.state;
  if (!last) return "";
  const gaps = { who: nameIn(scene, last.seat), pit: last.pit, count: last.captured_seeds };
  if (last.captured_seeds) return t("sowed_and_took", gaps);
  return t(last.path.at(-1) === "store" ? "sowed_to_store" : "sowed", gaps);
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const [holes, marks] = [svg("g"), svg("g")];
  const wood = svg("rect", { class: "wood", width: WIDTH, height: HEIGHT, rx: 56 });
  const drawing = svg(
    "svg",
    { class: "mancala", viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    wood,
    holes,
    marks,
  );
  const remark = remarkLine();
  host.setRatio(WIDTH / (HEIGHT + (host.mode === "picture" ? 0 : 30)));
  /** @type {Json} */
  let state;
  /** @type {string[]} */
  let moves = [];
  let [near, cursor, shown] = [0, 0, ""];

  /** The mover's pits, from the left of the screen. */
  const row = () =>
    Array.from(
      { length: ROW },
      (_, n) => ROW * state.mover + (state.mover === near ? n : ROW - 1 - n),
    );

  /** @param {number} pit */
  function play(pit) {
    const move = LETTERS[pit];
    if (!moves.includes(move)) return;
    [moves, shown] = [[], ""];
    state = { ...state, pits: state.pits.with(pit, 0), last: null };
    draw(false);
    host.send({ type: "move", move });
  }

  takeKeys(drawing, (key) => {
    if (!moves.length) return false;
    if (isTap(key)) play(row()[cursor]);
    else if (/^[1-6]$/.test(key)) play(row()[Number(key) - 1]);
    else if (key in ARROWS) {
      cursor = (cursor + ARROWS[key].x + ROW) % ROW;
      const pit = row()[cursor];
      host.announce(t("pit", { pit: LETTERS[pit], count: state.pits[pit] }));
      drawCursor();
    } else return false;
    return true;
  });

  const drawCursor = () =>
    fill(marks, moves.length > 0 && outline(pitHole(row()[cursor], near), "ring cursor"));

  /** @param {boolean} sowing Whether the last move's seeds are seen to fall. */
  function draw(sowing) {
    const { last, pits, scores } = state;
    /** @type {string[]} */
    const path = sowing ? last.path : [];
    const falls = (/** @type {string} */ name) =>
      path.flatMap((hole, n) => (hole === name ? [n] : []));
    const pitArt = (/** @type {number} */ count, /** @type {number} */ pit) => {
      const [hole, name] = [pitHole(pit, near), LETTERS[pit]];
      const way = Math.sign(hole.y - HEIGHT / 2);
      const kinds = [
        moves.includes(name) && "open",
        last?.pit === name && "lifted",
        last?.captured.includes(name) && "robbed",
      ];
      return svg(
        "g",
        { class: kinds, "data-pit": name, "data-seeds": count, onclick: () => play(pit) },
        outline(hole, "hole"),
        seedsArt(hole, count, falls(name)),
        svg("text", { class: "tally", x: hole.x, y: hole.y + way * 89 + 11 }, count),
        svg("text", { class: "label", x: hole.x, y: hole.y + way * 119 + 5 }, name),
      );
    };
    const storeArt = (/** @type {number} */ count, /** @type {number} */ seat) => {
      const hole = storeHole(seat, near);
      return svg(
        "g",
        { class: "store", style: { "--seat": seatColour(seat) } },
        outline(hole, "hole"),
        seedsArt(hole, count, last?.seat === seat ? falls("store") : []),
        svg(
          "text",
          { class: "tally", x: hole.x, y: hole.y + (seat === near ? 168 : -168) + 11 },
          count,
        ),
      );
    };
    fill(holes, pits.map(pitArt), scores.map(storeArt));
    drawCursor();
    offer(
      drawing,
      moves.length > 0,
      t(moves.length ? "mancala_keys" : "mancala"),
      host.mode === "play",
    );
  }

  return {
    element: h("div", { class: "solo" }, drawing, host.mode !== "picture" && remark),
    show(scene) {
      const sowing = Boolean(state && scene.state.last) && state.diagram !== scene.state.diagram;
      [state, moves] = [scene.state, scene.legal.moves ?? []];
      near = ((scene.you[0] ?? 0) + Number(scene.flipped)) % 2;
      // Drawing the same again would cut the sowing short.
      const now = `${state.diagram} ${near} ${moves}`;
      if (now !== shown) draw(sowing);
      shown = now;
      say(remark, [valueName("rules", state.rules), inWords(scene)].filter(Boolean).join(" · "));
    },
  };
}
