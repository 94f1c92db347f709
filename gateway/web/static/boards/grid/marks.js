/** What is marked on a board: the last move, the winning line, hints and move numbers. */

import { svg } from "../../core/dom.js";
import { dot, label, placed, through, tile } from "./ground.js";
import { CELL, distance } from "./layout.js";

/** @import { Pieces } from "./family.js" */
/** @import { Layout } from "./layout.js" */

/** @param {Layout} layout @param {string[]} points @param {string} kind */
export const washes = (layout, points, kind) =>
  points.map((point) =>
    layout.grid.crossings || layout.grid.shape === "star"
      ? dot(layout.cell(point), 52, ["wash", kind])
      : tile(layout, layout.cell(point), { class: ["wash", kind] }),
  );

/** A dot on an empty point, and a ring round a piece. @param {Layout} layout @param {string[]} points @param {Pieces} pieces */
export const hints = (layout, points, pieces) =>
  points.map((point) =>
    pieces.has(point)
      ? dot(layout.cell(point), 45, "hint ring")
      : dot(layout.cell(point), 14, "hint"),
  );

/** @param {Layout} layout @param {string[]} points @param {Pieces} pieces */
export const lastStones = (layout, points, pieces) =>
  points
    .filter((point) => pieces.has(point))
    .map((point) => dot(layout.cell(point), 17, ["latest", `on-${pieces.get(point)}`]));

/** @param {Layout} layout @param {Map<string, number>} numbers @param {Pieces} pieces @param {string[]} last */
export const numerals = (layout, numbers, pieces, last) =>
  [...numbers]
    .filter(([point]) => pieces.has(point))
    .map(([point, number]) =>
      label(layout.cell(point), number, {
        class: ["numeral", `on-${pieces.get(point)}`, last.includes(point) && "newest"],
        "font-size": number > 99 ? 38 : 48,
      }),
    );

/** @param {Layout} layout @param {import("../board.js").Mark[]} marks */
export const rings = (layout, marks) =>
  marks
    .filter(({ point }) => layout.cells.has(point))
    .map(({ point, kind }) =>
      dot(
        layout.cell(point),
        kind === "hint" ? 36 : kind === "advice" ? 24 : 45,
        `aid for-${kind}`,
      ),
    );

/** @param {Layout} layout @param {string} point */
export const cross = (layout, point) =>
  placed(
    layout.cell(point),
    { class: "forbidden" },
    svg("path", { d: "M-20-20 20 20M20-20-20 20" }),
  );

/**
 * A ring on each point, and a stroke if they lie in one unbroken line. Those of a chain, a square or
 * a line that goes round the edge do not.
 * @param {Layout} layout
 * @param {string[]} points
 */
export function winningLine(layout, points) {
  if (!points.length) return null;
  const cells = points.map((point) => layout.cell(point)).sort((a, b) => a.x - b.x || a.y - b.y);
  const ends = [cells[0], cells[cells.length - 1]];
  const step = distance(cells[0], cells[1] ?? cells[0]);
  const straight =
    step < CELL * 1.5 && Math.abs(distance(ends[0], ends[1]) - step * (cells.length - 1)) < 1;
  return svg(
    "g",
    { class: "decisive" },
    cells.map((cell) => dot(cell, 46, null)),
    straight && svg("path", { d: through(ends) }),
  );
}
