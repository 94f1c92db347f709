/** The dialog that starts a match. It remembers each game's last terms. */

import { hasBoard } from "../boards/registry.js";
import { catalogue, defaultSettings, familyName, gameName, isPuzzle } from "../core/catalogue.js";
import { fill, h, useStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { myself } from "../core/session.js";
import { keep, recall } from "../core/storage.js";
import { t } from "../phrases/setup.js";
import { choice, field, form, toggle } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { memberField } from "../ui/member-field.js";
import { botPicker, hasGrades } from "./bot-picker.js";
import { clockControl } from "./clock-control.js";
import { settingsControls } from "./schema-form.js";
import { seatPicker } from "./seating.js";
import { changedFrom, mayBeSeries, opponentsIn, start, usualTerms } from "./starting.js";

/** @import { Game, Json, Player } from "../core/types.js" */
/** @import { Against, Terms } from "./starting.js" */

await useStyles("./setup.css", import.meta.url);

/** What is left out is as last time. @typedef {{slug?: string, against?: Against, friend?: Player, bot?: string, settings?: Json}} Wish */

/** @param {Wish} [wish] */
export async function openSetup(wish = {}) {
  const last = recall("setup") ?? {};
  /** @type {Against} */
  let against = wish.friend ? "friend" : wish.bot ? "bot" : (wish.against ?? last.against);
  const playable = [...(await catalogue()).values()].filter(hasBoard);
  const suited = playable.filter((game) =>
    wish.bot ? game.bots.includes(wish.bot) : opponentsIn(game).includes(against),
  );
  const games = wish.slug || !suited.length ? playable : suited;
  let game = games.find(({ slug }) => slug === (wish.slug ?? last.slug)) ?? games[0];
  if (isPuzzle(game) && !wish.against && !wish.friend && !wish.bot) against = "alone";
  let terms = lastTerms(game, wish.bot);
  Object.assign(terms.settings, wish.settings);
  const friend = memberField(t("member"), { hint: t("member_hint"), chosen: wish.friend });
  const body = h("div", { class: "stack" });
  const more = h("details");

  function draw() {
    const opponents = opponentsIn(game);
    // With nobody else here yet, a bot is the quickest way to a game.
    if (!opponents.includes(against)) against = opponents.includes("bot") ? "bot" : opponents[0];
    const apart = against === "anyone" || against === "friend" || against === "mixed";
    const ratable = apart || (against === "bot" && hasGrades(game));
    const usual = () => !Object.keys(changedFrom(terms.settings, defaultSettings(game))).length;
    const clock = clockControl(game, terms, { days: apart, usual });
    const seats = against === "alone" ? 1 : terms.seats;
    const { chief, rest } = settingsControls(game, terms.settings, clock.describe, seats);
    const puzzle = isPuzzle(game);
    const hint = (puzzle && t.maybe(`race_${against}_hint`)) || t(`${against}_hint`);
    const counts = game.seats.counts.filter((count) => count > 1);
    const series = mayBeSeries(game, against, terms);
    const inSeries = series && terms.matches > 1;
    const lengths = [1, 2, 4, 6].map((count) => /** @type {const} */ ([count, String(count)]));
    const setMatches = (/** @type {number} */ matches) => {
      terms.matches = matches;
      draw();
    };
    const redraw = (/** @type {Against} */ chosen) => {
      against = chosen;
      draw();
    };
    fill(
      more,
      h("summary", {}, t("more")),
      h("div", { class: "stack" }, rest, !puzzle && switchOf("resigning")),
    );
    fill(
      body,
      choice(t("against"), labelled(opponents), against, redraw, hint),
      against === "friend" && friend.element,
      (against === "bot" || against === "mixed") &&
        game.bots.length > 1 &&
        botPicker(game.bots, terms),
      against !== "alone" && counts.length > 1 && choiceOf("seats", counts, String),
      against === "mixed" && seatPicker(game, terms),
      chief,
      clock.element,
      series &&
        choice(t("matches"), lengths, terms.matches, setMatches, inSeries ? t("series_hint") : ""),
      !puzzle &&
        !inSeries &&
        (against === "friend" || against === "bot") &&
        choiceOf("order", /** @type {const} */ (["first", "lot", "last"]), t),
      ratable && game.rated && myself().name !== null && switchOf("rated"),
      more,
    );
  }

  /**
   * @template {"seats" | "order"} Name
   * @param {Name} name @param {readonly Terms[Name][]} values @param {(value: Terms[Name]) => string} text
   */
  function choiceOf(name, values, text) {
    const options = values.map((value) => /** @type {const} */ ([value, text(value)]));
    const set = (/** @type {Terms[Name]} */ value) => {
      Object.assign(terms, { [name]: value });
      if (name === "seats") draw();
    };
    return choice(t(`choose_${name}`), options, terms[name], set);
  }

  /** @param {"rated" | "resigning"} name */
  const switchOf = (name) =>
    toggle(t(name), terms[name], (on) => Object.assign(terms, { [name]: on }));

  async function submit() {
    const member = against === "friend" ? await friend.member() : null;
    const match = await start(game, against, terms, member?.id);
    if (against !== "alone") keep("setup", { slug: game.slug, against });
    // A daily edition or a series is wanted once.
    keep(`terms.${game.slug}`, {
      ...terms,
      matches: 1,
      settings: { ...terms.settings, daily: undefined, day: undefined },
    });
    box.close();
    await navigate(`/matches/${match.id}`);
  }

  const picker = gamePicker(games, game, (picked) => {
    game = picked;
    terms = lastTerms(game, wish.bot);
    draw();
  });
  draw();
  const title = wish.slug ? gameName(game) : t("new_game");
  const box = dialog(title, form(t("start"), submit, !wish.slug && picker, body));
  box.classList.add("setup");
}

/** @param {Against[]} opponents */
const labelled = (opponents) => opponents.map((who) => /** @type {const} */ ([who, t(who)]));

/** @param {Game} game @param {string} [wishedBot] @returns {Terms} */
function lastTerms(game, wishedBot) {
  const [usual, last] = [usualTerms(game), recall(`terms.${game.slug}`) ?? {}];
  // The game may have lost a setting or a bot since then.
  const settings = Object.entries(usual.settings).map(([name, value]) => [
    name,
    last.settings?.[name] ?? structuredClone(value),
  ]);
  const bot = [wishedBot, last.bot].find((id) => game.bots.includes(id)) ?? usual.bot;
  return { ...usual, ...last, bot, settings: Object.fromEntries(settings) };
}

/** @param {Game[]} games @param {Game} chosen @param {(game: Game) => void} pick */
function gamePicker(games, chosen, pick) {
  const groups = [...Map.groupBy(games, (game) => game.family)].map(([family, own]) =>
    h(
      "optgroup",
      { label: familyName(family) },
      own.map((game) =>
        h("option", { value: game.slug, selected: game === chosen }, gameName(game)),
      ),
    ),
  );
  const list = h("select", {}, groups);
  list.addEventListener("change", () =>
    pick(games.find(({ slug }) => slug === list.value) ?? chosen),
  );
  return field(t("game"), list);
}
