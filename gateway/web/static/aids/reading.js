/** How each side stands, the warnings, and the reader's own choice of how much to be told. */

import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { Preferences } from "../core/preferences.js";
import { t } from "../phrases/aids.js";
import { choice, toggle } from "../ui/controls.js";
import { explain } from "../ui/states.js";
import { oneAtATime } from "./latest.js";

/** @import { Json, Match } from "../core/types.js" */

const AWARENESS = /** @type {const} */ (["off", "outlook", "full"]);
const wishes = new Preferences("aids", {
  awareness: "outlook",
  chance: /** @type {boolean} */ (false),
});

/** @param {string} colour */
export const colourName = (colour) => t(colour === "black" ? "black" : "white");

/** @param {import("./panel.js").Beside} beside */
export function reading({ path, options, mark }) {
  const element = h("div", { class: "stack tight reading" });
  const settings = h("div", { class: "stack tight" });
  /** @type {Match | null} */
  let shown = null;

  const refresh = oneAtATime(async () => {
    const [match, { awareness, chance }] = [shown, wishes.value];
    if (!match || (awareness === "off" && !chance)) {
      // An answer that was on its way when the aids were switched off has just been drawn.
      mark([]);
      return fill(element);
    }
    const query = { at: match.version, awareness: awareness === "full" ? "full" : null, chance };
    try {
      const found = await get(`${path}/reading`, query, options);
      if (match.version === shown?.version) draw(match, found);
    } catch (error) {
      if (!options.signal.aborted) fill(element, h("small", {}, explain(error)));
    }
  });

  /** @param {Match} match @param {Json} found */
  function draw({ state, you }, found) {
    const aware = wishes.value.awareness !== "off";
    const { warning, warned, losing_move: losing, forced, chance } = found;
    const side = (/** @type {string} */ colour, /** @type {number} */ seat) =>
      h(
        "li",
        {},
        h("span", { class: ["pip", colour] }),
        h("span", { class: "grow" }, colourName(colour)),
        aware && h("b", { "data-outlook": found.outlook[seat] }, t.maybe(found.outlook[seat])),
        chance && h("span", { class: "chance" }, `${chance[seat]}%`),
        aware &&
          found.threats_ignored[seat] > 0 &&
          h("small", {}, t("ignored", { count: found.threats_ignored[seat] })),
      );
    fill(
      element,
      h("ul", { class: "sides" }, state.colours.map(side)),
      chance && h("small", {}, t("estimate")),
      aware && [
        warning &&
          (you.includes(warned) || !you.length) &&
          h(
            "p",
            { class: ["warning", warning], role: "status" },
            h("b", {}, t.maybe(warning)),
            t.maybe(`${warning}?`, { colour: colourName(state.colours[warned]) }),
          ),
        forced?.length > 0 && h("small", {}, t("forced", { points: forced.join(", ") })),
        losing &&
          h("p", {}, t("losing_move", { colour: colourName(losing.colour), move: losing.move })),
      ],
    );
    mark([
      ...(forced ?? []).map((/** @type {string} */ point) => ({ point, kind: "forced" })),
      ...(aware && losing?.point ? [{ point: losing.point, kind: "losing" }] : []),
    ]);
  }

  wishes.follow(({ awareness, chance }) => {
    const levels = AWARENESS.map((level) => /** @type {[string, string]} */ ([level, t(level)]));
    fill(
      settings,
      choice(t("awareness"), levels, awareness, (level) => wishes.change({ awareness: level })),
      toggle(t("chance"), chance, (on) => wishes.change({ chance: on })),
    );
    mark([]);
    refresh();
  }, options.signal);

  return {
    element,
    settings: h("details", {}, h("summary", {}, t("settings")), settings),
    /** @param {Match} match */
    show(match) {
      if (match.version === shown?.version) return;
      shown = match;
      mark([]);
      refresh();
    },
  };
}
