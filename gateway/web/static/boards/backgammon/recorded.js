/** The state that a record's events tell of, for a match that the server cannot be asked about. */

import { checkersOf, hopsOf, moved } from "./checkers.js";
import { BAR, OFF } from "./geometry.js";

/** @import { Json } from "../../core/types.js" */

/** @param {Json} start The referee's first position. @param {Json} settings @param {Json[]} events */
export function stateAfter(start, { length, beavers }, events) {
  const inherited = events[0].given?.inheritance?.events ?? [];
  /** @type {Json} */
  let state = {
    ...start,
    length,
    beavers,
    jacoby: !length,
    crawford: length === 1,
    turn: null,
    xgid: null,
  };
  for (const event of [...inherited, ...events])
    state = { ...state, ...changes(start, state, event) };
  return state;
}

/** Every figure is the event's own. Nothing is worked out by the rules. @param {Json} start @param {Json} state @param {Json} event */
function changes(start, state, { type, seat, data }) {
  switch (type) {
    case "dice_rolled":
    case "dice_named": {
      const first = seat ?? Number(data.dice[1] > data.dice[0]);
      return { dice: data.dice, turn: state.turn ?? first };
    }
    case "move_played": {
      const after = moved(checkersOf(state), seat, hopsOf(data.move));
      return {
        board: after.map((side) => side.slice(1, BAR)),
        bar: after.map((side) => side[BAR]),
        off: after.map((side) => side[OFF]),
        last_play: { seat, dice: state.dice, ...data },
        dice: null,
        turn: 1 - seat,
      };
    }
    case "double_offered":
      return { double: { seat, kind: "double", value: data.value } };
    case "beaver_offered": {
      const cube = { value: state.double.value, owner: 1 - state.turn };
      return {
        cube,
        double: { seat, kind: data.raccoon ? "raccoon" : "beaver", value: data.value },
      };
    }
    case "double_taken":
      return { double: null, cube: { value: data.value, owner: 1 - state.turn } };
    case "cube_turned":
      return { cube: { value: data.value, owner: null } };
    case "resignation_offered":
      return { resignation: { seat, value: data.value } };
    case "resignation_declined":
      return { resignation: null };
    case "game_ended": {
      const settled = {
        score: data.score,
        games: [...state.games, data],
        double: null,
        resignation: null,
        dice: null,
      };
      if (data.reason === "forfeit" || data.score.includes(state.length || -1)) return settled;
      const { board, bar, off, cube } = start;
      return {
        ...settled,
        board,
        bar,
        off,
        cube,
        crawford: data.crawford,
        last_play: null,
        turn: null,
      };
    }
    default:
      return {};
  }
}
