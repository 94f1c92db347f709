/** The table at which every card game is played. `game.js` says what a game tells it. */

import { fill, h, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { sampleOf } from "../mount.js";
import { focusOn, tableKeys } from "./keys.js";
import { lingerMs, settings } from "./pace.js";
import { pictureOf } from "./picture.js";
import { bearingOf, plate, sidesOf } from "./plates.js";
import { JUMP_IN, playing } from "./playing.js";
import { justScored, scoreCard } from "./reckoning.js";
import { deedsOf, latestCommand, linesOf, readOut, wordsFor } from "./telling.js";

/** @import { Board, BoardHost, BoardModule, Scene } from "../board.js" */
/** @import { CardGame, Sight } from "./game.js" */

await useStyles("./table.css", import.meta.url);

const RATIO = 1.3;

/** @param {CardGame} game @returns {BoardModule} */
export const tableOf = (game) => ({
  createBoard: (host) =>
    host.mode === "picture" ? { element: pictureOf(game), show() {} } : createTable(game, host),
  sample: async () => sampleOf({}),
  side: ({ state }, seat) => ({
    score: state.scores[seat],
    team: game.inPairs ? seat % 2 : undefined,
  }),
  plies: (entries, match) => linesOf(game, entries, wordsFor(match, game.pack.text)),
  handles: [JUMP_IN],
  drawsSeats: true,
  cover: game.cover,
  lingerMs,
  settings,
});

/** @param {CardGame} game @param {BoardHost} host @returns {Board} */
function createTable(game, host) {
  const { pack } = game;
  const [facts, top, left, middle, right, own, reckoning, handover] = [
    "table-facts",
    "seats-top",
    "seats-left",
    "table-middle",
    "seats-right",
    "seat-own",
    "reckoning",
    "table-handover",
  ].map((name) => h("div", { class: name }));
  const aside = h("div", { class: "stack card-records" });
  const near = playing(
    game,
    (command) => {
      dismissed = justScored(scene) ?? dismissed;
      host.send(command);
    },
    draw,
  );
  const felt = h(
    "div",
    { class: "table-felt" },
    facts,
    left,
    top,
    right,
    middle,
    reckoning,
    own,
    near.element,
    handover,
  );
  const element = h(
    "section",
    { class: "card-table", tabindex: -1, "aria-label": t("table") },
    felt,
  );
  /** @type {Scene} */
  let scene;
  /** @type {Sight} */
  let sight;
  let bottom = 0;
  /** @type {number | null} */
  let dismissed = null;
  /** The records beside the table that have been folded away. @type {Set<string>} */
  const folded = new Set();

  const reckoned = () => ![null, dismissed].includes(justScored(scene));
  const focus = () => focusOn(element, near.wantsButton());
  function dismiss() {
    dismissed = justScored(scene);
    draw();
  }

  /** @param {boolean} [moved] The scene is a new one, so what has just been played slides in. */
  function draw(moved = false) {
    const { state, you, entries, match } = scene;
    const focused = element.contains(document.activeElement);
    const deeds = deedsOf(game, entries, wordsFor(match, pack.text));
    // What a seat did a whole round ago would read as its present move.
    const waiting = sight.turn.filter((seat) => seat !== sight.just("move_played")?.seat);
    const seated = (/** @type {number} */ seat) =>
      plate(game, sight, seat, {
        near: seat === bottom,
        partner: Boolean(game.inPairs) && you.length === 1 && seat === (you[0] + 2) % 4,
        deeds: (!waiting.includes(seat) && deeds.get(seat)) || [],
        tap: near.shortcut((offer) => offer.seat === seat),
      });
    const sides = sidesOf(state.scores.length, bottom);
    element.classList.toggle("moved", moved);
    fill(left, sides.left.map(seated));
    fill(top, sides.top.map(seated));
    fill(right, sides.right.map(seated));
    fill(own, seated(bottom));
    const told = (state.deal > 0 && game.facts?.(sight)) || [];
    fill(
      facts,
      told.filter(Boolean).map((fact) => h("span", {}, fact)),
    );
    fill(middle, state.deal > 0 && game.middle(sight));
    near.draw(sight, bottom, you.includes(bottom) && !scene.over);

    const scored = reckoned() && game.reckoning?.(sight);
    fill(reckoning, scored && scoreCard(t("deal_over"), scored, dismiss));
    const lost = !element.contains(document.activeElement) || document.activeElement === element;
    if (focused && lost) focus();
  }

  function drawRecords() {
    /** @type {[string, import("../../core/dom.js").Child][]} */
    const records = [...(game.records?.(sight) ?? []), [t("last_deal"), game.reckoning?.(sight)]];
    const cards = records.map(([title, body]) => {
      const ontoggle = (/** @type {ToggleEvent} */ { newState }) =>
        newState === "open" ? folded.delete(title) : folded.add(title);
      const summary = h("summary", { "data-key": title }, title);
      return (
        body &&
        h(
          "details",
          { class: "card", open: !folded.has(title), ontoggle },
          summary,
          h("div", {}, body),
        )
      );
    });
    fill(aside, cards);
  }

  host.setRatio(RATIO);
  tableKeys(element, {
    rest: near.rest,
    playing: () => !scene.over && scene.you.length > 0,
    escape() {
      if (reckoned()) dismissed = justScored(scene);
      else if (!near.letGo()) return false;
      draw();
      return true;
    },
  });

  return {
    element,
    aside,
    handover,
    focus,
    show(next) {
      const since = scene?.entries.length ?? 0;
      scene = next;
      const { state, you, turn, match, entries } = scene;
      const count = state.scores.length;
      const latest = latestCommand(entries).map(({ event }) => event);
      // Whoever has a move to make keeps their own hand before them.
      const turned = scene.flipped && (scene.over || !you.length) && scene.facing === undefined;
      bottom = ((scene.facing ?? you[0] ?? 0) + (turned ? Math.floor(count / 2) : 0)) % count;
      sight = {
        state,
        pack,
        turn: scene.outcome ? [] : turn,
        settings: scene.settings,
        name: wordsFor(match, pack.text).name,
        bearing: (seat) => bearingOf(count, bottom, seat),
        just: (type) => latest.find((event) => event.type === type),
        tap: (pile) => near.shortcut((offer) => offer.pile === pile),
      };
      near.take(sight, scene.legal, bottom);
      const moved = since > 0 && entries.length > since;
      draw(moved);
      drawRecords();
      const news = moved && readOut(game, entries.slice(since), wordsFor(match, pack.name));
      if (news) host.announce(news);
    },
  };
}
