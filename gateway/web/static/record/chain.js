/** Follows a match entry by entry, checking all that can be checked without knowing its rules. */

import { Problem } from "../core/api.js";
import { canonical } from "../core/bytes.js";
import { t } from "../phrases/record.js";
import { promise, throwDice } from "./dice.js";
import { hashJson, isRecordable, NO_HASH, raw } from "./hashing.js";
import { commandIsSigned, eventIsSigned } from "./signatures.js";

/** @import { Entry, Json, MatchEvent } from "../core/types.js" */
/** @typedef {Parameters<typeof t>[0]} Reason */

/** A record that does not hold, with the first version at which it fails. */
export class BrokenRecord extends Problem {
  /** @param {number} version @param {Reason} reason */
  constructor(version, reason) {
    const detail = t("broken", { version, reason: t(reason) });
    super({ code: "broken_record", status: 0, detail });
    this.version = version;
    this.reason = reason;
  }
}

export class Chain {
  /** The hash of version n is at n - 1. @type {string[]} */
  hashes = [];
  /** The last version that a server signature covers. */
  signedTo = 0;
  /** @type {Set<string>} */
  signedBy = new Set();
  rolls = 0;

  /** By seat. @type {Map<number | null, string>} */
  #promises = new Map();
  #linked = false;
  /** Whether the next roll opens a game. Null where a fork begins, which only the rules can tell. @type {boolean | null} */
  #opening = null;
  /** @type {Set<string>} */
  #commands = new Set();

  /** @param {string[]} keys The server's. @param {string} [match] Left out, the first event says. */
  constructor(keys, match = "") {
    this.keys = keys;
    this.match = match;
  }

  get version() {
    return this.hashes.length;
  }

  get head() {
    return this.hashes.at(-1) ?? NO_HASH;
  }

  /** Takes the next entry, or throws `BrokenRecord`. @param {Entry} entry */
  async extend(entry) {
    try {
      await this.#checkLink(entry);
      await this.#checkOpened(entry);
      const signer = "sig" in entry ? await this.#signerOf(entry) : null;
      this.#checkOpening(entry.event);
      await this.#checkDice(entry.event);
      this.#checkOnce(entry.event);
      this.hashes.push(entry.hash);
      this.match = entry.event.match;
      if (!signer) return;
      this.signedTo = this.version;
      this.signedBy.add(signer);
    } catch (error) {
      // Whatever a forged entry makes this stumble over is the record's fault.
      throw error instanceof BrokenRecord ? error : this.#broken("shapeless");
    }
  }

  /**
   * Whether a key signed the command that the latest event holds, on an earlier head of this chain.
   * @param {string} key
   * @param {Json} holder The event, or its opened part.
   */
  async signsCommand(key, { command, player_sig }) {
    const head = command.expect < this.version && this.hashes[command.expect - 1];
    return head ? commandIsSigned(key, { match: this.match, head, command }, player_sig) : false;
  }

  /** @param {Reason} reason */
  #broken(reason) {
    return new BrokenRecord(this.version + 1, reason);
  }

  /** @param {Entry} entry */
  async #checkLink({ event, hash }) {
    if (!event || !hash) throw this.#broken("shapeless");
    if (!isRecordable(event)) throw this.#broken("not_canonical");
    if ((await hashJson(event)) !== hash) throw this.#broken("wrong_hash");
    if (event.version !== this.version + 1) throw this.#broken("wrong_version");
    if (event.prev !== this.head) throw this.#broken("wrong_prev");
    const named = typeof event.match === "string" && event.match;
    if (!named || (this.match && named !== this.match)) throw this.#broken("wrong_match");
  }

  /** @param {Entry} entry */
  async #checkOpened({ event, opened = [] }) {
    const sealed = (event.sealed ?? []).map((/** @type {Json} */ part) => part.hash);
    for (const part of opened) {
      if (!isRecordable(part)) throw this.#broken("not_canonical");
      if (!sealed.includes(await hashJson(part))) throw this.#broken("wrong_part");
    }
  }

  /** @param {Entry} entry */
  async #signerOf({ hash, sig = "", key: hint }) {
    // The hint is outside the hash, so it only orders the keys and never rules one out.
    const unhinted = (/** @type {string} */ key) => Number(key.slice(0, 16) !== hint);
    for (const key of this.keys.toSorted((a, b) => unhinted(a) - unhinted(b))) {
      if (await eventIsSigned(key, hash, sig)) return key;
    }
    throw this.#broken("wrong_signature");
  }

  /** A signature holds wherever it is copied to, but a player's `id` is good for one command. @param {Json} event */
  #checkOnce({ by, command, player_sig }) {
    if (!player_sig || !command?.id) return;
    const name = `${by} ${command.id}`;
    if (this.#commands.has(name)) throw this.#broken("command_twice");
    this.#commands.add(name);
  }

  /** An opening passes over doubles, so to call a roll one would be to choose the dice. @param {Json} event */
  #checkOpening({ type, data, given }) {
    if (type === "dice_rolled" && data.opening !== (this.#opening ?? data.opening)) {
      throw this.#broken("wrong_opening");
    }
    if (type === "match_created") this.#opening = given?.inheritance ? null : true;
    else if (type === "game_ended") this.#opening = true;
    else if (type === "dice_rolled" || type === "move_played") this.#opening = false;
  }

  /** @param {MatchEvent} event */
  async #checkDice({ type, seat, data, match }) {
    if (type === "header_signed") {
      if (this.#promises.has(seat)) throw this.#broken("header_twice");
      this.#promises.set(seat, data.commit);
    } else if (type === "terms_changed") {
      if (this.#linked) throw this.#broken("terms_after_link");
      this.#promises.clear();
    } else if (type === "link_given") {
      await this.#checkPromise(seat ?? -1, data.roll, data.link);
      this.#linked = true;
    } else if (type === "dice_rolled") {
      for (const giver of [0, 1]) await this.#checkPromise(giver, data.roll, data.links[giver]);
      const thrown = await throwDice(match, data.roll, data.links.map(raw), data.opening);
      if (canonical(thrown) !== canonical({ dice: data.dice, ties: data.ties })) {
        throw this.#broken("wrong_dice");
      }
      this.#promises = new Map(data.commits.entries());
      this.#linked = true;
      this.rolls += 1;
    }
  }

  /** @param {number} seat @param {number} roll @param {string} link */
  async #checkPromise(seat, roll, link) {
    if (roll !== this.rolls + 1) throw this.#broken("wrong_roll");
    const promised = await promise(this.match, seat, roll, raw(link));
    if (promised !== this.#promises.get(seat)) throw this.#broken("wrong_link");
  }
}
