/** Starts a run at a fixed level. */

import { address, get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { t } from "../../phrases/runs.js";
import { start, usualTerms } from "../../setup/starting.js";
import { button } from "../../ui/controls.js";

/** @import { Game, Json, Match } from "../../core/types.js" */

/** @param {Game} game @param {string | number} [size] */
export const pickerAddress = (game, size) => address(`/games/${game.slug}/levels`, { size });

/** @param {Game} game @param {Json} settings With `size` and `number`. */
export async function playLevel(game, settings) {
  const usual = usualTerms(game);
  const run = await start(game, "alone", {
    ...usual,
    settings: { ...usual.settings, ...settings },
  });
  await navigate(`/matches/${run.id}`);
}

/** What can follow a run at a level. @param {Game} game @param {Match} match */
export function afterLevel(game, { settings, outcome }) {
  const { size, number } = settings;
  const solved = Boolean(outcome?.winners.length);

  /** The next that is still to be cleared, and failing that the picker. */
  async function onward() {
    /** @type {{items: Json[]}} */
    const { items } = await get(`/v1/me/levels/${game.slug}`, { size });
    const left = items.filter(({ open, best }) => open && !best?.clears);
    const next = left.find((level) => level.number > number) ?? left[0];
    if (!next) return navigate(pickerAddress(game, size));
    return playLevel(game, { ...settings, explosions: undefined, number: next.number });
  }

  const props = { class: "primary", "data-key": "again" };
  return [
    solved
      ? button(t("next_level"), onward, props)
      : button(t("try_again"), () => playLevel(game, settings), props),
    h("a", { class: "button", href: pickerAddress(game, size) }, t("levels")),
  ];
}
