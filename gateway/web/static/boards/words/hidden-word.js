/** The hidden word: a grid for each word, and a keyboard. */

import { language } from "../../core/appearance.js";
import { fill, h, isShortcut, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/words.js";
import { button } from "../../ui/controls.js";
import { dialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { sampleOf } from "../mount.js";
import { grids } from "./grids.js";
import { ENTER, keyboard, RUB_OUT } from "./keyboard.js";
import { legend } from "./legend.js";
import { marksOf, rowInWords } from "./marks.js";
import { capital, finished, NO_DRAFT, rubbedOut, spelt } from "./spelling.js";

/** @import { Board, BoardHost, Scene } from "../board.js" */
/** @import { WordState } from "./marks.js" */

await useStyles("./hidden-word.css", import.meta.url);

/** The server's own sentence names the letter at fault, but only in English. */
const EXPLAINED = ["breaks_strict", "breaks_backwards"];

export const showsRival = true;

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const picture = host.mode === "picture";
  const element = h("div", { class: "hidden-word", role: "group", "aria-label": t("board") });
  const objection = h("p", { class: "word-objection", role: "alert", lang: language });
  const foot = h("div", { class: "word-foot" });
  const credit = h("small", { class: "word-credit", lang: "en" });
  const aside = h("details", { class: "card word-legend", open: true });
  /** @type {Scene} */
  let scene;
  /** @type {ReturnType<typeof grids>} */
  let table;
  /** @type {ReturnType<typeof keyboard>} */
  let keys;
  let shape = "";
  let draft = NO_DRAFT;
  /** @type {string[]} */
  let sent = [];
  /** It stays so while the run is stepped back through. */
  let over = false;

  const open = () =>
    scene?.legal.moves === null && scene.state.rows.length + sent.length < scene.state.rows_allowed;
  const ended = () => Boolean(scene.outcome || scene.state.runs?.[scene.you[0] ?? 0].reason);
  const drawRows = () => table.show(wordState(), sent, open() ? draft : null, ended());
  const wordState = () => /** @type {WordState} */ (scene.state);

  /** @param {string} key @returns {boolean} Whether it meant anything. */
  function press(key) {
    if (!open()) return false;
    if (key === ENTER) submit();
    else {
      const next = key === RUB_OUT ? rubbedOut(draft) : spelt(scene.settings.list, draft, key);
      if (!next) return false;
      const { length } = wordState();
      const full = next.letters.length >= length;
      draft = full ? { letters: next.letters.slice(0, length), waiting: "" } : next;
      fill(objection);
      drawRows();
    }
    element.focus({ preventScroll: true });
    return true;
  }

  async function submit() {
    const move = finished(draft);
    const { length } = wordState();
    if (move.length < length) return move && object(t("too_short", { length }));
    [draft, sent] = [NO_DRAFT, [...sent, move]];
    fill(objection);
    drawRows();
    if (await host.send({ type: "move", move })) return host.announce(lastRowInWords(wordState()));
    // A refused guess comes back to be mended, unless another has been begun since.
    if (!draft.letters && !draft.waiting && !sent.length) draft = { letters: move, waiting: "" };
    drawRows();
    shake();
  }

  /** @param {string} text */
  function object(text) {
    fill(objection, text);
    shake();
  }

  function shake() {
    for (const row of element.querySelectorAll(".current")) {
      row.classList.remove("shaken");
      requestAnimationFrame(() => row.classList.add("shaken"));
    }
  }

  if (host.mode === "play") {
    element.tabIndex = 0;
    listen(element, press, host.signal);
  }

  return {
    element,
    aside,
    focus: () => element.focus({ preventScroll: true }),
    refused({ code, body, message }) {
      if (code === "run_over") return true;
      const explained = language === "en" && EXPLAINED.includes(body.reason);
      const text = explained ? message : t.maybe(`refused_${body.reason}`);
      if (text) fill(objection, text);
      return Boolean(text);
    },
    show(next) {
      [scene, sent] = [next, []];
      const state = wordState();
      const { list, mode } = scene.settings;
      const { length, rows_allowed, found, share } = state;
      const now = JSON.stringify([list, mode, length, rows_allowed, found.length]);
      if (now !== shape) {
        [shape, table, keys] = [now, grids(state), keyboard(list, press)];
        host.setRatio(picture ? (found.length * (length + 0.3)) / rows_allowed : 3);
        fill(element, table.element, !picture && [foot, credit]);
        table.element.append(objection);
        fill(aside, legend(scene.settings));
        table.element.lang = list === "pop" ? "en" : list;
      }
      over ||= ended();
      // It keeps clear of the row that it is about.
      objection.classList.toggle("low", state.rows.length < rows_allowed / 2);
      const playing = host.mode === "play" && scene.you.length > 0;
      drawRows();
      keys.show(state);
      keys.element.disabled = scene.legal.moves !== null;
      fill(credit, state.attribution);
      if (!playing) fill(foot);
      else if (!over) fill(foot, headStart(state), keys.element);
      else fill(foot, ended() && share && shareButton(share));
    },
  };
}

/** The real keyboard. @param {Element} board @param {(key: string) => boolean} press @param {AbortSignal} signal */
function listen(board, press, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (!isShortcut(event)) return;
    const onControl = target instanceof Element && target.closest("a, button, summary");
    if (key === "Enter" && (onControl || event.repeat)) return;
    const meant = key === "Enter" ? ENTER : key === "Backspace" ? RUB_OUT : key;
    if (meant.length === 1 && press(meant)) event.preventDefault();
  }
  /** @param {ClipboardEvent} event */
  function onPaste({ clipboardData }) {
    if (document.activeElement !== board) return;
    for (const key of (clipboardData?.getData("text") ?? "").normalize().slice(0, 40)) press(key);
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("paste", onPaste, { signal });
}

/** @param {WordState} state */
function lastRowInWords({ rows, found }) {
  const row = rows[rows.length - 1];
  const said = found.flatMap((_, word) => {
    const marks = row && marksOf(row, word);
    const which = found.length > 1 ? `${t("word_number", { number: word + 1 })}: ` : "";
    return marks ? [which + rowInWords(row.guess, marks)] : [];
  });
  return said.join(". ");
}

/** @param {WordState} state */
const headStart = ({ absent }) =>
  absent && h("small", {}, t("absent", { letters: absent.map(capital).join(" ") }));

/** @param {string} text */
function shareButton(text) {
  const share = async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("shared"));
    } catch {
      // Over plain HTTP there is no clipboard, and a browser may refuse it.
      dialog(t("share"), h("p", { class: "written" }, text));
    }
  };
  return button(t("share"), share, { "data-key": "share" });
}

export async function sample() {
  const rows = Object.entries({ stare: "-N---", built: "-HNNN", tulip: "HHHHH" });
  const state = {
    rows: rows.map(([guess, marks]) => ({ guess, marks: [...marks] })),
    rows_allowed: 5,
    length: 5,
    found: [false],
  };
  return sampleOf(state);
}
