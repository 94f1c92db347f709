/** The API's shapes, as far as the client reads them. `/docs` has them whole. */

/** @typedef {Record<string, any>} Json */
/** @typedef {{id: string, name: string | null, bot?: string | null}} Player */
/** @typedef {{type: string, seat?: number} & Json} Command */
/** @typedef {{moves: string[] | null, decisions: Command[], options: Command[]}} Legal */
/** @typedef {{winners: number[], reason: string, score: number[] | null}} Outcome */

/**
 * @typedef {object} Game
 * @property {string} slug
 * @property {string} name
 * @property {string} family
 * @property {{min: number, max: number, counts: number[]}} seats
 * @property {Json} settings A JSON Schema.
 * @property {Json} state A JSON Schema.
 * @property {string[]} commands
 * @property {Record<string, Json | null>} clocks
 * @property {string} default_clock
 * @property {string[]} bots
 * @property {boolean} rated
 * @property {boolean} secrets
 * @property {string[]} speeds
 * @property {string | null} default_speed
 * @property {Record<string, string>} rules
 * @property {string[]} aids
 * @property {string | null} guide
 */

/**
 * What a match and the stateless referee have in common.
 * @typedef {object} Position
 * @property {any} state
 * @property {number[]} turn
 * @property {Legal} legal
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Seat
 * @property {"me" | "open" | "link" | "player" | "bot"} kind
 * @property {Player | null} player
 * @property {Player | null} [offered_to]
 * @property {"server" | "player" | null} [custody]
 * @property {number | null} [away_since]
 * @property {string} [url]
 * @property {string} [qr]
 * @property {string} [sms]
 */

/**
 * @typedef {object} Clock
 * @property {Json} control
 * @property {number} now
 * @property {number | null} deadline
 * @property {(number | null)[]} remaining_ms
 * @property {number[]} running
 * @property {(number | null)[]} [delay_left_ms]
 * @property {(number | null)[]} [periods_left]
 * @property {(number | null)[]} [period_left_ms]
 */

/**
 * @typedef {object} MatchFacts
 * @property {string} id
 * @property {string} game
 * @property {Json} settings
 * @property {"waiting" | "playing" | "finished" | "aborted" | "expired"} status
 * @property {number} version
 * @property {string} head
 * @property {string} host
 * @property {number} created_at
 * @property {boolean} rated
 * @property {string | null} unrated_because
 * @property {boolean} resigning
 * @property {boolean} stale
 * @property {boolean} terms_open
 * @property {Json | null} origin
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {number} moves
 * @property {number | null} draw_offer
 * @property {Clock | null} clock
 * @property {number | null} due
 * @property {string[]} notices
 * @property {{before: number, after: number}[] | null} [ratings]
 * @property {number[] | null} [ip]
 */

/** @typedef {Position & MatchFacts} Match */

/**
 * One seat's run at a puzzle, in `state.runs`.
 * @typedef {object} Run
 * @property {"going" | "paused" | "solved" | "ended" | "waiting" | "solving" | "finished" | "gave-up"} status
 * @property {boolean} ticking
 * @property {number} elapsed_ms
 * @property {number | null} remaining_ms
 * @property {number} entries
 * @property {number} hints
 * @property {number} checks
 * @property {number | null} checks_left
 * @property {string | null} reason
 * @property {number | null} points
 * @property {string | null} assisted
 * @property {number} [inspection_ms]
 */

/**
 * A row of the game list, the seeks or one's own queue.
 * @typedef {Pick<Match, "id" | "game" | "settings" | "status" | "rated" | "version" | "moves"
 *   | "seats" | "turn" | "outcome" | "created_at" | "origin">
 *   & {clock: Json | null, ended_at: number | null, place?: string, host?: Player}} ListedMatch
 */

/** @typedef {{version: number, type: string, at: number, seat: number | null, data: Json} & Json} MatchEvent */
/** @typedef {{event: MatchEvent, hash: string, sig?: string, key?: string, opened?: Json[]}} Entry */

export {};
