/** What lies under the pieces: surfaces, lines, squares and coordinates. */

import { svg } from "../../core/dom.js";
import { CELL } from "./layout.js";

/** @import { Child, Props } from "../../core/dom.js" */
/** @import { Cell, Layout } from "./layout.js" */
/** @typedef {{x: number, y: number}} Place */

/** @param {Place} place @param {Props} props @param {...Child} children */
export const placed = ({ x, y }, props, ...children) =>
  svg("g", { transform: `translate(${x} ${y})`, ...props }, children);

/** @param {Place[]} places */
export const through = (places) => `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** A cell's own shape. @param {Layout} layout @param {Cell} cell @param {Props} props */
export const tile = (layout, { x, y }, props) =>
  svg("path", { d: layout.outline, transform: `translate(${x} ${y})`, ...props });

/** @param {Place} place @param {number} r @param {Props["class"]} kind */
export const dot = ({ x, y }, r, kind) => svg("circle", { cx: x, cy: y, r, class: kind });

/** The slab, cut to the grid's shape. @param {Layout} layout */
export function slab(layout) {
  const { width, height, grid, margin } = layout;
  if (grid.shape === "star") return svg("circle", { class: "slab", r: height / 2 });
  if (layout.hexagonal) {
    const rows = [0, Math.floor(grid.rows / 2), grid.rows - 1].map((row) =>
      layout.all.filter((cell) => cell.row === row),
    );
    const corners = [
      ...rows.map((row) => row[0]),
      ...rows.reverse().flatMap((row) => row.slice(-1)),
    ];
    const d = `${through(corners)}z`;
    return svg("path", { class: "slab rounded", d, "stroke-width": CELL + 2 * margin });
  }
  const box = { x: -width / 2, y: -height / 2, width, height };
  return [svg("rect", { class: "slab", ...box, rx: width / 90 }), grain(layout)];
}

/** Straight grain, as on a quarter-sawn board. The sines only space it unevenly. @param {Layout} layout */
function grain({ width, height }) {
  const lines = Array.from({ length: 44 }, (_, n) => {
    const x = width * ((n + 1.5 + Math.sin(n * 2.4) * 0.45) / 46 - 0.5);
    const sway = (width / 130) * Math.sin(n / 3);
    const d = `M${x} ${-height / 2}q${sway} ${height / 4} 0 ${height / 2}t0 ${height / 2}`;
    return svg("path", { d, "stroke-width": (width / 500) * (1.3 + Math.sin(n * 1.7)) });
  });
  return svg("g", { class: "grain" }, lines);
}

/** Lines through the points, or round them. @param {Layout} layout */
export function ruling(layout) {
  if (layout.hexagonal) return layout.all.map((cell) => tile(layout, cell, { class: "rule" }));
  const { rows, columns, crossings } = layout.grid;
  const [across, down] = crossings ? [columns - 1, rows - 1] : [columns, rows];
  const [width, height] = [across * CELL, down * CELL];
  const [x, y] = [-width / 2, -height / 2];
  const d = [
    ...Array.from({ length: across - 1 }, (_, n) => `M${x + (n + 1) * CELL} ${y}v${height}`),
    ...Array.from({ length: down - 1 }, (_, n) => `M${x} ${y + (n + 1) * CELL}h${width}`),
  ].join("");
  return [
    svg("path", { class: "rule", d }),
    svg("rect", { class: ["rule", !layout.grid.wraps_rows && "border"], x, y, width, height }),
    crossings && starPoints(layout),
  ];
}

/** @param {Layout} layout */
function starPoints(layout) {
  const size = layout.grid.columns;
  if (size < 9) return null;
  const [near, middle] = [size < 13 ? 2 : 3, (size - 1) / 2];
  const lines = [near, size - 1 - near, ...(size >= 19 ? [middle] : [])];
  const stars = lines.flatMap((row) => lines.map((column) => layout.place(row, column)));
  return [...stars, layout.place(middle, middle)].map((star) => dot(star, 9, "star"));
}

/** An arrowhead wherever a row or a column runs off the edge, to come back opposite. @param {Layout} layout */
export function seams(layout) {
  const { wraps_columns, wraps_rows, crossings } = layout.grid;
  const ways = [...(wraps_columns ? [0, 2] : []), ...(wraps_rows ? [1, 3] : [])];
  const d = crossings ? "M0 0H44M30-13 44 0 30 13" : "M46-10 52 0 46 10";
  return ways.flatMap((quarters) => {
    const [right, down] = [[1, 0, -1, 0][quarters], [0, 1, 0, -1][quarters]];
    return layout.all
      .filter((cell) => !layout.beside(cell, right, down))
      .map((cell) =>
        placed(cell, { class: "seam" }, svg("path", { d, transform: `rotate(${quarters * 90})` })),
      );
  });
}

/** Letters and numbers in the margin. @param {Layout} layout @param {number} [beyond] A border, in cells. */
export function coordinates(layout, beyond = 0) {
  if (!layout.coordinates) return null;
  const out =
    (0.5 + beyond + (layout.fontSize / CELL) * (layout.hexagonal ? 0.95 : 0.75)) * layout.facing;
  const labels = layout.all.flatMap(({ name, row, column }) => [
    !layout.at(row, column - layout.facing) &&
      label(layout.place(row, column - out), name.slice(1)),
    // In a notch of the star there is room for the row's number alone.
    !layout.at(row + layout.facing, column) &&
      !layout.at(row + layout.facing, column + layout.facing) &&
      label(layout.place(row + out, column), name[0]),
  ]);
  return svg("g", { class: "coordinates", "font-size": layout.fontSize }, labels);
}

/** @param {Place} place @param {string | number} text @param {Props} [props] */
export const label = ({ x, y }, text, props) => svg("text", { x, y, ...props }, text);

/** A ruled slab with its coordinates. @param {{layout: Layout}} view */
export const ruledSlab = ({ layout }) => [
  slab(layout),
  ruling(layout),
  seams(layout),
  coordinates(layout),
];

/** @param {Cell} cell */
export const isDark = ({ row, column }) => (row + column) % 2 === 1;

/** @param {Layout} layout */
export const chequers = (layout) =>
  layout.all.map((cell) => tile(layout, cell, { class: ["chequer", isDark(cell) && "dark"] }));

/** Letters and numbers in the corners of the edge's own squares. @param {Layout} layout */
export function innerCoordinates(layout) {
  if (!layout.coordinates) return null;
  const labels = layout.all.flatMap((cell) => {
    const { name, x, y } = cell;
    const props = { class: isDark(cell) && "on-dark" };
    return [
      !layout.beside(cell, -1, 0) && label({ x: x - 39, y: y - 37 }, name.slice(1), props),
      !layout.beside(cell, 0, 1) && label({ x: x + 40, y: y + 37 }, name[0], props),
    ];
  });
  return svg("g", { class: "coordinates inner", "font-size": 19 }, labels);
}
