/** What the address of `/embed` asks for. A value that is unknown falls back to the default. */

import { PALETTES } from "../boards/grid/looks.js";
import { hasBoard } from "../boards/registry.js";
import { get, isProblem } from "../core/api.js";
import { SKINS, THEMES } from "../core/appearance.js";
import { choicesOf, offeredSettings } from "../setup/schema.js";

/** @import { Game, Json } from "../core/types.js" */

const USUAL_GAME = "gomoku";
const YES = ["1", "true", "on", "yes"];
const NO = ["0", "false", "off", "no"];

const query = new URLSearchParams(location.search);

/** @param {string} name */
const wish = (name) => query.get(name)?.trim().toLowerCase() ?? "";

export const token = query.get("token") ?? "";
export const wantsSummary = YES.includes(wish("stats"));
export const playerWished = query.get("player")?.trim().slice(0, 100) ?? "";

/** The referee keeps no secrets, rolls no dice and sets no puzzles. @param {Game} game */
const suitsOneScreen = (game) =>
  hasBoard(game) && game.seats.min > 1 && !game.secrets && !game.commands.includes("roll");

/** @returns {Promise<Game>} */
export async function gameWished() {
  const read = (/** @type {string} */ slug) => get(`/v1/games/${slug}`, {}, { token });
  const slug = /^[a-z0-9-]{1,60}$/.test(wish("variant")) ? wish("variant") : USUAL_GAME;
  // The whole catalogue is large, and asking for a game that is not in it is the rare case.
  const game = await read(slug).catch((error) => {
    if (!isProblem(error, "unknown_game")) throw error;
  });
  return game && suitsOneScreen(game) ? game : read(USUAL_GAME);
}

/** @param {Game} game @returns {Json} */
export function settingsWished(game) {
  const wanted = offeredSettings(game.settings).flatMap((setting) => {
    const { name } = setting;
    if (name === "star_blocks") return YES.includes(wish("obstacles")) ? [[name, true]] : [];
    if (name !== "size" && name !== "opening") return [];
    const value = choicesOf(setting)?.find((choice) => String(choice) === wish(name));
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(wanted);
}

/** The host's page decides how it looks, so the reader's own preferences count for nothing. */
export function looksWished() {
  const themes = wish("theme").split(",");
  /** @param {readonly string[]} known The first is the default. @param {string[]} asked */
  const among = (known, asked = themes) => known.find((name) => asked.includes(name)) ?? known[0];
  return {
    page: { skin: among(SKINS), theme: among(THEMES) },
    board: {
      surface: among(PALETTES.surface),
      felt: among(PALETTES.felt),
      stones: among(PALETTES.stones, [wish("stones")]),
      coordinates: !NO.includes(wish("coords")),
    },
  };
}
