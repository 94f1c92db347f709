/** World Conquest. Tap a territory, or one and then another, and say how many under the map. */

import { fill, h, say, useStyles } from "../../core/dom.js";
import { listed } from "../../core/format.js";
import { placeName, t } from "../../phrases/conquest.js";
import { button, iconButton } from "../../ui/controls.js";
import { ARROWS, isTap, takeKeys } from "../input.js";
import { sampleOf } from "../mount.js";
import { beside, HEIGHT, neighboursOf, territories, WIDTH } from "./atlas.js";
import { bannerOf, emblem } from "./banners.js";
import { afterTap, draftOf, NO_DRAFT } from "./draft.js";
import { handOfCards } from "./hand.js";
import { territoryInWords, worldMap } from "./map.js";
import { battleInWords, battleReport, forces } from "./reports.js";

/** @import { Position } from "../../core/types.js" */
/** @import { Board, BoardHost, Scene, Side } from "../board.js" */
/** @import { Action } from "./draft.js" */

export { lingerMs, plies } from "./chronicle.js";
export const hasLongTurns = true;

await useStyles("./conquest.css", import.meta.url);

/** In the map's units, for fitting the board to the window. */
const CONTROLS_HEIGHT = 270;
const ALL = Number.POSITIVE_INFINITY;
/** @type {Action[]} */
const EXITS = [
  { label: t("stop"), move: "stop", key: "f" },
  { label: t("end"), move: "end", key: "e" },
];

/** @param {Position} position @param {number} seat @returns {Side} */
export function side({ state }, seat) {
  const { name, sign, colour } = bannerOf(seat);
  return { name: `${sign} ${name}`, colour, score: state.scores[seat] };
}

