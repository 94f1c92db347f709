/** Every game, by family. */

import { picture } from "../../boards/mount.js";
import { hasBoard } from "../../boards/registry.js";
import { catalogue, familyName, gameName, isPuzzle } from "../../core/catalogue.js";
import { fill, h, useStyles } from "../../core/dom.js";
import { setQuery } from "../../core/router.js";
import { t } from "../../phrases/games.js";
import { empty } from "../../ui/states.js";

/** @import { Game } from "../../core/types.js" */

await useStyles("./games.css", import.meta.url);

export const open = true;

/** @param {import("../../core/router.js").Visit} visit */
export async function render({ query, signal, setTitle }) {
  const solo = query.get("solo");
  const title = t(solo ? "puzzles" : "title");
  setTitle(title);
  // Those that can be played come first.
  const games = [...(await catalogue()).values()]
    .filter((game) => !solo || isPuzzle(game))
    .sort((one, other) => Number(hasBoard(other)) - Number(hasBoard(one)));
  const cards = new Map(games.map((game) => [game, card(game, signal)]));
  const families = h("div", { class: "families" });
  const props = { type: "search", placeholder: t("search"), "aria-label": t("search") };
  const search = h("input", { ...props, value: query.get("search") });

  const draw = () => {
    const sought = search.value.trim().toLowerCase();
    const found = games.filter((game) =>
      [gameName(game), game.name, familyName(game.family)].join().toLowerCase().includes(sought),
    );
    const sections = [...Map.groupBy(found, (game) => game.family)].map(([family, own]) =>
      h(
        "section",
        { class: "stack tight", style: { "--count": own.length } },
        h("h2", {}, familyName(family)),
        h(
          "div",
          { class: "shelf" },
          own.map((game) => cards.get(game)),
        ),
      ),
    );
    fill(families, sections.length ? sections : empty(t("none_found")));
  };
  search.addEventListener("input", () => {
    setQuery({ solo, search: search.value });
    draw();
  });
  draw();
  const roller = !solo && h("a", { href: "/dice" }, t("dice_roller"));
  const tools = h("div", { class: "row" }, roller, search);
  const head = h("div", { class: "row apart" }, h("h1", {}, title), tools);
  return h("div", { class: "page" }, head, families);
}

/** @param {Game} game @param {AbortSignal} signal */
function card(game, signal) {
  const frame = h("div", { class: "thumb" }, !hasBoard(game) && h("small", {}, t("no_board")));
  // A picture costs a request and perhaps a board's module, so it waits until it is in sight.
  const sight = new IntersectionObserver(async (changes) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    sight.disconnect();
    fill(frame, await picture(game, signal).catch(() => h("small", {}, t("no_picture"))));
  });
  if (hasBoard(game)) sight.observe(frame);
  signal.addEventListener("abort", () => sight.disconnect());
  return h("a", { class: "card plain", href: `/games/${game.slug}` }, frame, gameName(game));
}
