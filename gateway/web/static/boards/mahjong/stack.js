/** A stack of tiles that pairs are taken from. Tap a free tile, and then its match. */

import { fill, svg } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/solitaires.js";
import { toggle } from "../../ui/controls.js";
import { ARROWS, isTap, offer, takeKeys } from "../input.js";
import { turnstile } from "../solo.js";
import { cornerOf, frameOf, paintingOrder, tileArt, tileName, tileOutline } from "./tiles.js";

/** @import { Json } from "../../core/types.js" */
/** @import { BoardHost, BoardSettings } from "../board.js" */

const looks = new Preferences("mahjong", /** @type {{shade: boolean}} */ ({ shade: true }));

/** @type {BoardSettings} */
export const settings = {
  draw: () => toggle(t("shade"), looks.value.shade, (shade) => looks.change({ shade })),
  reset: () => looks.reset(),
};

/**
 * @param {BoardHost} host
 * @param {object} game What differs from one game to another.
 * @param {string} game.help Says what the keys do.
 * @param {number} game.height The board's with its controls, as a multiple of the stack's.
 * @param {Record<string, string>} [game.keys] The moves that have a key.
 * @param {(state: Json) => number[]} [game.ringed] The places to draw attention to.
 * @param {(state: Json, moves: string[]) => void} game.drawRest Draws whatever is around it.
 */
export function tileStack(host, { help, height: withControls, keys = {}, ringed, drawRest }) {
  const [stack, marks] = [svg("g"), svg("g")];
  const drawing = svg("svg", { class: "felt" }, stack, marks);

  /** @type {Json} */
  let state;
  /** A tile is drawn again only when its face changes. @type {Map<number, SVGGElement>} */
  const drawn = new Map();
  const { inTurn, isShut, shut, open } = turnstile();
  /** @type {number | null} */
  let held = null;
  let [active, cursor] = [false, -1];
  /** @type {string[]} */
  let moves = [];

  /** @param {string} move */
  function play(move) {
    inTurn(() => {
      held = null;
      if (moves.includes(move)) {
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
    if (moves.includes(move)) return play(move);
    held = held === place ? null : place;
    if (held !== null) host.announce(t("holding", { name: tileName(state.tiles[place]) }));
    draw();
  }

  /** Left and right go through every free tile, and up and down to the nearest. @param {import("../input.js").Way} way */
  function step({ x: dx, y: dy }) {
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
    else if (isTap(key)) inTurn(() => tap(cursor));
    else if (Object.hasOwn(keys, key)) play(keys[key]);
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
    const { places, tiles } = state;
    const { x, y, width, height } = frameOf(places);
    drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    host.setRatio(width / (height * (host.mode === "picture" ? 1 : withControls)));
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
      ringed?.(state).map((place) => ring(place)),
      active && ring(cursor, "ring cursor"),
    );
    offer(
      drawing,
      active,
      active ? help : t("mahjong"),
      host.mode === "play" && host.game.seats.min > 1,
    );
    drawRest(state, moves);
  }

  looks.follow(() => state && draw(), host.signal);

  return {
    drawing,
    play,
    isShut,
    focus: () => drawing.focus({ preventScroll: true }),
    /** Lets go of any tile, and puts the cursor here. @param {number} place */
    pointAt(place) {
      [held, cursor] = [null, place];
    },
    /** @param {Json} shown @param {string[] | null} offered Null if it takes no input. */
    show(shown, offered) {
      [state, active, moves] = [shown, offered !== null, offered ?? []];
      if (!active) held = null;
      open(draw);
    },
  };
}
