/** What the player holds and where they are writing. Taps, drags and keys all come to this. */

import { t } from "../../phrases/crossword.js";
import { capital } from "../words/spelling.js";
import { bounds, DIRECTIONS, stepped, within, written } from "./squares.js";
import * as steps from "./steps.js";
import { tileOn, tilesIn, WILD } from "./steps.js";

/** @import { Block, Direction, Square } from "./squares.js" */
/** @import { Layout, Step } from "./steps.js" */

/**
 * @typedef {object} Surroundings
 * @property {(move: string) => void} send
 * @property {() => Promise<string | null>} askLetter For a wild.
 */

export class Builder {
  /** Ahead of the server while a move is on its way. @type {Layout} */
  layout = { tiles: [], hand: [] };
  /** @type {Direction[]} */
  directions = ["across", "down"];
  /** @type {Direction} */
  direction = "across";
  cursor = { x: 0, y: 0 };
  /** Whether the cursor is in use, so that a tile tapped in the hand goes there. */
  aimed = false;
  /** A place in the hand. @type {number | null} */
  picked = null;
  /** Tiles on the table. Its first corner is the one that goes where they are put. @type {Block | null} */
  held = null;
  /** Whether the next tile to be chosen goes back in the bag. */
  trading = false;
  /** Romaji that is no kana yet. */
  waiting = "";
  /** Why the last thing tried came to nothing. */
  objection = "";

  #around;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
  }

  /** @param {Layout} layout */
  take(layout) {
    if (layout.hand.join() !== this.layout.hand.join()) this.picked = null;
    if (this.held && !tilesIn(layout, this.held).length) this.held = null;
    this.layout = layout;
  }

  letGo() {
    [this.picked, this.held, this.trading, this.waiting] = [null, null, false, ""];
  }

  /** @param {Square} square */
  async tap(square) {
    const again = this.aimed && written(square) === written(this.cursor);
    const { picked, held } = this;
    [this.cursor, this.aimed] = [square, false];
    if (picked !== null) return this.lay(picked, square);
    if (held && written(held[0]) !== written(square) && !this.#holds(square)) {
      return this.shift(held, stepped(square, held[0], -1));
    }
    if (tileOn(this.layout, square)) return this.#holdMore(square);
    this.letGo();
    // Taps on the cursor go through the directions, and then put it away.
    const next = again ? this.directions.indexOf(this.direction) + 1 : 0;
    this.aimed = next < this.directions.length;
    this.direction = this.directions[next] ?? "across";
  }

  /** @param {number} place In the hand. */
  async tapHand(place) {
    if (this.trading) return this.trade(this.layout.hand[place]);
    if (this.held) return this.lift(this.held);
    if (!this.aimed) {
      this.picked = this.picked === place ? null : place;
      return;
    }
    while (tileOn(this.layout, this.cursor)) this.#advance();
    if (await this.lay(place, this.cursor)) this.#advance();
  }

  /** Stretches what is held, from where it began or else from the cursor. @param {Square} square */
  stretch(square) {
    /** @type {Block} */
    const block = [this.held?.[0] ?? this.cursor, square];
    this.letGo();
    [this.held, this.cursor] = [block, square];
  }

  /** Lays a letter at the cursor, or passes over it if it is there. @param {string} letter */
  write(letter) {
    const { layout, cursor } = this;
    if (this.trading) return this.trade(letter);
    const there = tileOn(layout, cursor);
    const wild = !layout.hand.includes(letter);
    this.aimed = true;
    if (there?.letter === letter) this.letGo();
    else if (there?.wild) this.#play(steps.rename(layout, there, letter));
    else if (wild && !layout.hand.includes(WILD)) return this.#lack(letter);
    else this.#play(steps.place(layout, { ...cursor, letter, wild }));
    this.#advance();
  }

  rubOut() {
    if (this.held) return this.lift(this.held);
    this.#advance(-1);
    this.lift([this.cursor, this.cursor]);
  }

  turnCursor() {
    const { directions } = this;
    this.direction = directions[(directions.indexOf(this.direction) + 1) % directions.length];
    this.aimed = true;
  }

  /** @param {number} place In the hand. @param {Square} square */
  async lay(place, square) {
    const face = this.layout.hand[place];
    const letter = face === WILD ? await this.#around.askLetter() : face;
    if (!letter) return false;
    this.#play(steps.place(this.layout, { ...square, letter, wild: face === WILD }));
    return true;
  }

  /** @param {Block} block @param {Square} by */
  shift(block, by) {
    if (!tilesIn(this.layout, block).length || !(by.x || by.y)) return this.letGo();
    const step = steps.shift(this.layout, block, by);
    if (step) this.#play(step);
    else this.objection = t("no_room");
  }

  /** @param {Block} block */
  lift(block) {
    if (tilesIn(this.layout, block).length) this.#play(steps.lift(this.layout, block));
    else this.letGo();
  }

  liftAll() {
    if (this.layout.tiles.length) this.lift(bounds(this.layout.tiles));
  }

  /** The wild that is held by itself, if one is. */
  get heldWild() {
    const tiles = this.held ? tilesIn(this.layout, this.held) : [];
    return tiles.length === 1 && tiles[0].wild ? tiles[0] : null;
  }

  async rename() {
    const letter = this.heldWild && (await this.#around.askLetter());
    if (letter && this.heldWild) this.#play(steps.rename(this.layout, this.heldWild, letter));
  }

  /** Trades the tile that is picked, or else asks for one. */
  offerTrade() {
    const { picked, trading } = this;
    if (picked !== null) return this.trade(this.layout.hand[picked]);
    this.letGo();
    this.trading = !trading;
  }

  /** @param {string} face */
  trade(face) {
    if (this.layout.hand.includes(face)) this.#play(steps.trade(this.layout, face));
    else this.#lack(face);
  }

  draw() {
    this.#play(steps.draw(this.layout));
  }

  /** @param {Square} square */
  #holds(square) {
    return Boolean(this.held && within(this.held, square) && tileOn(this.layout, square));
  }

  /** Taps on a tile hold it, then its run across, then its run down, and then nothing. @param {Square} square */
  #holdMore(square) {
    /** @param {Square} step */
    const end = (step) => {
      let at = square;
      while (tileOn(this.layout, stepped(at, step))) at = stepped(at, step);
      return at;
    };
    /** @param {Square} step @returns {Block} */
    const run = (step) => [end({ x: -step.x, y: -step.y }), end(step)];
    /** @type {Block[]} */
    const blocks = [[square, square], run(DIRECTIONS.across), run(DIRECTIONS.down)];
    const name = (/** @type {Block} */ block) => block.map(written).join();
    const ways = [...new Map(blocks.map((block) => [name(block), block]))];
    const now = ways.findIndex(([way]) => this.held && way === name(this.held));
    this.letGo();
    this.held = ways[now + 1]?.[1] ?? null;
  }

  #advance(times = 1) {
    this.cursor = stepped(this.cursor, DIRECTIONS[this.direction], times);
  }

  /** @param {string} letter */
  #lack(letter) {
    this.objection = t("not_in_hand", { letter: capital(letter) });
  }

  /** @param {Step} step */
  #play({ move, after }) {
    this.letGo();
    this.layout = after;
    this.#around.send(move);
  }
}
