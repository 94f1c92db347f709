/** Where things stand in the drawing. A place is a seat's own point, its bar or its tray. */

export const OFF = 0;
export const BAR = 25;
export const WIDTH = 880;
export const HEIGHT = 700;
export const COLUMN = 60;
export const RAIL = 28;
export const RADIUS = 28;
export const MIDDLE = HEIGHT / 2;
/** How many checkers stand on a point before a number takes over. */
export const STACK = 5;

const EDGE = 16;
const TRAY_X = WIDTH - 12 - COLUMN / 2;
const BAR_X = EDGE + 6.5 * COLUMN;

/** @typedef {{x: number, y: number}} Spot */

export class Geometry {
  /** @param {number} bottom The seat whose home is nearest. @param {boolean} homeRight */
  constructor(bottom, homeRight) {
    this.bottom = bottom;
    this.homeRight = homeRight;
    this.barX = this.#x(BAR_X);
    this.trayX = this.#x(TRAY_X);
    /** The centres of the two halves of the board, from the left. */
    this.halves = [this.barX - 3.5 * COLUMN, this.barX + 3.5 * COLUMN];
  }

  /**
   * A place's centre line, the height of its rail, and the direction from there to the middle.
   * @param {number} seat @param {number} place
   */
  column(seat, place) {
    const near = seat === this.bottom;
    const point = near ? place : BAR - place;
    const low = place === OFF ? near : place === BAR ? !near : point <= 12;
    const across = point <= 12 ? 12 - point : point - 13;
    const x = this.#x(EDGE + (across + (across > 5 ? 1.5 : 0.5)) * COLUMN);
    return {
      x: place === OFF ? this.trayX : place === BAR ? this.barX : x,
      rail: low ? HEIGHT - RAIL : RAIL,
      inwards: low ? -1 : 1,
    };
  }

  /** @param {number} seat @param {number} place @param {number} height From 0. @returns {Spot} */
  spot(seat, place, height) {
    const { x, rail, inwards } = this.column(seat, place);
    if (place === OFF) return { x, y: rail + inwards * (10 + height * 17) };
    // The ends and the middle of the bar are the cube's.
    if (place === BAR) return { x, y: MIDDLE - inwards * (76 + Math.min(height, 2) * 2 * RADIUS) };
    return { x, y: rail + inwards * (RADIUS + Math.min(height, STACK - 1) * 2 * RADIUS) };
  }

  /** What a finger may touch to mean a place. @param {number} seat @param {number} place */
  area(seat, place) {
    const { x, inwards } = this.column(seat, place);
    const height = RAIL + STACK * 2 * RADIUS + 4;
    return { x: x - COLUMN / 2, y: inwards > 0 ? 0 : HEIGHT - height, width: COLUMN, height };
  }

  /** @param {number} x */
  #x(x) {
    return this.homeRight ? x : WIDTH - x;
  }
}
