/** Backgammon, as the registry sees it. */

import { useStyles } from "../../core/dom.js";
import { referee } from "../mount.js";

export { wantsCustody } from "./custody.js";
export { stateAfter } from "./recorded.js";
export { settings } from "./settings.js";
export { createBoard } from "./table.js";
export { plies, side } from "./words.js";

await useStyles("./backgammon.css", import.meta.url);

export const handles = [
  "sign",
  "reveal",
  "roll",
  "double",
  "take",
  "pass",
  "beaver",
  "offer_resignation",
  "accept_resignation",
  "decline_resignation",
];

/** A picture or a replay has no need of it. @param {import("../../match/live-match.js").LiveMatch} live */
export const createGuard = async (live) => (await import("./chores.js")).createGuard(live);

/** @param {import("../../core/types.js").Game} game */
export const sample = (game) => referee(game, { moves: ["31: 8/5 6/5", "64:"] });
