/** Checks a whole record, as far as that can be done without the rules. */

import { toHex } from "../core/bytes.js";
import { BrokenRecord, Chain } from "./chain.js";
import { custodyLink } from "./dice.js";
import { hashJson, raw } from "./hashing.js";
import { checkProof } from "./proof.js";

/** @import { Entry, Json } from "../core/types.js" */

/** @typedef {{format: string, entries: Entry[], proof?: Json}} RecordFile */
/** @typedef {{player: string, key: string | null, custody: string}} Holder */
/** @typedef {Awaited<ReturnType<typeof checkRecord>>} Findings */

/**
 * Throws `BrokenRecord` at the first version that does not hold.
 * @param {RecordFile} record
 * @param {string[]} keys The server's. No key in the record is trusted to be one.
 */
export async function checkRecord({ entries, proof }, keys) {
  if (!entries.length) throw new BrokenRecord(1, "no_entries");
  const chain = new Chain(keys);
  const audit = new Audit(chain);
  for (const entry of entries) {
    await chain.extend(entry);
    await audit.take(entry).catch((error) => {
      throw error instanceof BrokenRecord ? error : new BrokenRecord(chain.version, "shapeless");
    });
  }
  if (audit.midCommand) throw new BrokenRecord(chain.version + 1, "cut_short");
  return {
    events: chain.version,
    keys: [...chain.signedBy],
    rolls: chain.rolls,
    ended: audit.ended,
    opened: audit.opened,
    sealed: audit.sealed,
    seats: [...audit.seats].map(([seat, holder]) => ({
      seat,
      ...holder,
      ...audit.tallyOf(holder.player),
    })),
    proof: proof === undefined ? null : await checkProof(chain, proof),
  };
}

/** What the chain leaves: the order of commands, the players' signatures and the server's links. */
class Audit {
  /** @type {Map<number, Holder>} */
  seats = new Map();
  opened = 0;
  sealed = 0;
  ended = false;
  midCommand = false;

  /** @type {Map<string, {commands: number, signed: number}>} */
  #tallies = new Map();
  /** Each dice promise in a signed command, with its player. @type {Set<string>} */
  #promised = new Set();
  /** @type {string | undefined} */
  #seed;
  #at = 0;
  #chain;

  /** @param {Chain} chain */
  constructor(chain) {
    this.#chain = chain;
  }

  /** @param {string} player */
  tallyOf(player) {
    const tally = this.#tallies.get(player) ?? { commands: 0, signed: 0 };
    this.#tallies.set(player, tally);
    return tally;
  }

  /** @param {Entry} entry The chain's latest. */
  async take({ event, opened = [] }) {
    this.#checkOrder(event);
    const shown = new Set(await Promise.all(opened.map(hashJson)));
    for (const { hash } of event.sealed ?? []) this[shown.has(hash) ? "opened" : "sealed"] += 1;
    this.#seed ??= opened.find(({ data }) => data.given?.seed)?.data.given.seed;
    const holder = opened.find(({ data }) => data.command)?.data ?? event;
    if (holder.command && event.by) await this.#checkCommand(event, holder);
    if (event.type === "seat_taken") {
      const { player, key, custody } = event.data;
      this.seats.set(Number(event.seat), { player, key, custody });
    }
    if (event.type === "terms_changed") {
      const { opened = [], linked = [] } = event.data;
      for (const emptied of [...opened, ...linked]) this.seats.delete(emptied);
      this.#promised.clear();
    }
    if (event.type === "header_signed") this.#checkOwnPromise(event.seat, event.data.commit);
    if (event.type === "dice_rolled") {
      for (const seat of [0, 1]) this.#checkOwnPromise(seat, event.data.commits[seat]);
      await this.#checkServerLinks(event.data);
    }
  }

  /** @param {import("./chain.js").Reason} reason */
  #broken(reason) {
    return new BrokenRecord(this.#chain.version, reason);
  }

  /** @param {Json} event */
  #checkOrder(event) {
    if (this.ended) throw this.#broken("after_the_end");
    if (!this.midCommand && !("command" in event)) throw this.#broken("no_command");
    if (!(event.at >= this.#at)) throw this.#broken("time_goes_back");
    this.#at = event.at;
    this.ended = event.type === "match_ended";
    this.midCommand = !("next" in event);
    if (!this.midCommand && this.#chain.signedTo < event.version) throw this.#broken("unsigned");
  }

  /** @param {Json} event @param {Json} holder The event, or the opened part with its command. */
  async #checkCommand(event, holder) {
    const seat = [...this.seats.values()].find(({ player }) => player === event.by);
    const tally = this.tallyOf(event.by);
    tally.commands += 1;
    if (holder.player_sig === undefined) {
      if (seat?.custody === "player") throw this.#broken("unsigned_command");
      return;
    }
    const key = seat ? seat.key : event.given?.key;
    if (!(await this.#chain.signsCommand(key, holder))) throw this.#broken("wrong_player_sig");
    tally.signed += 1;
    if (holder.command.commit) this.#promised.add(`${event.by} ${holder.command.commit}`);
  }

  /** A seat held its own links only if each promise is one that it signed. @param {number | null} seat @param {string} commit */
  #checkOwnPromise(seat, commit) {
    const holder = this.seats.get(Number(seat));
    if (holder?.custody === "player" && !this.#promised.has(`${holder.player} ${commit}`)) {
      throw this.#broken("unsigned_promise");
    }
  }

  /** @param {Json} rolled */
  async #checkServerLinks({ roll, links }) {
    for (const [seat, { custody }] of this.seats) {
      if (custody !== "server" || !this.#seed) continue;
      const due = toHex(await custodyLink(raw(this.#seed), seat, roll));
      if (links[seat] !== due) throw this.#broken("wrong_server_link");
    }
  }
}
