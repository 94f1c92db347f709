/** A board on a grid: it lays out a family's parts, and picks moves from `legal`. */

import { fill, h, svg, useStyles } from "../../core/dom.js";
import { t } from "../../phrases/boards.js";
import { ghostOf } from "./ghost.js";
import { placed } from "./ground.js";
import { takeKeyboard, takePointer } from "./input.js";
import { Layout, pointsIn } from "./layout.js";
import { looks, looksWith } from "./looks.js";
import { hints, lastStones, numerals, rings, washes, winningLine } from "./marks.js";
import { moveNumbers } from "./numbers.js";
import { Picker } from "./picker.js";
import { PieceLayer } from "./piece-layer.js";
import { kindName, listedPieces, shine, stone } from "./stones.js";
import { Targets } from "./targets.js";
import { openingTray } from "./words.js";

/** @import { Board, BoardHost, Scene } from "../board.js" */
/** @import { Family, View } from "./family.js" */

await Promise.all(
  ["./looks.css", "./table.css", "./families.css"].map((path) => useStyles(path, import.meta.url)),
);

/** @satisfies {Partial<Family>} */
const PLACED_STONES = {
  grid: (state) => state.grid,
  turned: (scene) => scene.flipped,
  pieces: listedPieces,
  art: stone,
  describe: kindName,
  routes: ({ moves }) => moves.map((move) => ({ move, taps: pointsIn(move) })),
  ahead(pieces, move, { state }) {
    for (const point of pointsIn(move)) pieces.set(point, state.to_move);
  },
  touched: pointsIn,
  tray: openingTray,
};

let tables = 0;

/** @implements {Board} */
export class Table {
  picker = new Picker();
  choices = svg("g", { class: "choices" });
  /** @type {View | null} */
  view = null;
  /** What is made anew for each layout. @type {{key: string, layout: Layout, pieces: PieceLayer, targets: Targets} | null} */
  parts = null;
  /** @type {string | null} */
  hovered = null;
  /** A move that the server has yet to answer. @type {string | null} */
  #sent = null;
  /** The last move that was animated or heard of, with the ply that it made. */
  #seen = { plies: Number.NaN, move: /** @type {string | null} */ (null) };
  #under = svg("g");
  #ghost = svg("g", { class: "ghost" });
  #over = svg("g");
  #tray = h("div", { class: "tray" });
  #shine = `shine-${++tables}`;
  #looks = looksWith({});
  #host;

