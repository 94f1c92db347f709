/** A stroke while it is being drawn. It goes only where the server would let it. */

/** @import { Json } from "../../core/types.js" */
/** @import { Ground } from "./link-ground.js" */
/** @import { Spot } from "./stage.js" */

/**
 * Picks up the line at a cell, if there is one. `cells` is then the whole of that pair's line.
 * @param {Ground} ground @param {Json} state @param {number[][]} lines @param {number} cell
 */
export function penAt(ground, { ends, waypoints, bridges }, lines, cell) {
  /** @type {Map<number, number>} */
  const owners = new Map(waypoints);
  for (const [pair, both] of ends.entries()) for (const end of both) owners.set(end, pair);
  const isEnd = (/** @type {number} */ one) => ends[owners.get(one) ?? -1]?.includes(one);
  const pair = isEnd(cell) ? Number(owners.get(cell)) : lines.findIndex((l) => l.includes(cell));
  if (pair < 0) return null;
  const cells = isEnd(cell) ? [cell] : lines[pair].slice(0, lines[pair].indexOf(cell) + 1);
  const head = () => cells[cells.length - 1];
  const joined = () => cells.length > 1 && isEnd(head());
  /** After a step over the edge, the finger has to come round to the line before it draws on. */
  let parked = false;

  /** @param {number} onto */
  function mayEnter(onto) {
    const straight = onto - head() === head() - cells[cells.length - 2];
    const free = (owners.get(onto) ?? pair) === pair && !cells.includes(onto);
    return (
      free && !joined() && ground.passable(head(), onto) && (straight || !bridges.includes(head()))
    );
  }

  /** Draws on to a neighbour, or back to a cell of the line. @param {number} onto */
  function step(onto) {
    if (cells.includes(onto)) cells.length = cells.indexOf(onto) + 1;
    else if (mayEnter(onto)) cells.push(onto);
  }

  /** @param {Spot} spot */
  function follow(spot) {
    const under = ground.nearest(spot);
    if (parked && under !== head()) return;
    parked = false;
    const out = (/** @type {number} */ along) => Number(along > ground.size) - Number(along < 0);
    const over = { x: out(spot.x), y: out(spot.y) };
    if (ground.wrap && under === head() && Boolean(over.x) !== Boolean(over.y)) {
      step(ground.beside(under, over, false));
      parked = head() !== under;
      return;
    }
    // A finger that only grazes a cell's corner has not chosen it.
    if (ground.distance(under, spot) > (ground.hexagon ? 0.45 : 0.6)) return;
    step(under);
    // A quick finger skips cells, so the line catches up for as long as that brings it nearer.
    const gap = (/** @type {number} */ one) => ground.distance(one, ground.centre(under));
    while (head() !== under) {
      const [best] = ground.cells.filter(mayEnter).sort((a, b) => gap(a) - gap(b));
      const direct = best !== undefined && ground.distance(best, ground.centre(head())) < 1.01;
      if (!direct || gap(best) > gap(head()) - 0.4) break;
      cells.push(best);
    }
  }

  return {
    pair,
    cells,
    head,
    joined,
    step,
    follow,
    /** The lines as they would be with this one: any that it runs into stops short of it. */
    result() {
      const lane = (
        /** @type {number} */ one,
        /** @type {number} */ n,
        /** @type {number[]} */ line,
      ) => (bridges.includes(one) && Math.abs(one - line[n - 1]) > 1 ? -one : one);
      const taken = new Set(cells.map(lane));
      return lines.map((line, other) => {
        const met = line.map(lane).findIndex((one) => taken.has(one));
        const left = other === pair ? [...cells] : met < 0 ? line : line.slice(0, met);
        return left.length > 1 ? left : [];
      });
    },
  };
}

/** @typedef {NonNullable<ReturnType<typeof penAt>>} Pen */
