/** Mahjong solitaire. Tap a free tile, and then its match. */

import { fill, h, svg } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/solitaires.js";
import { toggle } from "../../ui/controls.js";
import { ARROWS, offer, remarkLine, sampleOf, takeKeys, tool, turnstile } from "../solo.js";
import { cornerOf, frameOf, paintingOrder, tileArt, tileName, tileOutline } from "./tiles.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Board, BoardHost, BoardSettings } from "../board.js" */

const looks = new Preferences("mahjong", /** @type {{shade: boolean}} */ ({ shade: true }));

/** @type {BoardSettings} */
export const settings = {
  draw: () => toggle(t("shade"), looks.value.shade, (shade) => looks.change({ shade })),
  reset: () => looks.reset(),
};

export async function sample() {
  const ground = Array.from({ length: 20 }, (_, n) => [2 * (n % 5), 2 * Math.floor(n / 5), 0]);
  const faces = "1w 3p 7s 5m 1f 2d ? ? ? 9p 4s ? ? ? 2y 8m 5p 3w 2s 3d 1d 6p 3s 1p 9m 4w";
  const upper = [2, 4].flatMap((y) => [2, 4, 6].map((x) => [x, y, 1]));
  return sampleOf({ places: [...ground, ...upper], tiles: faces.split(" ") });
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const [stack, marks] = [svg("g"), svg("g")];
  const drawing = svg("svg", { class: "felt" }, stack, marks);
  const remark = remarkLine();
  const undo = tool(t("undo"), () => play("undo"));
  const shuffle = tool(t("shuffle"), () => play("shuffle"));
  const tools = h("div", { class: "tools" }, remark.element, shuffle, undo);
  const element = h("div", { class: "solo" }, drawing, host.mode !== "picture" && tools);

  /** @type {Json} */
  let state;
  /** A tile is drawn again only when its face changes. @type {Map<number, SVGGElement>} */
  const drawn = new Map();
  const { inTurn, isShut, shut, open } = turnstile();
  /** @type {number | null} */
  let held = null;
  let [active, cursor] = [false, -1];

  /** @returns {string[]} */
  const moves = () => (active ? state.moves : []);

  /** @param {string} move */
  function play(move) {
    inTurn(() => {
      held = null;
      if (moves().includes(move)) {
        const taken = move.split("-").map(Number);
        const tiles = state.tiles.map((/** @type {string} */ tile, /** @type {number} */ place) =>
          taken.includes(place) ? null : tile,
        );
        state = { ...state, tiles, hint: undefined };
        shut();
        host.send({ type: "move", move });
      }
      draw();
    });
  }

  /** @param {number} place */
  function tap(place) {
    if (!active || !state.free.includes(place)) return;
    const move = held === null ? "" : `${Math.min(held, place)}-${Math.max(held, place)}`;
    cursor = place;
    if (moves().includes(move)) return play(move);
    held = held === place ? null : place;
    if (held !== null) host.announce(t("holding", { name: tileName(state.tiles[place]) }));
    draw();
  }

  /** Left and right go through every free tile, and up and down to the nearest. @param {[number, number]} way */
  function step([dx, dy]) {
    if (!active) return;
    const at = (/** @type {number} */ place) => state.places[place];
    /** @type {number[]} */
    const free = [...state.free].sort((a, b) => at(a)[1] - at(b)[1] || at(a)[0] - at(b)[0]);
    const [x, y] = at(cursor);
    const far = (/** @type {number} */ place) =>
      Math.hypot(2 * (at(place)[0] - x), at(place)[1] - y);
    const [nearest] = free.filter((n) => (at(n)[1] - y) * dy > 0).sort((a, b) => far(a) - far(b));
    cursor = dx
      ? free[(free.indexOf(cursor) + dx + free.length) % free.length]
      : (nearest ?? cursor);
    host.announce(tileName(state.tiles[cursor]));
    draw();
  }

  takeKeys(drawing, (key) => {
    if (!active) return false;
    if (key in ARROWS) inTurn(() => step(ARROWS[key]));
    else if (key === "Enter" || key === " ") inTurn(() => tap(cursor));
    else if (key === "u") play("undo");
    else if (key === "s") play("shuffle");
    else if (key === "Escape") play("");
    else return false;
    return true;
  });

  /** @param {number} place */
  function at(place) {
    const { x, y } = cornerOf(state.places[place]);
    return { transform: `translate(${x} ${y})` };
  }

  /** @param {number} place @param {string} face */
  function tileAt(place, face) {
    let tile = drawn.get(place);
    if (tile?.dataset.face !== face) {
      const props = { ...at(place), "data-place": place, "data-face": face };
      // A click would be lost if the tiles were laid out again while the button was down.
      const onpointerup = (/** @type {PointerEvent} */ event) =>
        event.button || inTurn(() => tap(place));
      tile = svg("g", { ...props, onpointerup }, tileArt(face));
      drawn.set(place, tile);
    }
    const blocked = active && looks.value.shade && !state.free.includes(place);
    tile.classList.toggle("blocked", blocked);
    tile.classList.toggle("held", place === held);
    return tile;
  }

  function draw() {
    const { places, tiles, left, hint = [] } = state;
    const { x, y, width, height } = frameOf(places);
    drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    host.setRatio(width / (height * (host.mode === "picture" ? 1 : 1.08)));
    const standing = paintingOrder(places).filter((place) => tiles?.[place] !== null);
    fill(
      stack,
      standing.map((place) => tileAt(place, tiles?.[place] ?? "?")),
    );
    if (active && !state.free.includes(cursor)) cursor = state.free[0];
    const ring = (/** @type {number} */ place, kind = "ring") =>
      svg("g", at(place), tileOutline(kind));
    fill(
      marks,
      hint.map((/** @type {number} */ place) => ring(place)),
      active && ring(cursor, "ring cursor"),
    );
    offer(drawing, active, t(active ? "mahjong_keys" : "mahjong"));
    const pairs = moves().filter((move) => move.includes("-")).length;
    const stuck = moves().includes("shuffle");
    undo.hidden = !active;
    undo.disabled = !isShut() && !moves().includes("undo");
    shuffle.hidden = !stuck;
    const facts = [
      left !== undefined && t("tiles_left", { count: left }),
      active && t(stuck ? "stuck" : "pairs", { count: pairs }),
    ];
    remark.say(facts.filter(Boolean).join(" · "));
  }

  looks.follow(() => state && draw(), host.signal);

  return {
    element,
    focus: () => drawing.focus({ preventScroll: true }),
    show(scene) {
      const { hint, tiles } = scene.state;
      if (hint && !state?.hint) {
        [held, cursor] = [null, hint[0]];
        host.announce(tileName(tiles[cursor]));
      }
      [state, active] = [scene.state, scene.legal.moves === null];
      open(draw);
    },
  };
}
