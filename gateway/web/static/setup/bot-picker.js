/** Chooses which bot to play. */

import { fill, h } from "../core/dom.js";
import { spelledOut } from "../core/phrasebook.js";
import { t } from "../phrases/bots.js";
import { choice, field, select } from "../ui/controls.js";

const SIDE_BY_SIDE = 3;

/** @param {import("../core/types.js").Game} game */
export const hasGrades = ({ bots }) => bots.includes("grade-1");

/** @param {string[]} bots @param {{bot: string}} terms */
export function botPicker(bots, terms) {
  const options = bots.map((id) => /** @type {const} */ ([id, nameOf(id)]));
  const about = h("small", {}, aboutOf(terms.bot));
  const pick = (/** @type {string} */ id) => {
    terms.bot = id;
    fill(about, aboutOf(id));
  };
  if (bots.length <= SIDE_BY_SIDE) return choice(t("strength"), options, terms.bot, pick);
  const picker = field(t("strength"), select(options, terms.bot, pick));
  picker.append(about);
  return picker;
}

/** An id is a kind and a level, as in `grade-3`, `defender-2` and `backgammon-hard`. @param {string} id */
function nameOf(id) {
  const [kind, level = kind] = id.split("-");
  const strength = t.maybe(`level_${level}`) ?? spelledOut(level);
  const style = t.maybe(`style_${kind}`);
  return style ? t("styled", { strength, style }) : strength;
}

/** @param {string} id */
function aboutOf(id) {
  const [kind, level] = id.split("-");
  return t.maybe(`about_${kind}`) ?? t.maybe(`about_${level}`) ?? "";
}
