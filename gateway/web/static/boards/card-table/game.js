/** What a card game tells the table about itself. It is all drawing and wording, and no rules. */

/** @import { Child } from "../../core/dom.js" */
/** @import { Command, Entry, Json, MatchEvent } from "../../core/types.js" */
/** @import { BoardModule } from "../board.js" */
/** @import { Pack } from "../cards/packs.js" */

/**
 * @typedef {object} CardGame
 * @property {Pack} pack
 * @property {string[]} emblem The cards in its picture, with `?` for one face down.
 * @property {boolean} [inPairs]
 * @property {(move: string, sight: Sight) => Way} way How one of `legal.moves` is picked.
 * @property {(sight: Sight, ways: Way[]) => string} prompt What is asked of the seat on turn.
 * @property {(sight: Sight) => Child} middle
 * @property {(sight: Sight) => Child[]} [facts] Along the top, such as trumps.
 * @property {(sight: Sight, seat: number) => Child[]} [tags] By a seat's name, such as its bid.
 * @property {(sight: Sight, seat: number) => string[][] | undefined} [groups] Parts of a hand that
 *   are held apart.
 * @property {Record<string, (entry: Entry, words: Words) => string | undefined>} [tells] By an
 *   event's type or a move's verb, or `card` for a move with none: its line in the move list, where
 *   the plain one in `telling.js` will not do.
 * @property {(event: MatchEvent) => boolean} [speaks] Whether that line is also shown at the seat.
 *   Left out, all are.
 * @property {(sight: Sight) => Child} [reckoning] How the last deal was scored, if one has been.
 * @property {(sight: Sight) => [title: string, body: Child][]} [records] Kept beside the table.
 * @property {BoardModule["cover"]} [cover]
 */

/**
 * One way to move.
 * @typedef {object} Way
 * @property {string} label
 * @property {Child} [face] What its button shows, if not the label.
 * @property {string} [asks] What is asked once its cards are picked, if there is more to choose.
 * @property {string[]} [cards] Those that are picked for it.
 * @property {boolean} [deliberate] Even a single card waits for the button.
 * @property {boolean} [keeps] The cards stay in the hand.
 * @property {boolean} [yields] It is made instead of playing a card.
 * @property {boolean} [calls] It carries the last-card call.
 * @property {string} [pile] A tap on this pile makes it too.
 * @property {number} [seat] So does a tap on this seat, once its cards are picked.
 */

/** @typedef {Way & {cards: string[], command: Command}} Offer */

/**
 * @typedef {object} Words
 * @property {(seat: number) => string} name
 * @property {(cards: string[]) => string} cards
 */

/**
 * What is being drawn.
 * @typedef {object} Sight
 * @property {any} state
 * @property {Json} settings
 * @property {number[]} turn
 * @property {Pack} pack
 * @property {(seat: number) => string} name
 * @property {(seat: number) => Json} bearing Styles that say which way a seat lies from the middle.
 * @property {(type: string) => MatchEvent | undefined} just An event of the latest command.
 * @property {(pile: string) => (() => void) | undefined} tap What a tap on a pile does just now.
 */

export {};