export async function sample() {
  const owners = "100000000 2222 3031333 223222 311111131111 0000".replaceAll(" ", "");
  const held = Object.keys(territories).map((name, n) => [
    name,
    { owner: Number(owners[n]), armies: 1 + ((n * n) % 7) },
  ]);
  return sampleOf({ territories: Object.fromEntries(held), continents: {} });
}

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const map = worldMap(tap);
  const chart = h("div", { class: "chart" }, map.element);
  const pane = h("div", { class: "pane" }, chart);
  const element = h("div", { class: "conquest" }, pane);
  if (host.mode === "picture") {
    host.setRatio(WIDTH / HEIGHT);
    const marks = { picked: [], offered: [], route: [], changes: {}, cursor: null };
    return { element, show: ({ state }) => map.draw(state, marks) };
  }
  host.setRatio(WIDTH / (HEIGHT + CONTROLS_HEIGHT));
  // Even out of turn, so that the keyboard is still here when the turn comes round.
  map.element.tabIndex = 0;

  const [stage, prompt] = [h("p", { class: "stage" }), h("p", { class: "asked", role: "status" })];
  const zoom = button(t("zoom"), toggleZoom, { class: "small", "aria-pressed": false });
  // It outlasts each drawing, which would otherwise end a drag.
  const slider = h("input", { type: "range", "aria-label": t("how_many") });
  slider.addEventListener("input", () => want(slider.valueAsNumber));
  const amount = h(
    "div",
    { class: "amount" },
    iconButton("minus", t("fewer"), () => nudge(-1)),
    slider,
    iconButton("plus", t("more"), () => nudge(1)),
  );
  const [actions, exits] = [h("div", { class: "row" }), h("div", { class: "row exits" })];
  const [battle, hand] = [h("div", { class: "battle" }), handOfCards(play)];
  const aside = h("section", { class: "card conquest-forces", "aria-label": t("forces") });
  const orders = h("div", { class: "orders" }, amount, actions, exits);
  element.append(
    h("div", { class: "heading" }, h("div", {}, stage, prompt), zoom),
    orders,
    h("div", { class: "spoils" }, battle, hand.element),
  );

  /** @type {Scene} */
  let scene;
  let draft = NO_DRAFT;
  /** @type {string[]} */
  let picked = [];
  let [wanted, cursor, isSending] = [ALL, "central-europe", false];
  /** A territory that was tapped only to be looked at. @type {string | null} */
  let inspected = null;

  const focus = () => map.element.focus({ preventScroll: true });
  const moves = () => scene.legal.moves ?? [];
  const openExits = () => EXITS.filter(({ move }) => moves().includes(move));

  /** @param {string} move */
  function play(move) {
    if (isSending) return;
    isSending = true;
    // The button that was pressed may be gone with the answer.
    if (element.contains(document.activeElement)) focus();
    host.send({ type: "move", move });
  }

  /** @param {string} name */
  function tap(name) {
    if (isSending) return;
    cursor = name;
    if (draft.repeats && name === draft.picked.at(-1)) return play(draft.actions[0].move);
    [picked, wanted] = [afterTap(scene.state, moves(), draft, name), ALL];
    redraft();
    inspected = picked.length && !draft.picked.includes(name) ? name : null;
    draw();
    if (scene.state.phase === "set-up" && draft.actions.length) play(draft.actions[0].move);
  }

  /** @param {number} count */
  function want(count) {
    wanted = count;
    redraft();
    draw();
  }

  /** @param {number} by */
  function nudge(by) {
    if (!draft.amount) return;
    want(draft.amount.count + by);
    host.announce(draft.actions[0].label);
  }

  /** @param {string} name */
  function look(name) {
    cursor = name;
    const names = listed(neighboursOf(name).map(placeName));
    host.announce(`${territoryInWords(scene.state, name)} ${t("borders", { names })}`);
    draw();
    centre();
  }

  function toggleZoom() {
    zoom.ariaPressed = String(pane.classList.toggle("zoomed"));
    centre();
  }

  function centre() {
    const [x, y] = territories[cursor].middle.map((n) => (n * chart.clientWidth) / WIDTH);
    pane.scrollTo(x - pane.clientWidth / 2, y - pane.clientHeight / 2);
  }

  takeKeys(map.element, (key) => {
    if (!moves().length) return false;
    const { offered, actions } = draft;
    const action = [...actions, ...openExits()].find((each) => each.key === key);
    if (action) play(action.move);
    else if (key in ARROWS) look(beside(cursor, ARROWS[key]));
    else if (key === "n") look(offered[(offered.indexOf(cursor) + 1) % offered.length] ?? cursor);
    else if (isTap(key)) tap(cursor);
    else if (key === "+" || key === "=" || key === "-") nudge(key === "-" ? -1 : 1);
    else if (key === "t") hand.trade();
    else if (key === "z") toggleZoom();
    else if (key === "Escape") {
      [picked, inspected] = [[], null];
      want(ALL);
    } else return false;
    return true;
  });

  function redraft() {
    draft = draftOf(scene.state, moves(), picked, wanted);
  }

  /** @param {Action} action @param {string} kind */
  const actionButton = ({ label, move, key }, kind) =>
    h(
      "button",
      { type: "button", class: kind, "aria-keyshortcuts": key, onclick: () => play(move) },
      label,
    );

  function draw() {
    const { state, settings, outcome } = scene;
    const [active, fought] = [moves().length > 0, state.battle];
    const route = draft.picked.length || !fought ? draft.picked : [fought.source, fought.target];
    map.draw(state, { changes: {}, ...draft, route, cursor: active ? cursor : null });
    map.element.role = active ? "application" : "img";
    map.element.ariaLabel = t(active ? "map_keys" : "map");
    const doing = t("line", {
      side: bannerOf(state.mover).name,
      text: t.maybe(`phase_${state.phase}`) ?? state.phase,
    });
    fill(
      stage,
      h("span", {}, t("round", { round: state.round, length: settings.length })),
      !outcome && state.deal > 0 && [emblem(state.mover), doing],
    );
    const said = inspected ? territoryInWords(state, inspected) : draft.prompt;
    say(prompt, said);
    const { least = 0, most = 0, count = 0 } = draft.amount ?? {};
    Object.assign(slider, { min: least, max: most, value: count });
    amount.hidden = least === most;
    fill(
      actions,
      draft.actions.map((action, n) => actionButton(action, n ? "" : "primary")),
    );
    fill(
      exits,
      openExits().map((action) => actionButton(action, "small")),
    );
  }

  return {
    element,
    aside,
    handover: orders,
    focus,
    show(next) {
      const [before, { state }] = [scene?.state, next];
      const fought = JSON.stringify(state.battle) !== JSON.stringify(before?.battle);
      if (before && state.battle && fought) host.announce(battleInWords(state.battle));
      if (JSON.stringify(state) !== JSON.stringify(before)) {
        // An attack goes on where it was: against the same enemy, or from the land just taken.
        const kept = before?.occupation ? [before.occupation.target] : draft.picked;
        [picked, wanted, inspected] = [state.phase === "attack" ? kept : [], ALL, null];
        cursor = state.occupation?.target ?? cursor;
      }
      [scene, isSending] = [next, false];
      redraft();
      draw();
      hand.show(scene);
      fill(battle, state.battle && battleReport(state.battle));
      fill(aside, forces(state));
    },
  };
}