  /** @param {BoardHost} host @param {Family} family */
  constructor(host, family) {
    this.#host = host;
    /** @type {Family & Required<Pick<Family, keyof typeof PLACED_STONES>>} */
    this.family = { ...PLACED_STONES, ...family };
    this.picture = svg("svg", { role: "group", "aria-label": t("board") });
    const style = { "--shine": `url(#${this.#shine})` };
    this.element = h("div", { class: ["grid-board", family.name], style }, this.picture);
    this.aside = family.aside && h("div", { class: "grid-aside" });
    if (host.mode === "play") {
      takePointer(this, host.signal);
      takeKeyboard(this, host.signal);
    }
    looks.follow(() => {
      this.#looks = looksWith(host.options);
      const { surface, stones, felt } = this.#looks;
      Object.assign(this.element.dataset, { surface, stones, felt });
      if (this.view && !this.#sent) this.show(this.view.scene);
    }, host.signal);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { state } = scene;
    const before = this.view;
    const moves = scene.legal.moves ?? [];
    const view = { scene, state, moves, layout: this.#layOut(scene) };
    this.view = view;
    this.#sent = null;
    if (view.layout !== before?.layout) this.#furnish(view);
    if (placing(state) !== placing(before?.state)) this.picker.clear();
    if (moves !== before?.moves || view.layout !== before.layout)
      this.picker.offer(this.family.routes(view));
    this.#draw();
    this.#drawTray(view);
    if (this.aside) fill(this.aside, this.family.aside?.(view));

    const plies = state.plies ?? state.moves.length;
    if (state.last_move && plies === this.#seen.plies + 1) this.#flourish(state.last_move);
    if (before && state.last_move !== this.#seen.move)
      this.#host.announce(state.moves?.at(-1) ?? state.last_move ?? "");
    this.#seen = { plies, move: state.last_move };
  }

  get carries() {
    return Boolean(this.view && this.family.carried?.(this.view));
  }

  /** Whether pressing here picks a piece up, and does not put one down. @param {string} point */
  canLift(point) {
    const { first, next, taps } = this.picker;
    if (this.#sent || !this.carries || this.choices.firstChild) return false;
    return taps.at(-1) === point || (first.has(point) && !(taps.length && next.has(point)));
  }

  /** @param {string} tap @param {{dropped?: boolean}} [how] A dropped piece has already travelled. */
  tap(tap, { dropped = false } = {}) {
    if (this.#sent) return;
    const move = this.picker.tap(tap);
    if (move) this.play(move, dropped);
    else this.#draw(dropped);
  }

  letGo() {
    this.picker.clear();
    this.#draw();
  }

  /** @param {string} move */
  play(move, dropped = false) {
    if (this.#sent) return;
    this.#sent = move;
    this.picker.clear();
    this.#draw(dropped);
    this.#flourish(move);
    this.#seen.plies += 1;
    this.#host.send({ type: "move", move });
  }

  /** @param {string | null} point */
  hover(point) {
    if (point === this.hovered) return;
    this.hovered = point;
    this.#drawGhost();
  }

  /** Offers a key to the family. @param {string} key */
  press(key) {
    const taken = Boolean(this.view?.moves.length && this.family.press?.(key, this.view));
    if (taken) this.#refresh();
    return taken;
  }

  #refresh() {
    if (!this.view) return;
    this.picker.offer(this.family.routes(this.view));
    this.#draw();
    this.#drawTray(this.view);
  }

  /** The layout that there is, unless the grid or the viewer's side has changed. @param {Scene} scene */
  #layOut(scene) {
    const grid = this.family.grid(scene.state);
    const how = {
      turned: this.family.turned(scene),
      coordinates: this.#looks.coordinates && this.#host.mode !== "picture",
      frameless: Boolean(this.family.frameless),
    };
    const key = JSON.stringify([grid, how]);
    if (key !== this.parts?.key) {
      const layout = new Layout(grid, how);
      const targets = new Targets(layout, this.parts?.targets.cursor);
      this.parts = { key, layout, targets, pieces: new PieceLayer(layout, this.family.art) };
    }
    return this.parts.layout;
  }

  /** @param {View} view */
  #furnish(view) {
    const { width, height } = view.layout;
    const focused = this.picture.contains(document.activeElement);
    const drawn = [this.family.ground(view), this.#under, this.parts?.pieces.element];
    this.hovered = null;
    this.picture.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    this.picture.replaceChildren(
      svg("g", { "aria-hidden": true }, shine(this.#shine), drawn, this.#ghost, this.#over),
      svg("g", {}, this.#host.mode !== "picture" && this.parts?.targets.element, this.choices),
    );
    if (focused) this.parts?.targets.focus();
  }

  #draw(still = false) {
    const { view, parts, family, picker, carries } = this;
    if (!view || !parts) return;
    const { layout, state } = view;
    const sent = this.#sent;
    const pieces = family.pieces(view);
    if (sent) family.ahead(pieces, sent, view);
    else if (picker.taps.length) family.staged?.(pieces, picker.taps, view);
    const move = sent ?? state.last_move;
    const last = move
      ? family.touched(move, view, pieces).filter((at) => layout.cells.has(at))
      : [];
    // Out of turn nothing can be carried, but the other side's pieces still travel.
    const glides = carries || (Boolean(family.carried) && last.length > 1);
    parts.pieces.show(pieces, { glides: glides && !still, flips: family.flips });

    const next = sent ? [] : [...picker.next.keys()];
    const hinted = this.#looks.destinations && (picker.taps.length > 0 || family.hinted?.(view));
    const points = next.filter((tap) => layout.cells.has(tap));
    const numbers = family.numbered && this.#looks.numbers && !glides ? moveNumbers(view) : null;
    fill(
      this.#under,
      glides && washes(layout, last, "last"),
      washes(layout, picker.taps, "held"),
      family.under?.(view),
      hinted && hints(layout, points, pieces),
    );
    fill(
      this.#over,
      winningLine(layout, state.decisive ?? []),
      !sent && rings(layout, view.scene.marks ?? []),
      !glides &&
        lastStones(
          layout,
          last.filter((at) => !numbers?.has(at)),
          pieces,
        ),
      numbers && numerals(layout, numbers, pieces, last),
    );
    this.#drawChoices(
      view,
      next.filter((tap) => !layout.cells.has(tap)),
    );
    this.#drawGhost();
    this.picture.classList.toggle("carries", carries && next.length > 0);
    if (this.#host.mode === "picture") return;
    parts.targets.show(
      (point) => {
        const kind = pieces.get(point);
        const barred = state.forbidden?.[point] && t("forbidden");
        const what = kind ? family.describe(kind) : barred;
        return what ? `${point} ${what}` : point;
      },
      (point) => !sent && (picker.next.has(point) || picker.first.has(point)),
    );
  }

  /** @param {View} view @param {string[]} taps */
  #drawChoices(view, taps) {
    if (!taps.length && !this.choices.firstChild) return;
    const focused = this.picture.contains(document.activeElement);
    const buttons = taps.flatMap((tap) => {
      const choice = this.family.choice?.(tap, this.picker.taps, view);
      const props = { role: "button", tabindex: 0, "data-tap": tap, "data-key": tap };
      return choice ? placed(choice, { ...props, "aria-label": choice.label }, choice.art) : [];
    });
    const { width, height } = view.layout;
    const veil = svg("rect", { class: "veil", x: -width / 2, y: -height / 2, width, height });
    fill(this.choices, buttons.length > 0 && veil, buttons);
    if (!focused || this.choices.contains(document.activeElement)) return;
    if (buttons.length) buttons[0].focus({ preventScroll: true });
    else this.parts?.targets.focus();
  }

  #drawGhost() {
    fill(this.#ghost, !this.#sent && ghostOf(this));
  }

  /** @param {View} view */
  #drawTray(view) {
    const controls = { play: this.play.bind(this), refresh: () => this.#refresh() };
    const tray = this.#host.mode === "picture" ? null : this.family.tray(view, controls);
    this.#host.setRatio(1 / (view.layout.height / view.layout.width + (tray?.share ?? 0)));
    if (!tray) return this.#tray.remove();
    if (!this.#tray.parentNode) this.element.append(this.#tray);
    this.#tray.style.setProperty("--share", String(tray.share));
    fill(this.#tray, tray.content);
  }

  /** @param {string} move */
  #flourish(move) {
    if (!this.view || !this.parts) return;
    this.family.flourish?.(move, this.view, this.parts.pieces.nodes, this.parts.pieces.shown);
  }
}

/** @param {any} state */
const placing = (state) => state?.diagram ?? state?.fen;

/** @param {Family} family @returns {(host: BoardHost) => Board} */
export const tableOf = (family) => (host) => new Table(host, family);
