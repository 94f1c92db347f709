/** Mexican Train on the games pages: a hub, and four trains that run out from it. */

import { svg } from "../../core/dom.js";
import { bone, HALF } from "./dominoes.js";

const HUB = 12;
/** The far end of each tile, from the hub outwards. */
const TRAINS = [[5, 9], [3], [8, 1], [6, 10]];
const SIDE = 400;

export function picture() {
  const arms = TRAINS.map((ends, arm) =>
    ends.map((far, place) =>
      svg(
        "g",
        { transform: `rotate(${45 + 90 * arm}) translate(${62 + place * 82} ${-HALF / 2})` },
        bone([ends[place - 1] ?? HUB, far], false),
      ),
    ),
  );
  return svg(
    "svg",
    { class: "train-picture", viewBox: `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}` },
    svg("circle", { r: 57 }),
    svg("g", { transform: `translate(${-HALF} ${-HALF / 2})` }, bone([HUB, HUB], false)),
    arms,
  );
}
