/** Mahjong for a table. Under the stack is the pair that each seat took last. */

import { fill, h, say, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/party.js";
import { t as solitaire } from "../../phrases/solitaires.js";
import { sampleOf } from "../mount.js";
import { remarkLine } from "../solo.js";
import { tileStack } from "./stack.js";
import { TILE, tileArt, tileName } from "./tiles.js";

/** @import { Entry, Json, Position } from "../../core/types.js" */
/** @import { Board, BoardHost, Ply } from "../board.js" */

export { settings } from "./stack.js";

await useStyles("./table.css", import.meta.url);

export const lingerMs = () => 1100;

const WINDS = /** @type {const} */ (["east", "south", "west", "north"]);

/** @param {Position} position @param {number} seat */
export const side = ({ state }, seat) => ({ name: t(WINDS[seat]), score: state.scores[seat] });

/** More than two columns leave no room for a tile's name. @param {Entry[]} entries @param {Position} position */
export const plies = (entries, { state }) =>
  entries.flatMap(
    /** @returns {Ply[]} */ ({ event: { version, type, seat, data } }) => {
      if (type === "tiles_laid" && data.deal > 1)
        return [{ version, seat: null, text: t("shuffled") }];
      if (type !== "pair_taken") return [];
      const name = state.scores.length > 2 ? "" : `${tileName(data.tiles[0])} `;
      return [{ version, seat, text: `${name}+${data.points}` }];
    },
  );

export async function sample() {
  const ground = [0, 2, 4].flatMap((y) => [0, 2, 4, 6].map((x) => [x, y, 0]));
  const faces = "1w 5p 9s 2w 2d 3m 7p 1f 4w 8s 1m 3w 1d 1d";
  const places = [...ground, [2, 2, 1], [4, 2, 1]];
  return sampleOf({ places, tiles: faces.split(" "), taken: [], scores: [] });
}

/** @param {Json} pair */
function pairArt({ seat, tiles, points }) {
  const step = TILE.width + TILE.depth;
  const viewBox = `-9 -1 ${2 * step + 6} ${TILE.height + 10}`;
  const art = [1, 0].map((n) =>
    svg("g", { transform: `translate(${n * step} 0)` }, tileArt(tiles[n])),
  );
  return h(
    "li",
    {},
    svg("svg", { viewBox, role: "img", "aria-label": tileName(tiles[0]) }, art),
    `${t(WINDS[seat])} +${points}`,
  );
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const remark = remarkLine();
  const latest = h("ul", { class: "taken-pairs", "aria-label": t("last_pairs") });
  const stack = tileStack(host, {
    help: t("mahjong_keys"),
    height: 1.2,
    drawRest({ taken, scores, left, shuffled }, moves) {
      const last = scores.map((/** @type {number} */ _, /** @type {number} */ seat) =>
        taken.findLast((/** @type {Json} */ pair) => pair.seat === seat),
      );
      fill(latest, last.filter(Boolean).map(pairArt));
      const facts = [
        shuffled && t("shuffled"),
        solitaire("tiles_left", { count: left }),
        moves.length > 0 && solitaire("pairs", { count: moves.length }),
      ];
      say(remark, facts.filter(Boolean).join(" · "));
    },
  });
  const under = [
    h("div", { class: "tools" }, remark, latest),
    h("p", { class: "remark" }, t("pair_points")),
  ];
  let heard = 0;

  return {
    element: h("div", { class: "solo" }, stack.drawing, host.mode !== "picture" && under),
    show({ state, legal }) {
      const pair = state.taken.at(-1);
      if (pair && heard !== state.taken.length) {
        const gaps = {
          who: t(WINDS[pair.seat]),
          tile: tileName(pair.tiles[0]),
          points: pair.points,
        };
        host.announce(t("took_pair", gaps));
      }
      heard = state.taken.length;
      stack.show(state, legal.moves?.length ? legal.moves : null);
    },
  };
}
