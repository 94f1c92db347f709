/** What a board is. It holds no rules: it draws `state` and offers `legal`. */

/** @import { Command, Entry, Game, Json, Match, Position } from "../core/types.js" */
/** @import { LiveMatch } from "../match/live-match.js" */

/**
 * The exports of a module in the registry. Only `createBoard` is needed.
 * @typedef {object} BoardModule
 * @property {(host: BoardHost) => Board} createBoard
 * @property {string[]} [handles] The types of command for which the board has controls of its
 *   own. The page gives every other decision and option a button.
 * @property {(command: Command) => string | undefined} [commandLabel] The text of such a button.
 * @property {(position: Position, seat: number) => Side} [side]
 * @property {(entries: Entry[], match: Match) => Ply[]} [plies] The move list, if the
 *   plain one in `match/plies.js` will not do.
 * @property {boolean} [drawsSeats] It names the players itself, so the page keeps its own list of
 *   them small and out of the way, and gives each move a line with a name.
 * @property {boolean} [hasLongTurns] A turn is many moves, so each gets a line with a name.
 * @property {(fresh: Entry[]) => number} [lingerMs] How long the scene that these entries led to
 *   stays, before another player's move replaces it. Left out, moves are shown as they come.
 * @property {(state: any, seen: number[], turn: number[]) => Json} [cover] For a device that is
 *   passed round: the private fields of `state` besides `hands`, as only these seats see them.
 * @property {BoardSettings} [settings]
 * @property {(game: Game) => Promise<Position>} [sample] What its picture shows. Left out, that
 *   is the referee's starting position.
 * @property {boolean} [showsRival] In a race, what an onlooker sees of its board is worth showing.
 * @property {(clock: Json | null) => boolean} [wantsCustody] Whether to take a seat under this
 *   clock with `custody: "player"`. Every command is then signed.
 * @property {(match: LiveMatch) => Promise<Guard>} [createGuard] Called before the first entry.
 */

/**
 * @typedef {object} Board
 * @property {Element} element It fills the width that it is given.
 * @property {Element} [aside] Shown beside the board: aids, a review, captured pieces.
 * @property {Element} [handover] Where the button that claims a turn goes, on a device that is
 *   passed round. Left out, it is under the board.
 * @property {(scene: Scene) => void} show Draws a scene, over any move that the board was
 *   showing ahead of the server. The same version may be shown again.
 * @property {(problem: import("../core/api.js").Problem) => boolean} [refused] Hears why a command
 *   was refused. True means that it has told the player, so no toast does.
 * @property {() => void} [focus] Takes the keyboard: in a run, at the start and after each button.
 */

/**
 * @typedef {object} BoardHost
 * @property {Game} game
 * @property {"play" | "view" | "picture"} mode A picture takes no input and has no controls.
 * @property {(command: Command) => Promise<boolean>} send Draw the move first, then send it. No
 *   scene is shown until the answer, and one always is after it, which rolls back a refused move.
 *   It never rejects.
 * @property {(text: string) => void} announce Tells a screen reader.
 * @property {(ratio: number) => void} setRatio Width over height, controls included, so that the
 *   board can be fitted to the window. It starts as 1.
 * @property {AbortSignal} signal Aborts when the board goes.
 * @property {Json} options The page's own wishes, such as an embed's `stones`.
 */

/**
 * @typedef {object} SceneFacts
 * @property {Json} settings
 * @property {number[]} you The seats played from here: none for a spectator, several at one device.
 * @property {boolean} flipped The viewer has asked to see it from the other side.
 * @property {Entry[]} entries The match's, up to this scene. A refereed position has none.
 * @property {Match | null} match The whole view, if this is a match.
 * @property {Mark[]} [marks]
 * @property {boolean} [over] The match has ended, though this scene may be an earlier one.
 * @property {number} [facing] On a device that is passed round, the seat that has it or gets it
 *   next. `you` is then that seat alone, or nobody while the hands are covered.
 */

/** A ring that an aid puts on a point: `hint`, `advice`, `forced` or `losing`. @typedef {{point: string, kind: string}} Mark */

/** `legal` is empty unless a move can be made from here. @typedef {Position & SceneFacts} Scene */

/**
 * How a seat is shown beside its player's name.
 * @typedef {object} Side
 * @property {string} [name] Such as "White".
 * @property {string} [colour] A CSS colour.
 * @property {string | number} [score]
 * @property {number} [team] Partners have the same.
 */

/**
 * A line of the move list. With no seat, it is a note across the whole width.
 * @typedef {{version: number, seat: number | null, text: string}} Ply
 */

/** @typedef {{draw: () => Node, reset: () => void}} BoardSettings */

/**
 * Stands between a match and the server. Whatever `take` throws stops the match in this browser,
 * and its message is shown.
 * @typedef {object} Guard
 * @property {(entries: Entry[], view: Match | null) => Promise<void>} take Checks new entries, in
 *   order, before they are shown. It must not wait for a `send`.
 * @property {(command: Command) => Promise<Command>} complete Adds what only this browser can,
 *   such as dice links, before the command is signed. Commands come one at a time.
 */

export {};
