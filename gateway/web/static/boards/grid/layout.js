/** Where a grid's points lie. A cell is 100 units wide, and the origin is the board's centre. */

/**
 * @typedef {object} Grid
 * @property {string} shape
 * @property {number} columns
 * @property {number} rows
 * @property {string} letters
 * @property {boolean} rows_from_top
 * @property {boolean} crossings
 * @property {boolean} [wraps_columns]
 * @property {boolean} [wraps_rows]
 */

/** Rows count from the top here, whatever the names say. @typedef {{name: string, row: number, column: number, x: number, y: number}} Cell */

export const CELL = 100;
const HEX_ROW = (CELL * Math.sqrt(3)) / 2;
const SQUARE = "M-50-50h100v100h-100z";
const HEXAGON = "M0-57.74 50-28.87v57.74L0 57.74-50 28.87v-57.74z";

export class Layout {
  /** In reading order. @type {Map<string, Cell>} */
  cells = new Map();

  /** @param {Grid} grid @param {{turned: boolean, coordinates: boolean, frameless: boolean}} how */
  constructor(grid, { turned, coordinates, frameless }) {
    this.grid = grid;
    this.facing = turned ? -1 : 1;
    this.coordinates = coordinates;
    this.hexagonal = grid.shape !== "square";
    this.outline = this.hexagonal ? HEXAGON : SQUARE;
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) {
        if (!holds(grid, row, column)) continue;
        const name = this.#name(row, column);
        this.cells.set(name, { name, row, column, ...this.place(row, column) });
      }
    }
    this.all = [...this.cells.values()];
    const reach = (/** @type {"x" | "y"} */ axis) =>
      2 * Math.max(...this.all.map((cell) => cell[axis])) + CELL;
    this.fontSize = Math.min(40, reach("x") / 40 + 4);
    const border = grid.shape === "rhombus" ? CELL / 3 : 0;
    this.margin = frameless ? 0 : border + this.fontSize * (coordinates ? 1.6 : 0.6);
    this.height = reach("y") + 2 * this.margin;
    this.width = grid.shape === "star" ? this.height : reach("x") + 2 * this.margin;
  }

  /** @param {number} row @param {number} column */
  #name(row, column) {
    const { letters, rows, rows_from_top } = this.grid;
    return `${letters[column]}${rows_from_top ? row + 1 : rows - row}`;
  }

  /** Also of places between the cells and beyond them. @param {number} row @param {number} column */
  place(row, column) {
    const down = row - (this.grid.rows - 1) / 2;
    const across = column - (this.grid.columns - 1) / 2 + (this.hexagonal ? down / 2 : 0);
    const pitch = this.hexagonal ? HEX_ROW : CELL;
    return { x: across * CELL * this.facing, y: down * pitch * this.facing };
  }

  /** @param {number} row @param {number} column */
  at(row, column) {
    return this.cells.get(this.#name(row, column));
  }

  /** @param {string} name A point that is known to be on the board. */
  cell(name) {
    return /** @type {Cell} */ (this.cells.get(name));
  }

  /** The cell that holds a place. @param {{x: number, y: number}} place */
  under(place) {
    const nearest = least(this.all, (cell) => distance(cell, place));
    return nearest && distance(nearest, place) < CELL * 0.75 ? nearest : undefined;
  }

  /** The next cell as the viewer sees it. @param {Cell} from @param {number} right @param {number} down */
  beside(from, right, down) {
    if (right) return this.at(from.row, from.column + right * this.facing);
    const row = this.all.filter((cell) => cell.row === from.row + down * this.facing);
    // Between hexagons the way up is a zigzag, and leaning by turns keeps it straight.
    const lean = from.row % 2 ? 1 : -1;
    return least(row, (cell) => Math.abs(cell.x - from.x + lean));
  }
}

/** @param {Grid} grid @param {number} row @param {number} column */
function holds({ shape, rows }, row, column) {
  const middle = (rows - 1) / 2;
  const axes = [row - middle, column - middle, 2 * middle - row - column];
  if (shape === "hexagon") return axes.every((axis) => Math.abs(axis) <= middle);
  if (shape !== "star") return true;
  return [1, -1].some((triangle) => axes.every((axis) => axis * triangle <= middle / 2));
}

/** @param {{x: number, y: number}} a @param {{x: number, y: number}} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @template Item @param {Item[]} items @param {(item: Item) => number} measure @returns {Item | undefined} */
export const least = (items, measure) =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best), items[0]);

/** The points that a move names, in order. @param {string} move @returns {string[]} */
export const pointsIn = (move) => move.match(/[a-z]\d+/g) ?? [];
