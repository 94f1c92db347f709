/** The games, fetched once. */

import { t } from "../phrases/catalogue.js";
import { get, Problem } from "./api.js";

/** @import { Game, Json } from "./types.js" */

/** @type {Promise<Map<string, Game>> | null} */
let fetched = null;

/** By slug, with the games for groups last. */
export function catalogue() {
  fetched ??= get("/v1/games").then(
    (/** @type {{items: Game[]}} */ { items }) => {
      const inOrder = items.sort(
        (one, other) => Number(one.seats.max > 2) - Number(other.seats.max > 2),
      );
      return new Map(inOrder.map((game) => [game.slug, game]));
    },
    (error) => {
      fetched = null;
      throw error;
    },
  );
  return fetched;
}

/** @param {string} slug */
export async function gameOf(slug) {
  const game = (await catalogue()).get(slug);
  if (!game) throw new Problem({ status: 404, code: "unknown_game", detail: "No such game." });
  return game;
}

/** @param {Pick<Game, "slug" | "name">} game */
export const gameName = (game) => t.maybe(game.slug) ?? game.name;

/** Of a game that the catalogue may have lost. @param {Map<string, Game>} games @param {string} slug */
export const nameOfGame = (games, slug) => gameName(games.get(slug) ?? { slug, name: slug });

/** Whether it is played as a run, or as a race of two runs. @param {Game} game */
export const isPuzzle = (game) => "runs" in (game.state.properties ?? {});

/** Whether it is a table game, which is unrated and plays on when a seat gives up. @param {Game} game */
export const isTable = (game) => game.bots.includes("table");

/** @param {string} family */
export const familyName = (family) => t.maybe(family) ?? family;

/** @param {Game} game @returns {Json} */
export function defaultSettings(game) {
  const settings = Object.entries(game.settings.properties ?? {});
  return Object.fromEntries(settings.map(([name, schema]) => [name, schema.default]));
}

/** The ladders' speeds, the default first. @param {Game[]} games */
export function speedsOf(games) {
  const timed = games.find((game) => game.default_speed);
  return timed?.default_speed ? [...new Set([timed.default_speed, ...timed.speeds])] : [];
}
