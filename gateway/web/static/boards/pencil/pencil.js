/** One board for every number grid and logic grid. What it draws follows from the clues in `state`. */

import { fill, h, say, svg, useStyles } from "../../core/dom.js";
import { Preferences } from "../../core/preferences.js";
import { t } from "../../phrases/pencil.js";
import { toggle } from "../../ui/controls.js";
import { handFor } from "./hands.js";
import { followKeys, followPointer } from "./input.js";
import { builtAt, lights, marks, pointers } from "./marks.js";
import { padFor } from "./pad.js";
import { frameOf, ground, print } from "./paper.js";
import { cellName, EMPTY, edited, isFixed, moveOf, placeName, sheetOf, spotOf } from "./sheet.js";

/** @import { Board, BoardHost, BoardSettings, Scene } from "../board.js" */
/** @import { Stroke } from "./hands.js" */
/** @import { Edit, Sheet } from "./sheet.js" */

export { sample } from "./samples.js";

await useStyles("./pencil.css", import.meta.url);

const USUAL_LOOKS = { faults: true, guides: true };
const looks = new Preferences("pencil", USUAL_LOOKS);

/** @type {BoardSettings} */
export const settings = {
  draw: () =>
    h(
      "div",
      { class: "stack" },
      toggle(t("mark_faults"), looks.value.faults, (faults) => looks.change({ faults })),
      toggle(t("guides"), looks.value.guides, (guides) => looks.change({ guides })),
    ),
  reset: () => looks.reset(),
};

