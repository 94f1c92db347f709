/** What a family tells the table. Everything but `ground` has a default that suits placed stones. */

/** @import { Child } from "../../core/dom.js" */
/** @import { Scene } from "../board.js" */
/** @import { Cell, Grid, Layout } from "./layout.js" */

/** What stands on each point: a colour, a feature such as `rocks`, or a family's own word. @typedef {Map<string, string>} Pieces */

/**
 * One way to pick a legal move. A tap is a point, or the name of a choice such as a promotion.
 * @typedef {{move: string, taps: string[]}} Route
 */

/**
 * @typedef {object} View
 * @property {Scene} scene
 * @property {any} state
 * @property {Layout} layout
 * @property {string[]} moves The legal ones.
 */

/** A button on the board itself. @typedef {{x: number, y: number, label: string, art: Child}} Choice */

/**
 * @typedef {object} Controls
 * @property {(move: string) => void} play
 * @property {() => void} refresh The family's own state has changed, and its routes with it.
 */

/**
 * @typedef {object} Family
 * @property {string} name Its class in the style sheet.
 * @property {(view: View) => Child} ground Drawn once for each layout.
 * @property {(state: any) => Grid} [grid]
 * @property {boolean} [frameless] The squares reach the edge, and hold their own coordinates.
 * @property {(scene: Scene) => boolean} [turned] Whether it is seen from the far side.
 * @property {(view: View) => Pieces} [pieces]
 * @property {(kind: string) => Child} [art] One piece, about the origin.
 * @property {(kind: string) => string} [describe]
 * @property {(view: View) => Route[]} [routes] Where two share their taps, the first counts.
 * @property {(pieces: Pieces, move: string, view: View) => void} [ahead] Shows a move as far as
 *   its notation tells. What follows from it, such as a flip, comes with the server's answer.
 * @property {(pieces: Pieces, taps: string[], view: View) => void} [staged] Shows part of a move.
 * @property {(move: string, view: View, pieces: Pieces) => string[]} [touched] Marked afterwards.
 * @property {(point: string, view: View) => Pieces} [hovered] Shown over a point with no route.
 * @property {(tap: string, taps: string[], view: View) => Choice} [choice]
 * @property {(view: View) => boolean} [hinted] Whether the first taps are marked.
 * @property {(view: View) => boolean} [carried] Whether pieces are picked up and moved.
 * @property {boolean} [aimed] A finger always aims with one tap, and plays with a second.
 * @property {boolean} [flips] A piece that changes colour turns over.
 * @property {boolean} [numbered] Stones stay where they are laid, so they can carry move numbers.
 * @property {(view: View) => Child} [under] Marks beneath the pieces.
 * @property {(move: string, view: View, nodes: Map<string, SVGElement>, pieces: Pieces) => void} [flourish]
 *   Animates the pieces of a move that has just been drawn.
 * @property {(view: View, controls: Controls) => Tray | null} [tray]
 * @property {(view: View) => Child} [aside]
 * @property {(key: string, view: View) => boolean} [press] Takes a key of its own.
 */

/** Controls beneath the board. `share` is their height over its width. @typedef {{share: number, content: Child}} Tray */

export {};
