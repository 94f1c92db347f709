/** The board with its buttons and keys. It draws `state` and offers `legal`. */

import { post } from "../../core/api.js";
import { fill, h, isShortcut } from "../../core/dom.js";
import { t } from "../../phrases/backgammon.js";
import { complain } from "../../ui/toast.js";
import { checkersOf, hopsOf, moved } from "./checkers.js";
import { custodyWarning } from "./custody.js";
import { Draft } from "./draft.js";
import { Geometry, HEIGHT, WIDTH } from "./geometry.js";
import { askWhichResignation, resignations } from "./resigning.js";
import { preferences } from "./settings.js";
import { createSurface } from "./surface.js";
import { Turn } from "./turn.js";
import { news, particulars, spoken, stakes } from "./words.js";

/** @import { Command } from "../../core/types.js" */
/** @import { Board, BoardHost, Scene } from "../board.js" */

/** @typedef {{name: string, label: string, act: () => void, main?: boolean}} Control */

/** Each has its first letter as a key. */
const KEYED = ["roll", "undo", "double", "take", "pass"];
const MAIN = ["roll", "take", "accept_resignation", "sign"];
const CONTROLS_HEIGHT = { play: 100, view: 40, picture: 0 };

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  /** @type {Scene} */
  let scene;
  /** @type {Turn | null} */
  let turn = null;
  /** A command is on its way, so nothing more is offered. */
  let sending = false;
  let rollTimer = 0;
  /** The version at which the dice last rolled by themselves. A refused roll is not repeated. */
  let autoRolledAt = -1;
  /** Whether the keyboard is at this board, so that focus should follow the play. */
  let byKeys = false;
  let said = "";

  const surface = createSurface({
    tap: (place) => enter((entered) => entered.tap(place)),
    drop: (place) => enter((entered) => entered.drop(place), true),
    select: (selected) => enter((entered) => Object.assign(entered, { selected })),
    tapDice() {
      if (turn?.draft?.move) return confirm();
      enter((entered) => Object.assign(entered, { swapped: !entered.swapped }));
    },
  });
  const line = h("p", { class: "news" });
  const warning = h("p", { class: "warning bad" });
  const buttons = h("div", { class: "controls" });
  const aside = h("div", { class: "stack tight backgammon-aside" });
  const element = h(
    "div",
    { class: "backgammon" },
    surface.element,
    host.mode !== "picture" && line,
    host.mode === "play" && [buttons, warning],
  );
  host.setRatio(WIDTH / (HEIGHT + CONTROLS_HEIGHT[host.mode]));

  /** @param {(turn: Turn) => unknown} change @param {boolean} [still] */
  function enter(change, still) {
    if (!turn || sending || !scene.legal.moves?.length) return;
    change(turn);
    if (turn.draft?.move && !preferences.value.confirm_play) confirm();
    else draw(still);
  }

  function confirm() {
    const move = turn?.draft?.move;
    if (move) send({ type: "move", move });
  }

  /** @param {Command} command */
  async function send(command) {
    if (sending) return;
    sending = true;
    draw();
    const stood = await host.send(command);
    sending = false;
    if (!stood && command.type === "move") turn?.undo();
    draw();
  }

  /** @param {Turn} asking */
  async function askReferee(asking) {
    asking.failed = false;
    try {
      const body = { start: scene.state.xgid, partial_plays: true };
      const path = `/v1/games/${host.game.slug}/positions`;
      asking.draft = new Draft((await post(path, body, { signal: host.signal })).partial_plays);
    } catch (error) {
      asking.failed = true;
      complain(error);
    }
    draw();
  }

  /** @returns {Control[]} */
  function controls() {
    if (sending) return [];
    const { legal, state, entries } = scene;
    const newTerms = entries.some(({ event }) => event.type === "terms_changed");
    /** @type {Control[]} */
    const offered = legal.decisions
      .filter(({ type }) => type !== "reveal" && (type !== "sign" || newTerms))
      .map((command) => {
        const name =
          command.type === "beaver" && state.double.kind === "beaver" ? "raccoon" : command.type;
        const act = () => send(command);
        return { name, label: t.maybe(`do_${name}`) ?? name, act, main: MAIN.includes(name) };
      });
    const entered = legal.moves?.length ? turn : null;
    if (entered?.failed)
      offered.push({ name: "retry", label: t("do_retry"), act: () => askReferee(entered) });
    if (entered?.draft?.move)
      offered.push({ name: "confirm", label: t("do_confirm"), act: confirm, main: true });
    if (entered?.steps.length) {
      offered.push({ name: "undo", label: t("do_undo"), act: () => enter(() => entered.undo()) });
    }
    const offers = resignations(scene);
    const resign = () => {
      clearTimeout(rollTimer);
      askWhichResignation(offers, send).addEventListener("close", () => draw());
    };
    return offers.length
      ? [...offered, { name: "resign", label: t("resign"), act: resign }]
      : offered;
  }

  /** @param {boolean} [still] */
  function draw(still) {
    if (!scene || host.signal.aborted) return;
    surface.draw(pictureOf(scene, turn, sending), still);
    if (host.mode === "picture") return;
    const offered = controls();
    fill(line, news(scene) || stakes(scene.state));
    fill(warning, custodyWarning(scene));
    fill(buttons, offered.map(controlButton));
    if (byKeys) leadFocus();
    scheduleRoll(offered.find(({ name }) => name === "roll"));
  }

  /** Focus goes to what is to be done next, but never to a decision that a stray key would make. */
  function leadFocus() {
    const focused = document.activeElement;
    if (
      focused !== document.body &&
      !(element.contains(focused) && focused?.ariaDisabled === "true")
    )
      return;
    const next = buttons.querySelector("[data-key=confirm]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    else surface.focus();
  }

  /** @param {Control | undefined} roll */
  function scheduleRoll(roll) {
    clearTimeout(rollTimer);
    const version = scene.entries.length;
    if (!roll || !preferences.value.auto_roll || autoRolledAt === version) return;
    rollTimer = setTimeout(() => {
      autoRolledAt = version;
      roll.act();
    }, preferences.value.roll_delay_ms);
  }

  if (host.mode === "play") {
    const { signal } = host;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const name = KEYED.find(([letter]) => letter === event.key?.toLowerCase());
      const control = scene && isShortcut(event) && controls().find((one) => one.name === name);
      if (!control || event.repeat) return;
      event.preventDefault();
      byKeys = true;
      control.act();
    };
    addEventListener("keydown", onKey, { signal });
    element.addEventListener(
      "keydown",
      () => {
        byKeys = true;
      },
      { capture: true },
    );
    addEventListener(
      "pointerdown",
      () => {
        byKeys = false;
      },
      { signal },
    );
    signal.addEventListener("abort", () => clearTimeout(rollTimer));
  }
  preferences.follow(() => draw(true), host.signal);

  return {
    element,
    aside,
    show(next) {
      scene = next;
      const { state, legal } = scene;
      // A draft outlasts a look back at earlier moves, and a resignation that is declined.
      if (legal.moves?.length && turn?.id !== turnId(state)) {
        turn = new Turn(turnId(state), state.dice);
        askReferee(turn);
      }
      draw();
      fill(aside, particulars(scene, host.mode === "play"));
      if (said !== spoken(scene)) host.announce(spoken(scene));
      said = spoken(scene);
    },
  };
}

