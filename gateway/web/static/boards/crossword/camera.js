/** Which part of the table is in sight, how large, and which way up. */

import { bounds, stepped, turned } from "./squares.js";

/** @import { Square } from "./squares.js" */

/** A square's side, in pixels. */
const SMALLEST = 4;
const FITTED_AT_MOST = 52;
const LARGEST = 96;

export class Camera {
  centre = { x: 0, y: 0 };
  scale = FITTED_AT_MOST;
  quarters = 0;
  /** It follows the crossword until the player moves it. */
  fitting = true;
  width = 0;
  height = 0;

  get transform() {
    const { width, height, scale, quarters, centre } = this;
    const middle = `translate(${width / 2}px, ${height / 2}px)`;
    return `${middle} scale(${scale}) rotate(${quarters * 90}deg) translate(${-centre.x}px, ${-centre.y}px)`;
  }

  /** @param {Square} pixel From the middle of the view. */
  pointAt(pixel) {
    return stepped(this.centre, turned(pixel, -this.quarters), 1 / this.scale);
  }

  /** @param {Square[]} squares @param {number} margin In squares. */
  fit(squares, margin) {
    const [from, to] = bounds(squares);
    this.centre = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    this.scale = this.#scaleFor(squares, margin);
  }

  /**
   * A table that moved at every tile would slip from under the finger. So it moves only when there
   * is no room left to build in, or much to spare.
   * @param {Square[]} squares
   * @param {number} margin
   */
  follow(squares, margin) {
    const cramped = squares.some((square) => !this.#shows(square, Math.min(1, margin)));
    if (cramped || this.scale < 0.7 * this.#scaleFor(squares, margin)) this.fit(squares, margin);
  }

  /** @param {Square} square */
  bringIn(square) {
    if (!this.#shows(square, 0)) this.centre = square;
  }

  /** @param {Square} pixels */
  pan(pixels) {
    this.centre = this.pointAt({ x: -pixels.x, y: -pixels.y });
    this.fitting = false;
  }

  /** @param {number} factor @param {Square} about The pixel that stays where it is. */
  zoom(factor, about = { x: 0, y: 0 }) {
    this.centre = this.pointAt(about);
    this.scale = Math.min(LARGEST, Math.max(SMALLEST, this.scale * factor));
    this.pan(about);
  }

  /** @param {Square[]} squares @param {number} margin */
  #scaleFor(squares, margin) {
    const [from, to] = bounds(squares.map((square) => turned(square, this.quarters)));
    const extra = 1 + 2 * margin;
    const room = [this.width / (to.x - from.x + extra), this.height / (to.y - from.y + extra)];
    return Math.min(FITTED_AT_MOST, ...room);
  }

  /** @param {Square} square @param {number} margin */
  #shows(square, margin) {
    const { x, y } = turned(stepped(square, this.centre, -1), this.quarters);
    const reach = (/** @type {number} */ offset) => (Math.abs(offset) + 0.5 + margin) * this.scale;
    return reach(x) <= this.width / 2 && reach(y) <= this.height / 2;
  }
}
