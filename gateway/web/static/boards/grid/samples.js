/** Pictures of boards that start empty, with a few stones for show. */

import { referee } from "../mount.js";
import { Layout } from "./layout.js";

/** @import { Game } from "../../core/types.js" */

/**
 * @param {Record<string, number[][]>} stones By colour, each as rows down and columns across from
 *   an anchor. Those that miss the board or meet a rock are left out.
 * @param {(last: number) => number[]} [anchor] From the last row's number. It is the centre if left out.
 */
export const sampleWith =
  (stones, anchor = (last) => [last >> 1, last >> 1]) =>
  async (/** @type {Game} */ game) => {
    const position = await referee(game);
    const { grid, points } = position.state;
    const layout = new Layout(grid, { turned: false, coordinates: false, frameless: true });
    const taken = Object.values(points).flat();
    const [row, column] = anchor(grid.rows - 1);
    for (const [colour, places] of Object.entries(stones)) {
      const names = places.flatMap(
        ([down, right]) => layout.at(row + down, column + right)?.name ?? [],
      );
      points[colour].push(...names.filter((name) => !taken.includes(name)));
    }
    return position;
  };

/** @param {string} text Pairs such as `0,0 1,-1`. */
export const places = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

export const skirmish = sampleWith({
  black: places("0,0 -1,1 1,-1 1,1 0,2 -2,-1"),
  white: places("0,1 -1,0 2,-2 -2,2 1,0"),
});
