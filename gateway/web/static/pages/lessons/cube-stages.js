/** The stages of the beginner's method, as the server's guide names them, each with cases to practise. */

import { facing } from "../../boards/cube/drawing.js";
import { inverse, pointsOf, readTurns, solvedCube, turned } from "../../boards/cube/turns.js";

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {number} side
 * @property {string[]} sequences
 * @property {string[]} cases Each is the turns that solve it.
 * @property {(piece: {height: number, faces: number, onTop: boolean}) => boolean} matters Whether a
 *   sticker must be right by the end of the stage.
 */

const TRIGGER = "R U R' U'";
const [RIGHT, LEFT] = ["U R U' R' U' F' U F", "U' L' U L U F U' F'"];
const CROSS = "F R U R' U' F'";
const FACE = "R U R' U R U2 R'";
const CORNERS = "R' F R' B2 R F' R' B2 R2";
const EDGES = "R U' R U R U R U' R' U' R2";
const WHITE_UNDERNEATH = "yogwrb";

/** @type {Stage[]} */
export const STAGES = [
  {
    name: "white-cross",
    side: 3,
    sequences: [],
    cases: ["F2", "U F2", "U' R' F R", "R2 U F2 L"],
    matters: ({ height, faces }) => faces === 1 || (height < 0 && faces === 2),
  },
  {
    name: "white-corners",
    side: 3,
    sequences: [TRIGGER],
    cases: [TRIGGER, `U ${TRIGGER}`, `${TRIGGER} ${TRIGGER} ${TRIGGER}`],
    matters: ({ height, faces }) => faces === 1 || height < 0,
  },
  {
    name: "middle-layer",
    side: 3,
    sequences: [RIGHT, LEFT],
    cases: [RIGHT, LEFT, `U2 ${RIGHT}`],
    matters: ({ height, faces }) => faces === 1 || height <= 0,
  },
  {
    name: "yellow-cross",
    side: 3,
    sequences: [CROSS],
    cases: [CROSS, `${CROSS} ${CROSS}`, `${CROSS} ${CROSS} U ${CROSS}`],
    matters: ({ height, faces, onTop }) => height <= 0 || (onTop && faces < 3),
  },
  {
    name: "yellow-face",
    side: 3,
    sequences: [FACE],
    cases: [FACE, `${FACE} ${FACE}`, `${FACE} U2 ${FACE}`],
    matters: ({ height, onTop }) => height <= 0 || onTop,
  },
  {
    name: "yellow-corners",
    side: 3,
    sequences: [CORNERS],
    cases: [CORNERS, `U ${CORNERS} U'`, `${CORNERS} U ${CORNERS}`],
    matters: ({ height, faces, onTop }) => height <= 0 || onTop || faces === 3,
  },
  {
    name: "yellow-edges",
    side: 3,
    sequences: [EDGES],
    cases: [EDGES, `${EDGES} ${EDGES}`, `U ${EDGES} U'`],
    matters: () => true,
  },
  {
    name: "white-layer",
    side: 2,
    sequences: [],
    cases: ["R U R'", "F' U' F", "R U2 R' U' R U R'"],
    matters: ({ height }) => height < 0,
  },
];

/** The cube at the end of a stage, with `?` for whatever does not yet matter. @param {Stage} stage */
function goalOf({ side, matters }) {
  const colours = solvedCube(side, WHITE_UNDERNEATH);
  const shown = pointsOf(side).map((point, n) => {
    const faces = point.filter((each) => Math.abs(each) >= side - 1).length;
    const height = Math.sign(point[1]);
    return matters({ height, faces, onTop: height > 0 && facing(point, side) === 1 })
      ? colours[n]
      : "?";
  });
  return shown.join("");
}

/** @param {Stage} stage @param {string} solution */
export function practiceCube(stage, solution) {
  const turns = readTurns(solution, stage.side) ?? [];
  return turns.reverse().map(inverse).reduce(turned, goalOf(stage));
}

/** However the cube is held. @param {Stage} stage @param {string} stickers */
export function isDone(stage, stickers) {
  const goal = goalOf(stage);
  const holds = ["", "x", "x'", "x2", "z", "z'"].flatMap((tilt) =>
    ["", "y", "y'", "y2"].map((spin) => readTurns(`${tilt} ${spin}`, stage.side) ?? []),
  );
  return holds.some((hold) => hold.reduce(turned, stickers) === goal);
}
