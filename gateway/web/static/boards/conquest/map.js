/** The map: the land in its owners' colours, the armies on it, and the move being made. */

import { fill, svg } from "../../core/dom.js";
import { placeName, t } from "../../phrases/conquest.js";
import {
  continents,
  HEIGHT,
  LANES,
  outline,
  ROUND_THE_WORLD,
  territories,
  WIDTH,
} from "./atlas.js";
import { bannerOf, token } from "./banners.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Point } from "./atlas.js" */

/**
 * @typedef {object} Marks
 * @property {string[]} picked
 * @property {string[]} offered What can be picked next.
 * @property {string[]} route The two ends of an arrow, or none.
 * @property {Record<string, number>} changes Armies that the move being made would add or take.
 * @property {string | null} cursor
 */

const LONGEST_LINE = 11;

/** @param {Point} point */
const at = (point) => ({ transform: `translate(${point})` });

/** @param {{corners: Point[]}[]} lands */
const coastOf = (lands) => lands.map(({ corners }) => outline(corners)).join("");

/** @param {Json} state @param {string} name */
export function territoryInWords(state, name) {
  const { owner, armies } = state.territories[name];
  return t("held", { name: placeName(name), side: bannerOf(owner).name, count: armies });
}

/** @param {(name: string) => void} tap */
export function worldMap(tap) {
  const lands = Object.values(territories).map(({ name, middle, corners }) => {
    const [d, title, army] = [outline(corners), svg("title"), svg("g", { class: "army" })];
    const ground = svg("path", { class: "land", d, onclick: () => tap(name) }, title);
    const post = svg("g", { ...at(middle), class: "post" }, nameLines(name), army);
    return { name, d, title, army, ground, post };
  });
  const [rings, arrow, labels] = [svg("g", { class: "rings" }), svg("g"), svg("g")];
  const element = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    continents.map(({ name, territories }) =>
      svg("path", { class: ["shallows", name], d: coastOf(territories) }),
    ),
    svg("path", { class: "coast", d: coastOf(Object.values(territories)) }),
    lands.map(({ ground }) => ground),
    Object.values(LANES).map((d) => svg("path", { class: "lane", d })),
    svg("path", { class: "onward", d: `M11 96 2 104l9 8M${WIDTH - 11} 84l9 8-9 8` }),
    svg("text", { class: "beyond", x: 4, y: 184 }, `← ${placeName("kamchatka")}`),
    svg("text", { class: "beyond end", x: WIDTH - 4, y: 24 }, `${placeName("alaska")} →`),
    rings,
    labels,
    arrow,
    lands.map(({ post }) => post),
  );

  return {
    element,
    /** @param {Json} state @param {Marks} marks */
    draw(state, { picked, offered, route, changes, cursor }) {
      for (const { name, title, army, ground, post } of lands) {
        const { owner, armies } = state.territories[name];
        for (const { style } of [ground, post]) style.setProperty("--side", bannerOf(owner).colour);
        ground.classList.toggle("offered", offered.includes(name));
        title.textContent = territoryInWords(state, name);
        army.classList.toggle("changed", Boolean(changes[name]));
        fill(army, armies > 0 && token(owner, armies + (changes[name] ?? 0)));
      }
      /** @param {(string | null)[]} names @param {string} kind */
      const ringed = (names, kind) =>
        lands.map(({ name, d }) => names.includes(name) && svg("path", { class: kind, d }));
      fill(
        rings,
        ringed(offered, "on-offer"),
        ringed(picked, "picked"),
        ringed([cursor], "cursor"),
      );
      fill(arrow, route.length > 1 && arrowOf(route[0], route[1], picked.length > 1));
      fill(
        labels,
        continents.map(
          ({ name, label }) =>
            name in state.continents && continentLabel(name, label, state.continents[name]),
        ),
      );
    },
  };
}

/** @param {string} name */
function nameLines(name) {
  const words = placeName(name);
  const lines = words.length > LONGEST_LINE ? words.split(" ") : [words];
  return lines.map((line, n) => svg("text", { class: "name", y: 21 + 12 * n }, line));
}

/** With the token of whoever holds it all. @param {string} name @param {Point} point @param {Json} continent */
function continentLabel(name, point, { bonus, owner }) {
  const holder =
    owner !== null && svg("g", { transform: "translate(30 18) scale(0.6)" }, token(owner));
  const words = [svg("text", {}, placeName(name)), svg("text", { y: 24 }, `+${bonus}`)];
  return svg("g", { ...at(point), class: ["continent", name] }, svg("g", {}, words, holder));
}

/** @param {string} source @param {string} target @param {boolean} isPlanned */
function arrowOf(source, target, isPlanned) {
  const [from, to] = [source, target].map((name) => territories[name].middle);
  const wraps = source in ROUND_THE_WORLD && target in ROUND_THE_WORLD;
  const start = wraps ? ROUND_THE_WORLD[target] : from;
  const [dx, dy] = [to[0] - start[0], to[1] - start[1]];
  const tip = Math.hypot(dx, dy) - 22;
  const turned = `translate(${start}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg(
    "g",
    { class: ["arrow", isPlanned && "planned"] },
    wraps && svg("path", { d: `M${from}L${ROUND_THE_WORLD[source]}` }),
    svg("path", { transform: turned, d: `M0 0H${tip}m-13-10 13 10-13 10` }),
  );
}
