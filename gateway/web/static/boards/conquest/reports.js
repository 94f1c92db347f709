/** What stands beside the map: the last battle's dice, and each side's strength. */

import { h } from "../../core/dom.js";
import { placeName, t } from "../../phrases/conquest.js";
import { die } from "../../ui/dice.js";
import { bannerOf, emblem } from "./banners.js";

/** @import { Json } from "../../core/types.js" */
/** @import { Owner } from "./banners.js" */

/** @param {string} name @param {number} lost */
const withLoss = (name, lost) => (lost ? `${placeName(name)} −${lost}` : placeName(name));

/** @param {Json} battle */
export const battleInWords = ({ source, target, losses }) =>
  t("route", { source: withLoss(source, losses[0]), target: withLoss(target, losses[1]) });

/** @param {Json} battle */
export const battleReport = (battle) => [
  dice(battle.seat, battle.attack),
  dice(battle.defender, battle.defence),
  h("span", {}, battleInWords(battle)),
];

/** @param {Owner} owner @param {number[]} faces */
function dice(owner, faces) {
  const { name, colour, ink } = bannerOf(owner);
  const style = { "--side": colour, "--pips": ink };
  return h(
    "span",
    { class: "dice", role: "group", "aria-label": name, style },
    faces.map((face) => die(face, 6)),
  );
}

/** @param {Json} state */
export function forces(state) {
  /** @type {{owner: Owner, armies: number}[]} */
  const held = Object.values(state.territories);
  const columns = /** @type {const} */ (["column_armies", "column_income", "column_cards"]);
  const row = (/** @type {number} */ seat) => {
    const armies = held.reduce((sum, land) => sum + (land.owner === seat ? land.armies : 0), 0);
    const isOut = state.conquered.includes(seat) || state.retired.includes(seat);
    return h(
      "tr",
      { class: isOut && "out" },
      h("th", { scope: "row" }, emblem(seat), bannerOf(seat).name),
      [armies, `+${state.incomes[seat]}`, state.hand_sizes[seat]].map((n) => h("td", {}, n)),
    );
  };
  return [
    h("h2", {}, t("forces")),
    h(
      "table",
      {},
      h(
        "tr",
        {},
        h("td"),
        columns.map((key) => h("th", { scope: "col" }, t(key))),
      ),
      [...state.scores.keys()].map(row),
    ),
    h("small", {}, t("next_set", { count: state.next_set })),
  ];
}