/** @param {BoardHost} host @returns {Board} */
export function createBoard(host) {
  const [paper, lit, written, printed, above] = Array.from({ length: 5 }, () => svg("g"));
  const isPicture = host.mode === "picture";
  const drawing = svg(
    "svg",
    { role: isPicture ? "img" : "application" },
    paper,
    lit,
    written,
    printed,
    above,
  );
  const remark = h("p", { class: "remark", role: "status" });
  const tray = h("div");
  const element = h("div", { class: "pencil" }, drawing, !isPicture && [remark, tray]);

  /** @type {Scene} */
  let scene;
  /** The server's, with every edit that is on its way there. @type {Sheet} */
  let sheet;
  /** @type {ReturnType<typeof padFor> | null} */
  let pad = null;
  /** @type {Stroke | null} */
  let stroke = null;
  /** @type {number | null} */
  let cursor = null;
  let [printedFrom, other, ahead] = ["", false, false];

  const active = () => Boolean(scene) && scene.legal.moves === null;
  const hand = () => handFor(sheet);
  const firstPlace = () => sheet.clues.islands?.[0].cell ?? sheet.givens.indexOf(EMPTY);
  const desk = () => ({ sheet, cursor: cursor ?? firstPlace(), other });

  /** @param {Edit[]} edits */
  const changing = (edits) =>
    edits.filter(
      ({ place, symbol, notes }) =>
        !isFixed(sheet, place) &&
        (symbol ? symbol !== sheet.cells[place] : notes !== sheet.notes?.[place]),
    );

  /** @param {Edit[]} wanted */
  function enter(wanted) {
    const edits = active() ? changing(wanted) : [];
    if (edits.length) {
      sheet = edited(sheet, edits);
      ahead = true;
      host.send({ type: "move", move: moveOf(sheet, edits) });
      host.announce(described(sheet, edits[0].place));
    }
    draw();
  }

  /** Does something at the cursor, which appears if it was not yet there. @param {() => Edit[]} edits */
  function atCursor(edits) {
    cursor = desk().cursor;
    enter(edits());
  }

  /** @type {import("./input.js").Solver} */
  const solver = {
    active,
    drag(now) {
      stroke = now;
      if (now) cursor = hand().aim(sheet, now.from) ?? cursor;
      draw();
    },
    release(made) {
      stroke = null;
      enter(hand().stroke(desk(), made));
    },
    step(way, shift) {
      const stepped = cursor === null ? { ...desk(), edits: [] } : hand().step(desk(), way, shift);
      cursor = stepped.cursor;
      host.announce(describedCell(sheet, cursor));
      enter(stepped.edits);
    },
    type(key, shift) {
      const symbol = [...sheet.symbols].find((each) => each.toLowerCase() === key.toLowerCase());
      if (symbol) atCursor(() => hand().type(desk(), symbol, shift));
      return symbol !== undefined;
    },
    tap(shift) {
      const spot = spotOf(sheet, desk().cursor);
      atCursor(() => hand().stroke(desk(), { from: spot, to: spot, other: shift }));
    },
    rub: () => atCursor(() => hand().rub(desk())),
    undo() {
      if (active() && (ahead || scene.state.can_undo)) host.send({ type: "move", move: "undo" });
    },
    changeTool() {
      other = !other;
      draw();
    },
  };

  /** An unsolved puzzle shows its answer at the end. A rival's small picture stays as they left it. */
  function answer() {
    const { state, outcome, you } = scene;
    const unsolved = outcome && !isPicture && state.runs[you[0] ?? 0].reason !== "solved";
    return /** @type {string[]} */ (unsolved && state.answer ? [...state.answer] : []);
  }

  function drawPaper() {
    const frame = frameOf(sheet);
    const from = JSON.stringify([sheet.size, sheet.clues, active()]);
    if (from === printedFrom) return;
    printedFrom = from;
    drawing.setAttribute("viewBox", `${frame.x} ${frame.y} ${frame.width} ${frame.height}`);
    drawing.style.setProperty("--cells", String(sheet.size));
    drawing.ariaLabel = active() ? t(`keys_${hand().name}`) : t("grid");
    if (active()) drawing.tabIndex = 0;
    else drawing.removeAttribute("tabindex");
    element.dataset.hand = hand().name;
    element.classList.toggle("active", active());
    element.classList.toggle("signed", Boolean(sheet.clues.signs));
    element.classList.toggle("caged", Boolean(sheet.clues.cages));
    fill(paper, ground(sheet));
    fill(printed, print(sheet));
    // Islands stand on their lanes, but shading lies under the lines of its grid.
    written.before(sheet.clues.islands ? printed : lit);
    pad = active() ? padFor(sheet, hand(), solver) : null;
    fill(tray, pad?.element);
    const under = isPicture ? 0 : (pad?.share ?? 0.07);
    host.setRatio(frame.width / (frame.height + under * frame.width));
  }

  function draw() {
    drawPaper();
    const revealed = answer().flatMap((symbol, place) =>
      symbol === sheet.cells[place] ? [] : [{ place, symbol }],
    );
    const drafted = stroke && active() ? changing(hand().stroke(desk(), stroke)) : [];
    let seen = edited(sheet, [...revealed, ...drafted]);
    // The end shows the picture, and not the workings.
    if (scene.outcome) seen = { ...seen, cells: seen.cells.map((s) => (s === "x" ? EMPTY : s)) };
    if (!looks.value.faults) seen = { ...seen, faults: [] };
    const pointer = active() ? cursor : null;
    fill(lit, lights(seen, pointer, looks.value.guides));
    fill(written, marks(seen, new Set(revealed.map(({ place }) => place))));
    fill(above, pointers(seen, pointer));
    pad?.show(sheet, { other, canUndo: ahead || scene.state.can_undo });
    say(remark, revealed.length ? t("answer_shown") : remarkOn(seen));
  }

  /** @param {Sheet} seen */
  function remarkOn({ faults }) {
    const { cells, entered, wrong, can_undo: begun, grade } = scene.state;
    if (cells === undefined) return entered === undefined ? "" : t("entered", { count: entered });
    if (wrong !== undefined && !ahead)
      return wrong ? t("wrong", { count: wrong }) : t("none_wrong");
    if (faults.length) return t.maybe(`fault_${faults[0].reason}`) ?? "";
    if (!active() || begun || ahead) return "";
    return grade === scene.settings.level
      ? t(`how_${hand().name}`)
      : (t.maybe(`graded_${grade}`) ?? "");
  }

  followPointer(drawing, solver);
  followKeys(element, solver);
  looks.follow(() => scene && draw(), host.signal);

  return {
    element,
    focus: () => drawing.focus({ preventScroll: true }),
    // Undo may be pressed more often than there are steps, before the server has said so.
    refused: (problem) => problem.body.reason === "nothing_to_undo",
    show(next) {
      const hints = sheet?.hinted.length;
      [scene, sheet, ahead] = [next, sheetOf(next.state), false];
      const hinted = sheet.hinted.at(-1);
      if (hinted !== undefined && sheet.hinted.length === hints + 1 && active()) {
        cursor = sheet.clues.connections?.[hinted][0] ?? hinted;
        host.announce(described(sheet, hinted));
      }
      draw();
    },
  };
}

/** For a screen reader. @param {Sheet} sheet @param {number} place */
function described(sheet, place) {
  const symbol = sheet.cells[place];
  const notes = symbol === EMPTY && sheet.notes?.[place];
  const held = notes ? `${t("pencil")} ${[...notes].join(" ")}` : t.maybe(`symbol_${symbol}`);
  return `${placeName(sheet, place)}: ${held ?? symbol}`;
}

/** @param {Sheet} sheet @param {number} cell */
function describedCell(sheet, cell) {
  const island = sheet.clues.islands?.find((each) => each.cell === cell);
  if (!island) return described(sheet, cell);
  return t("island", {
    at: cellName(sheet, cell),
    built: builtAt(sheet, cell),
    wanted: island.bridges,
  });
}
