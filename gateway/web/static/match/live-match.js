/** One match as this browser follows and plays it. */

import { get, Problem, post } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { sign } from "../core/device-key.js";
import { Observed } from "../core/observed.js";
import { me } from "../core/session.js";
import { Socket, socket } from "../core/socket.js";

/** @import { BoardModule, Guard } from "../boards/board.js" */
/** @import { Command, Entry, Json, Match } from "../core/types.js" */

/** To lose a race with the end of the match is no more an error than a stale command is. */
const TOO_LATE = ["match_over", "out_of_time"];
/** How long an entry that REST has shown may take to come by the socket too. */
const ON_ITS_WAY_MS = 2000;

export class LiveMatch {
  /** All so far: the entry of version n is at n - 1. @type {Entry[]} */
  entries = [];
  /** Why the match has stopped in this browser, if it has. */
  failure = new Observed(/** @type {Error | null} */ (null));
  /** The latest frame that is no entry, such as a reaction. */
  aside = new Observed(/** @type {Json | null} */ (null));
  /**
   * Set each time that the server says it is watching. An aside from before then never comes,
   * though the socket was open, so what it told of must be read now.
   */
  watching = new Observed(false);
  /** When the view came, by `performance.now()`. Its clocks run on from then. */
  seenAt = performance.now();
  /** Whether the view is of the last entry, which it is not until the backlog has come. */
  caughtUp = false;

  /** @type {Guard | undefined} */
  #guard;
  #socket;
  #hearing = Promise.resolve();
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /**
   * @param {Match} view
   * @param {AbortSignal} signal
   * @param {string} [token] A seat's, if it is played on somebody else's device.
   */
  constructor(view, signal, token) {
    this.id = view.id;
    this.view = new Observed(view);
    this.signal = signal;
    this.token = token;
    this.#socket = token ? new Socket(token) : socket;
  }

  /** Starts to follow it, until the signal aborts. @param {Pick<BoardModule, "createGuard">} module */
  async watch(module) {
    this.#guard = await module.createGuard?.(this);
    this.signal.throwIfAborted();
    const stop = this.#socket.watchMatch(this.id, {
      after: () => this.entries.length,
      listener: (frame) => {
        const at = performance.now();
        if (frame.op === "watching") this.watching.set(true);
        this.#hearing = this.#hearing
          .then(() => this.#hear(frame, at))
          .catch((error) => this.failure.set(error));
      },
    });
    this.signal.addEventListener("abort", () => {
      const { outcome, you, legal } = this.view.value;
      stop(!outcome && (you.length > 0 || legal.options.some(({ type }) => type === "decline")));
      if (this.token) this.#socket.close();
    });
  }

  /** The key that must sign this browser's commands, if its seat holds its own dice links. */
  get key() {
    const { you, seats } = this.view.value;
    const held = you.some((seat) => seats[seat].custody === "player");
    return held ? (me.value?.key ?? null) : null;
  }

  /**
   * Sends a command decided on the present view, and waits until the view shows it.
   * @param {Command} command
   * @returns {Promise<boolean>} False if the match moved on first. A refusal is thrown.
   */
  send(command) {
    return this.#inTurn(command, async (body) => {
      const answer = await this.#socket.command(this.id, body);
      // A command's entries come before its answer.
      await this.#hearing;
      if (answer.op === "problem" && !TOO_LATE.includes(answer.code)) throw new Problem(answer);
      return answer.op === "ack";
    });
  }

  /**
   * Sends an option that is meant whatever the others do meanwhile, such as giving up: again on
   * each new view, for as long as that offers it and this page follows the match.
   * @param {Command} option
   */
  async insist(option) {
    let view = this.view.value;
    while (!(await this.send(option))) {
      const sentOn = view.version;
      view = await this.view.once(({ version }) => version > sentOn);
      const { options } = view.legal;
      if (!options.some(({ type, seat }) => type === option.type && seat === option.seat)) return;
    }
  }

  /**
   * Sends a command by REST, whose answer alone shows a new link.
   * @param {Command} command
   * @returns {Promise<{match: Match}>}
   */
  post(command) {
    const path = `/v1/matches/${this.id}/commands`;
    return this.#inTurn(command, (body) => post(path, body, { token: this.token }));
  }

  /** Reads what time alone can change, with no entry to tell of it: a pause, a claim, a run's clock. */
  async refresh() {
    const { signal, token } = this;
    /** @type {Match} */
    const view = await get(`/v1/matches/${this.id}`, {}, { signal, token });
    const held = this.view.value;
    if (view.head !== held.head || !this.caughtUp) return;
    this.seenAt = performance.now();
    this.view.set({ ...held, clock: view.clock, legal: view.legal, state: view.state });
  }

  /** Fetches the sealed parts that the end of the match has opened. */
  async unseal() {
    const { signal, token } = this;
    const { entries } = await get(`/v1/matches/${this.id}/record`, {}, { signal, token });
    this.entries = this.entries.map((entry, place) => ({
      ...entry,
      opened: entries[place].opened,
    }));
  }

  /** A socket that has died can look open while the match goes on, so this asks past it. */
  async probe() {
    const { signal, token } = this;
    const after = this.entries.length;
    const path = `/v1/matches/${this.id}/events`;
    const { items } = await get(path, { after, limit: 1 }, { signal, token });
    if (!items.length) return;
    await new Promise((resolve) => setTimeout(resolve, ON_ITS_WAY_MS));
    await this.#hearing;
    const following = !signal.aborted && !this.failure.value;
    if (following && this.entries.length === after) this.#socket.reconnect();
  }

  /**
   * One at a time, so that no dice link goes out while a double is still on its way.
   * @template Answer
   * @param {Command} command
   * @param {(body: Command) => Promise<Answer>} deliver
   */
  #inTurn(command, deliver) {
    const { version, head } = this.view.value;
    const sent = this.#sending
      .then(() => this.#completed({ id: randomId(), expect: version, ...command }, head))
      .then(deliver);
    this.#sending = sent.catch(() => {});
    return sent;
  }

  /** @param {Command} command @param {string} viewedHead @returns {Promise<Command>} */
  async #completed(command, viewedHead) {
    if (this.failure.value) throw this.failure.value;
    const body = (await this.#guard?.complete(command)) ?? command;
    if (!this.key) return body;
    const head = this.entries[body.expect - 1]?.hash ?? viewedHead;
    return {
      ...body,
      sig: await sign(this.key, "command", { match: this.id, head, command: body }),
    };
  }

  /** @param {Json} frame @param {number} at */
  async #hear(frame, at) {
    if (this.failure.value || this.signal.aborted) return;
    if (frame.op === "problem") throw new Problem(frame);
    if (frame.op === "ratings") {
      return this.view.set({ ...this.view.value, ratings: frame.ratings, ip: frame.ip });
    }
    if (frame.op !== "events" && frame.op !== "watching") return this.aside.set(frame);

    // An earlier watch on this socket may still be sending, from before or beyond what is held.
    /** @type {Entry[]} */
    const sent = frame.entries ?? [];
    const next = sent.findIndex(({ event }) => event.version === this.entries.length + 1);
    const fresh = next < 0 ? [] : sent.slice(next);
    const atHead = frame.view?.version === this.entries.length + fresh.length;
    /** @type {Match | null} */
    const view = atHead && (this.caughtUp || frame.op === "watching") ? frame.view : null;
    await this.#guard?.take(fresh, view);
    this.entries = [...this.entries, ...fresh];
    if (!view) return;
    this.caughtUp = true;
    this.seenAt = at;
    this.view.set(view);
  }
}
