/** Each step of a move, with the table and hand as they will be once the server has taken it. */

import { bounds, stepped, within, written } from "./squares.js";

/** @import { Block, Square } from "./squares.js" */

/** @typedef {Square & {letter: string, wild: boolean}} Tile */
/** @typedef {{tiles: Tile[], hand: string[]}} Layout */
/** @typedef {{move: string, after: Layout}} Step */

export const WILD = "?";

/** @param {Layout} layout @param {Square} square */
export const tileOn = ({ tiles }, { x, y }) => tiles.find((tile) => tile.x === x && tile.y === y);

/** @param {Layout} layout @param {Block} block */
export const tilesIn = ({ tiles }, block) => tiles.filter((tile) => within(block, tile));

/** @param {Block} block */
const blockWritten = (block) => [...new Set(bounds(block).map(written))].join(":");

/** @param {string[]} hand @param {string} face */
const without = (hand, face) => hand.toSpliced(hand.indexOf(face), 1);

/** A tile that was there comes back to the hand. @param {Layout} layout @param {Tile} tile @returns {Step} */
export function place(layout, tile) {
  const cleared = tileOn(layout, tile) && lift(layout, [tile, tile]);
  const { tiles, hand } = cleared?.after ?? layout;
  const laying = `place ${tile.wild ? WILD : ""}${tile.letter} ${written(tile)}`;
  return {
    move: cleared ? `${cleared.move}; ${laying}` : laying,
    after: { tiles: [...tiles, tile], hand: without(hand, tile.wild ? WILD : tile.letter) },
  };
}

/** @param {Layout} layout @param {Block} block @returns {Step} */
export function lift(layout, block) {
  const lifted = tilesIn(layout, block).sort((one, other) => one.y - other.y || one.x - other.x);
  const faces = lifted.map(({ wild, letter }) => (wild ? WILD : letter));
  const tiles = layout.tiles.filter((tile) => !lifted.includes(tile));
  return {
    move: `lift ${blockWritten(block)}`,
    after: { tiles, hand: [...layout.hand, ...faces] },
  };
}

/**
 * One tile changes places with another that is in its way.
 * @param {Layout} layout
 * @param {Block} block
 * @param {Square} by
 * @returns {Step | null} Null if several would not fit.
 */
export function shift(layout, block, by) {
  const moving = tilesIn(layout, block);
  const staying = layout.tiles.filter((tile) => !moving.includes(tile));
  const moved = moving.map((tile) => ({ ...tile, ...stepped(tile, by) }));
  const other = staying.find((tile) => tileOn({ ...layout, tiles: moved }, tile));
  if (!other) {
    const move = `move ${blockWritten(block)} ${written(stepped(bounds(block)[0], by))}`;
    return { move, after: { ...layout, tiles: [...staying, ...moved] } };
  }
  if (moving.length > 1) return null;
  const swapped = staying.map((tile) =>
    tile === other ? { ...tile, ...stepped(tile, by, -1) } : tile,
  );
  const move = `swap ${written(moving[0])} ${written(other)}`;
  return { move, after: { ...layout, tiles: [...swapped, ...moved] } };
}

/** @param {Layout} layout @param {Tile} wild @param {string} letter @returns {Step} */
export const rename = (layout, wild, letter) => ({
  move: `name ${written(wild)} ${letter}`,
  after: { ...layout, tiles: layout.tiles.map((t) => (t === wild ? { ...t, letter } : t)) },
});

/** @param {Layout} layout @param {string} face @returns {Step} */
export const trade = (layout, face) => ({
  move: `trade ${face}`,
  after: { ...layout, hand: without(layout.hand, face) },
});

/** @param {Layout} layout @returns {Step} */
export const draw = (layout) => ({ move: "draw", after: layout });
