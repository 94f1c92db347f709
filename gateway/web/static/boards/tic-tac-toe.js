/** The smallest whole board: it draws, offers what is legal, moves at once and takes the keyboard. */

import { fill, h, svg, useStyles } from "../core/dom.js";

/** @import { Board, BoardHost, Scene, Side } from "./board.js" */

await useStyles("./tic-tac-toe.css", import.meta.url);

const POINTS = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };
/** @type {Record<string, {name: string, path: string}>} */
const MARKS = {
  black: { name: "X", path: "M3 3l4 4M7 3l-4 4" },
  white: { name: "O", path: "M5 2.7a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6" },
};

/** @param {import("../core/types.js").Position} position @param {number} seat @returns {Side} */
export const side = ({ state }, seat) => ({ name: MARKS[state.colours[seat]].name });

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const element = h("div", { class: "tic-tac-toe", role: "group" });

  element.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const cells = /** @type {HTMLElement[]} */ ([...element.children]);
    cells[cells.indexOf(/** @type {HTMLElement} */ (event.target)) + STEPS[event.key]]?.focus();
  });

  /** @param {Scene} scene @param {string} [ahead] A move that the server has yet to confirm. */
  function show(scene, ahead) {
    const { points, to_move, decisive } = scene.state;
    const cells = POINTS.map((point) => {
      const colour =
        point === ahead ? to_move : Object.keys(MARKS).find((own) => points[own].includes(point));
      const legal = !ahead && Boolean(scene.legal.moves?.includes(point));
      const play = () => {
        show(scene, point);
        host.send({ type: "move", move: point });
      };
      const props = {
        class: decisive.includes(point) && "decisive",
        "data-key": point,
        "aria-label": colour ? `${point} ${MARKS[colour].name}` : point,
        "aria-disabled": !legal,
        onclick: legal && play,
      };
      const mark = colour && svg("path", { d: MARKS[colour].path });
      return h("button", props, svg("svg", { viewBox: "0 0 10 10" }, mark));
    });
    fill(element, cells);
    host.announce(scene.state.last_move ?? "");
  }

  return { element, show };
}
