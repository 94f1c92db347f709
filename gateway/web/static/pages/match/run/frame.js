/** The frame around any puzzle. Its board draws and sends moves, and all the rest is done here. */

import { mountBoard, NOTHING_LEGAL } from "../../../boards/mount.js";
import { fillBetweenClicks, h, useStyles } from "../../../core/dom.js";
import { earlierIn } from "../../../match/past.js";
import { ownRun } from "../../../match/runs.js";
import { t as matchPhrases } from "../../../phrases/match.js";
import { t } from "../../../phrases/runs.js";
import { button, iconButton } from "../../../ui/controls.js";
import { openSettings } from "../../../ui/settings.js";
import { actions } from "../actions.js";
import { waitingRoom } from "../waiting-room.js";
import { runBars } from "./bars.js";
import { controls, cover, may } from "./controls.js";
import { ending } from "./ending.js";
import { review } from "./review.js";
import { rivalBoard } from "./rival.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Command, Game, Match, Run } from "../../../core/types.js" */
/** @import { LiveMatch } from "../../../match/live-match.js" */

await Promise.all(
  ["../../../match/match.css", "./run.css"].map((path) => useStyles(path, import.meta.url)),
);

/**
 * @param {LiveMatch} live
 * @param {Game} game
 * @param {object} page What the page adds.
 * @param {() => Child} page.next What can follow, once the match is over.
 * @param {Child} page.margin
 * @param {Child} [page.over] Laid over the board.
 * @param {number} [page.at] The version to open at, if the run is over.
 * @param {(version: number | null) => void} [page.onStep] Left out, there is no stepping back.
 * @param {() => void} [page.onEnd] The match has just ended, and `lastWritten` has its last move.
 */
export async function runFrame(live, game, { next, margin, over, at, onStep, onEnd }) {
  const { signal } = live;
  const { send, answered } = oneByOne(live);
  const board = await mountBoard(game, { mode: "play", signal, send });
  const { module } = board;
  const rival = live.view.value.seats.length > 1 ? await rivalBoard(game, signal) : null;
  const bars = runBars(live);
  const veil = h("div", { class: "veil" });
  const standing = h("div", { class: "standing" });
  const sheet = h("div", { class: "sheet card" }, standing, rival?.element);
  const element = h(
    "div",
    { class: "match run" },
    bars.element,
    h("div", { class: "table" }, board.element, veil, waitingRoom(live), over),
    sheet,
    h("div", { class: "margin stack" }, margin, board.aside),
  );
  /** @type {Match | null} */
  let past = null;
  /** @type {ReturnType<typeof review> | null} */
  let steps = null;
  let focused = false;
  let ended = Boolean(live.view.value.outcome);

  /** The keyboard goes to whatever comes next: the button on the veil, or else the board. */
  function focus() {
    if (veil.hidden) board.focus();
    else veil.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Command} command */
  async function act(command) {
    await send(command);
    focus();
  }

  /** @param {Match} now @param {Match["legal"]} legal */
  function standingIn(now, legal) {
    const begun = !live.failure.value && ["playing", "finished"].includes(now.status);
    if (begun && !ownRun(now).reason) return controls(now, legal, game, module, act);
    return [begun ? ending(now) : actions(live, game, module), now.outcome && next()];
  }

  function draw() {
    const now = live.view.value;
    const shown = past ?? now;
    const playable = live.caughtUp && !live.failure.value && now.status === "playing";
    const legal = playable ? now.legal : NOTHING_LEGAL;
    const entries = live.entries.slice(0, shown.version);
    const covering = cover(now, legal, act);
    fillBetweenClicks(veil, covering);
    veil.hidden = !covering;
    board.element.classList.toggle("withheld", !veil.hidden);
    board.show(
      { ...shown, legal },
      { settings: shown.settings, you: now.you, entries, match: shown },
    );
    rival?.show(shown);
    const pause = () => act({ type: "pause" });
    bars.show(
      may(legal, "pause") && iconButton("pause", t("pause"), pause, { "data-key": "pause" }),
    );

    const settings = () => openSettings(module.settings);
    fillBetweenClicks(
      standing,
      standingIn(now, legal),
      module.settings && button(matchPhrases("board_settings"), settings, { class: "quiet small" }),
    );
    element.dataset.version = live.caughtUp ? String(shown.version) : "";

    if (playable && !focused) {
      focused = true;
      // The page may not be in the document yet, and somebody may be busy with a field on it.
      requestAnimationFrame(() => document.activeElement?.matches("input, select") || focus());
    }
    if (now.outcome && !ended) {
      ended = true;
      answered().then(onEnd);
    }
    if (now.status === "finished" && live.caughtUp && onStep && !steps) openReview();
  }

  function openReview() {
    steps = review(live, module, (then) => {
      past = then;
      onStep?.(then?.version ?? null);
      draw();
    });
    sheet.append(steps.element);
    const earlier = earlierIn(at, live.view.value);
    if (earlier) steps.go(earlier);
  }

  live.view.follow(draw, signal);
  live.failure.follow((failure) => failure && draw(), signal);
  await live.watch(module);
  mindTheClock(live, send);
  return element;
}

/**
 * A solver enters faster than the server answers, and a command decided on a version before their
 * own last one would be stale. So each waits for the one before.
 * @param {LiveMatch} live
 */
function oneByOne(live) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return {
    /** @param {Command} command */
    send(command) {
      const sent = last.then(() => live.send(command));
      last = sent.catch(() => {});
      return sent;
    },
    answered: () => last,
  };
}

/** @param {LiveMatch} live @param {(command: Command) => Promise<boolean>} send */
function mindTheClock(live, send) {
  const { signal } = live;
  // Should either fail, the clock is no worse off, and the socket tells of a lost server.
  signal.addEventListener("abort", () => {
    // A run that is left waits with its clock stopped. A borrowed seat's socket has closed by now.
    if (!live.token && may(live.view.value.legal, "pause")) send({ type: "pause" }).catch(() => {});
  });
  // No event marks the end of an inspection, after which the clock runs and may be paused.
  let inspection = 0;
  live.view.follow(({ state }) => {
    clearTimeout(inspection);
    const left = state.runs.flatMap((/** @type {Run} */ run) => run.inspection_ms ?? []);
    const refresh = () => signal.aborted || live.refresh().catch(() => {});
    if (left.length) inspection = setTimeout(refresh, Math.max(Math.min(...left), 250));
  }, signal);
  // A sleeping device's `performance.now()` stands still, so its clock wakes up behind.
  const wake = () => !document.hidden && !live.view.value.outcome && live.refresh().catch(() => {});
  document.addEventListener("visibilitychange", wake, { signal });
}
