import { h } from "../core/dom.js";
import { t } from "../phrases/common.js";

/** @import { Player } from "../core/types.js" */

/** The end of a guest's id tells two of them apart. @param {Player} player */
export const nameOf = (player) => player.name ?? t("guest", { tag: player.id.slice(-4) });

/** In a `bdi`, a name written right to left cannot reorder the words around it. @param {Player} player */
export const playerName = (player) => h("bdi", { class: "name" }, nameOf(player));

/** @param {Player} player */
export const playerLink = (player) =>
  h("a", { class: "plain", href: `/players/${player.id}` }, playerName(player));