/** @param {import("../../core/types.js").Json} state */
const turnId = ({ next_roll, turn, dice, board }) => String([next_roll, turn, dice, board]);

/** @param {Control} control */
function controlButton({ name, label, act, main }) {
  const key = KEYED.includes(name) && name[0].toUpperCase();
  const props = {
    type: "button",
    class: [main && "primary", name === "resign" && "quiet small"],
    "data-key": name,
    "aria-keyshortcuts": key || null,
    onclick: act,
  };
  return h("button", props, label, key && h("kbd", { "aria-hidden": true }, key));
}

/** @param {Scene} scene @param {Turn | null} latest @param {boolean} sending @returns {import("./surface.js").Picture} */
function pictureOf({ state, legal, you, flipped, outcome }, latest, sending) {
  const turn = legal.moves?.length ? latest : null;
  const oneDevice = you.length > 1;
  const near = oneDevice && preferences.value.turn_board ? (state.turn ?? 0) : (you[0] ?? 0);
  const bottom = (near + Number(flipped)) % 2;
  const { last_play: play } = state;
  /** @param {number[]} dice @param {boolean} spent */
  const faces = (dice, spent) => dice.map((face) => ({ face, spent }));
  const action = sending ? undefined : t(turn?.draft?.move ? "do_confirm" : "swap_dice");
  /** @type {import("./surface.js").Picture["roll"]} */
  let roll = null;
  if (turn) roll = { seat: state.turn, faces: turn.faces, action };
  else if (state.dice) roll = { seat: state.turn, faces: faces(state.dice, Boolean(outcome)) };
  else if (play && !state.double) roll = { seat: play.seat, faces: faces(play.dice, true) };
  const checkers = checkersOf(state);
  return {
    geometry: new Geometry(bottom, preferences.value.home_right),
    state,
    checkers: turn ? moved(checkers, state.turn, turn.steps) : checkers,
    seat: turn || (oneDevice && legal.options.length) ? (state.turn ?? bottom) : (you[0] ?? bottom),
    sources: turn && !sending ? turn.sources : [],
    selected: turn?.selected ?? null,
    destinations: [...(turn?.routes.keys() ?? [])],
    landed: play && { seat: play.seat, places: landings(play.move) },
    roll,
  };
}

/** Where a play left checkers, less the points that they only passed. @param {string} move */
function landings(move) {
  /** @type {number[]} */
  const places = [];
  for (const { from, to } of hopsOf(move)) {
    if (places.includes(from)) places.splice(places.indexOf(from), 1);
    places.push(to);
  }
  return places;
}
