/** Which move laid each stone. */

import { pointsIn } from "./layout.js";

/** @import { View } from "./family.js" */

const UNDONE_BY_A_TAKE_BACK = ["move_played", "choice_made", "seats_swapped", "board_resized"];

/** @param {View} view @returns {Map<string, number>} */
export function moveNumbers({ scene, layout }) {
  const standing = [];
  for (const { event } of scene.entries) {
    if (event.type === "taken_back") standing.pop();
    else if (UNDONE_BY_A_TAKE_BACK.includes(event.type)) standing.push(event);
  }
  const numbers = new Map();
  let size = scene.settings.size ?? layout.grid.columns;
  let number = 0;
  for (const { type, data } of standing) {
    if (type === "board_resized") size = data.size;
    if (type !== "move_played") continue;
    number += 1;
    // A move names points on the board that it was played on, and resizing keeps the centre.
    const grown = (layout.grid.columns - size) / 2;
    for (const point of pointsIn(data.move)) {
      const letter = String.fromCharCode(point.charCodeAt(0) + grown);
      numbers.set(`${letter}${Number(point.slice(1)) + grown}`, number);
    }
  }
  return numbers;
}
