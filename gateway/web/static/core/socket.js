/** The WebSocket. It reconnects by itself, resumes each match, and sends again what went unanswered. */

import { noteWritten } from "./api.js";
import { Observed } from "./observed.js";

/** @import { Json } from "./types.js" */

/** @typedef {(frame: Json) => void} Listener */
/** @typedef {{after: () => number, listener: Listener}} Watch */

const REFUSED = 1008;
const RESTARTING = 1012;
const LONGEST_WAIT_MS = 8000;
const LONGEST_SILENCE_MS = 10_000;
const PASSING = ["store_away", "rate_limited"];

export class Socket {
  status = new Observed(/** @type {"idle" | "open" | "lost" | "refused"} */ ("idle"));

  /** @type {WebSocket | null} */
  #wire = null;
  #failures = 0;
  #timer = 0;
  #silence = 0;
  #token;
  /** @type {Map<string, Watch>} */
  #matches = new Map();
  /** The last version heard of each running match that only the topic `mine` follows. @type {Map<string, number>} */
  #background = new Map();
  /** @type {Map<string, Set<Listener>>} */
  #topics = new Map();
  /** @type {Map<string, {frame: Json, resolve: Listener}>} */
  #unanswered = new Map();

  /** @param {string} [token] Left out, the cookie signs in. */
  constructor(token) {
    this.#token = token;
    addEventListener("online", () => this.status.value === "lost" && this.reconnect());
    // A dead connection can look open for a long time.
    addEventListener("offline", () => this.#wire && this.#lose(0));
  }

  /**
   * Gives the listener every frame about a match.
   * @param {string} match
   * @param {Watch} watch `after` gives the version to resume from.
   * @returns {(stillMine: boolean) => void} Stops that.
   */
  watchMatch(match, watch) {
    this.#matches.set(match, watch);
    this.#background.delete(match);
    this.#send({ op: "watch", match, after: watch.after() });
    return (stillMine) => {
      if (this.#matches.get(match) !== watch) return;
      this.#matches.delete(match);
      // To unwatch it would also drop it from the topic.
      if (stillMine && this.#topics.has("mine")) {
        this.#background.set(match, watch.after());
        this.#send({ op: "watch", match, after: watch.after(), view: false });
      } else this.#send({ op: "unwatch", match });
    };
  }

  /**
   * `lobby` hears the seeks. `mine` hears all other frames, with no views.
   * @param {"mine" | "lobby"} topic
   * @param {Listener} listener
   * @param {AbortSignal} [signal]
   */
  watchTopic(topic, listener, signal) {
    if (signal?.aborted) return;
    const listeners = this.#topics.get(topic) ?? new Set();
    this.#topics.set(topic, listeners.add(listener));
    if (listeners.size === 1) this.#send({ op: "watch", topic, view: false });
    signal?.addEventListener("abort", () => {
      listeners.delete(listener);
      if (listeners.size) return;
      this.#topics.delete(topic);
      this.#send({ op: "unwatch", topic });
    });
  }

  /**
   * @param {string} match
   * @param {Json} command With its `id`.
   * @returns {Promise<Json>} The `ack`, `stale` or `problem`.
   */
  command(match, command) {
    const frame = { ...command, op: "command", match };
    return new Promise((resolve) => {
      this.#unanswered.set(command.id, { frame, resolve });
      this.#send(frame);
      if (this.#unanswered.size === 1) this.#awaitAnswers();
    });
  }

  reconnect() {
    this.#drop();
    const wire = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/ws`);
    wire.onopen = () => this.#greet();
    wire.onmessage = ({ data }) => {
      this.#hear(JSON.parse(data));
      this.#awaitAnswers();
    };
    wire.onclose = ({ code }) => this.#lose(code);
    this.#wire = wire;
  }

  close() {
    this.#drop();
    this.status.set("idle");
  }

  /** What cannot go now is not lost: the greeting says all that still stands. @param {Json} frame */
  #send(frame) {
    if (this.#wire?.readyState === WebSocket.OPEN) this.#wire.send(JSON.stringify(frame));
    else if (!this.#wire && this.status.value === "idle" && frame.op !== "unwatch") {
      this.reconnect();
    }
  }

  /** A connection that dies on the way looks open, and all that tells is that no answer comes. */
  #awaitAnswers() {
    clearTimeout(this.#silence);
    if (this.#unanswered.size && this.status.value === "open") {
      this.#silence = setTimeout(() => this.#lose(0), LONGEST_SILENCE_MS);
    }
  }

  #greet() {
    this.#send({ op: "hello", token: this.#token });
    // Matches go first, so that the topic does not send them again from their beginning.
    for (const [match, { after }] of this.#matches) {
      this.#send({ op: "watch", match, after: after() });
    }
    for (const [match, after] of this.#background) {
      this.#send({ op: "watch", match, after, view: false });
    }
    for (const topic of this.#topics.keys()) this.#send({ op: "watch", topic, view: false });
    for (const { frame } of this.#unanswered.values()) this.#send(frame);
  }

  /** @param {Json} frame */
  #hear(frame) {
    if (frame.op === "welcome") {
      this.#failures = 0;
      this.status.set("open");
      return;
    }
    const asked = this.#unanswered.get(frame.id);
    if (asked) {
      // The command may yet have been stored, and only asking again will tell.
      if (frame.code === "store_away") return void setTimeout(() => this.#send(asked.frame), 1000);
      if (frame.op === "ack") noteWritten(frame.position);
      this.#unanswered.delete(frame.id);
      asked.resolve(frame);
      return;
    }
    // A watch has been turned down for now. The next greeting, a few seconds on, asks again.
    if (frame.op === "problem" && PASSING.includes(frame.code) && this.status.value === "open") {
      this.#failures = 3;
      this.#lose(0);
      return;
    }
    const watch = this.#matches.get(frame.match);
    if (watch) watch.listener(frame);
    else if (frame.op === "events" && this.#topics.has("mine")) {
      const { type, version } = frame.entries.at(-1).event;
      if (type === "match_ended") this.#background.delete(frame.match);
      else this.#background.set(frame.match, version);
    }
    const topic = frame.op === "lobby" ? "lobby" : "mine";
    for (const listener of this.#topics.get(topic) ?? []) listener(frame);
  }

  /** @param {number} code */
  #lose(code) {
    this.#drop();
    this.status.set(code === REFUSED ? "refused" : "lost");
    if (code === REFUSED) return;
    // The wait is spread out, so that a server's clients do not all come back at once.
    const wait = code === RESTARTING ? 1000 : Math.min(LONGEST_WAIT_MS, 500 * 2 ** this.#failures);
    this.#failures += 1;
    this.#timer = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
  }

  #drop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#silence);
    if (!this.#wire) return;
    this.#wire.onopen = this.#wire.onmessage = this.#wire.onclose = null;
    this.#wire.close();
    this.#wire = null;
  }
}

/** The page's own, which opens when it is first needed. */
export const socket = new Socket();
