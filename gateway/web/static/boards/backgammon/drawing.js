/** The board and all that lies on it, as SVG. */

import { svg } from "../../core/dom.js";
import { t } from "../../phrases/backgammon.js";
import { pips } from "../../ui/dice.js";
import { translation } from "../motion.js";
import { pipsOf } from "./checkers.js";
import { BAR, COLUMN, HEIGHT, MIDDLE, OFF, RADIUS, RAIL, STACK, WIDTH } from "./geometry.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Checkers } from "./checkers.js" */
/** @import { Geometry, Spot } from "./geometry.js" */

export const SHADES = /** @type {const} */ (["white", "black"]);
const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/** @param {Geometry} geometry @param {number | null} numberedFor Whose point numbers to show. */
export function frame(geometry, numberedFor) {
  const well = { y: RAIL, height: HEIGHT - 2 * RAIL, rx: 3 };
  const tray = { class: "tray", x: geometry.trayX - COLUMN / 2, width: COLUMN, height: 260, rx: 3 };
  return [
    svg("rect", { class: "frame", width: WIDTH, height: HEIGHT, rx: 12 }),
    geometry.halves.map((x) =>
      svg("rect", { class: "bed", x: x - 3 * COLUMN, width: 6 * COLUMN, ...well }),
    ),
    svg("path", { class: "seam", d: `M${geometry.barX} 0v${HEIGHT}` }),
    svg("rect", { ...tray, y: RAIL }),
    svg("rect", { ...tray, y: HEIGHT - RAIL - tray.height }),
    POINTS.map((point) => {
      const { x, rail, inwards } = geometry.column(geometry.bottom, point);
      const d = `M${x - 29} ${rail}l29 ${inwards * 268}l29 ${inwards * -268}z`;
      return svg("path", { class: point % 2 ? "odd" : "even", d });
    }),
    numberedFor !== null &&
      POINTS.map((point) => {
        const { x, rail, inwards } = geometry.column(numberedFor, point);
        return svg("text", { class: "number", x, y: rail - (inwards * RAIL) / 2 }, point);
      }),
  ];
}

/** @param {number} seat @param {Spot} spot @param {(string | false)[]} [marks] @param {number} [count] */
export function checker(seat, spot, marks = [], count = 0) {
  return svg(
    "g",
    { class: ["checker", SHADES[seat], ...marks], style: { transform: translation(spot) } },
    svg("circle", { class: "body", r: RADIUS - 1 }),
    svg("circle", { class: "groove", r: RADIUS - 9 }),
    count > 0 && svg("text", {}, count),
  );
}

/**
 * Every checker, under a key that stays the same for as long as it stands still.
 * @param {Geometry} geometry
 * @param {Checkers} checkers
 * @param {(seat: number, place: number, depth: number) => (string | false)[]} marksOf The top
 *   checker has a depth of 0.
 */
export function pieces(geometry, checkers, marksOf) {
  return checkers.flatMap((side, seat) =>
    side.flatMap((count, place) =>
      Array.from({ length: count }, (_, height) => {
        const spot = geometry.spot(seat, place, height);
        const depth = count - 1 - height;
        const heaped = depth === 0 && count > (place === BAR ? 3 : STACK);
        const element =
          place === OFF
            ? borneOff(seat, spot)
            : checker(seat, spot, marksOf(seat, place, depth), heaped ? count : 0);
        return { key: `${seat}/${place}/${height}`, seat, spot, element };
      }),
    ),
  );
}

/** @param {number} seat @param {Spot} spot */
const borneOff = (seat, spot) =>
  svg(
    "g",
    { class: ["checker", SHADES[seat]], style: { transform: translation(spot) } },
    svg("rect", { class: "body", x: -26, y: -7, width: 52, height: 14, rx: 4 }),
  );

/** @param {Geometry} geometry @param {Checkers} checkers */
export const pipCounts = (geometry, checkers) =>
  checkers.map((side, seat) => {
    const y = MIDDLE + (seat === geometry.bottom ? 40 : -40);
    const title = svg("title", {}, t("pips_of", { name: t(SHADES[seat]) }));
    return svg("text", { class: "pips", x: geometry.trayX, y }, pipsOf(side), title);
  });

/** On the bar, at its owner's end. One that is on offer lies before whoever must answer. @param {Geometry} geometry @param {Json} state */
export function cube(geometry, { cube, double, crawford }) {
  if (crawford) return null;
  const end = cube.owner === geometry.bottom ? HEIGHT - RAIL - 28 : RAIL + 28;
  const spot = double
    ? { x: halfOf(geometry, 1 - double.seat), y: MIDDLE }
    : { x: geometry.barX, y: cube.owner === null ? MIDDLE : end };
  const value = String(double?.value ?? cube.value);
  const size = { "font-size": `${Math.min(30, 72 / value.length)}px` };
  return svg(
    "g",
    { class: ["cube", double && "offered"], style: { transform: translation(spot) } },
    svg("rect", { x: -25, y: -25, width: 50, height: 50, rx: 8 }),
    svg("text", { style: size }, value),
  );
}

/**
 * @param {Geometry} geometry
 * @param {number} seat
 * @param {{face: number, spent: boolean}[]} dice
 * @param {Json} props
 */
export function dice(geometry, seat, dice, props) {
  const centre = halfOf(geometry, seat);
  const drawn = dice.map(({ face, spent }, index) => {
    const spot = { x: centre + (index - (dice.length - 1) / 2) * 70, y: MIDDLE };
    return svg(
      "g",
      { class: ["die", SHADES[seat], spent && "spent"], style: { transform: translation(spot) } },
      svg("rect", { class: "body", x: -29, y: -29, width: 58, height: 58, rx: 11 }),
      svg("g", { transform: "translate(-30 -30)" }, pips(face)),
    );
  });
  const reach = { class: "reach", x: centre - 150, y: MIDDLE - 36, width: 300, height: 72, rx: 12 };
  return svg("g", { class: "dice", ...props }, svg("rect", reach), drawn);
}

/** Each player throws to their own right. @param {Geometry} geometry @param {number} seat */
const halfOf = (geometry, seat) => geometry.halves[Number(seat === geometry.bottom)];
