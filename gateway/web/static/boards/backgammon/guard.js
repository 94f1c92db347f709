/** One player's defence against the server, in one match. It reads signed events, never views. */

import { Problem } from "../../core/api.js";
import { toHex, utf8 } from "../../core/bytes.js";
import { keep, recall } from "../../core/storage.js";
import { t } from "../../phrases/backgammon.js";
import { BrokenRecord, Chain } from "../../record/chain.js";
import { ownLink, promise } from "../../record/dice.js";
import { hmac } from "../../record/hashing.js";

/** @import { DeviceKey } from "../../core/device-key.js" */
/** @import { Command, Entry, Json, Match, MatchEvent } from "../../core/types.js" */

/**
 * What outlasts a reload, and is shared between tabs.
 * @typedef {object} Bookmark
 * @property {number} version With `head`, where the chain stood when we last bound ourselves.
 * @property {string} head
 * @property {number} rolled The last roll for which we have sent `roll`, and so our link.
 * @property {number} doubled The last roll before which we have signed a `double`.
 */

/** The last of these events tells whose link is due. */
const TURN_EVENTS = [
  "link_given",
  "dice_rolled",
  "move_played",
  "double_offered",
  "beaver_offered",
  "double_taken",
  "game_ended",
];

export class DiceGuard {
  /** The seats for which this browser holds the links. @type {number[]} */
  ownSeats = [];
  /** False once the host has changed the terms, since to sign those is the player's own choice. */
  termsAgreed = true;

  #player;
  #key;
  #secret;
  /** As it stood before the server was asked. Another tab may since have got ahead of this one. */
  #knownBefore;
  #termsIn = 1;
  #headers = 0;
  #resignationOffered = false;
  /** @type {number[]} */
  #turn = [];
  /** @type {Json} */
  #lastStep = {};
  /** The first event of the latest command. @type {Json} */
  #cause = {};

  /** @param {string} match @param {string} player @param {DeviceKey} key @param {string[]} serverKeys */
  constructor(match, player, key, serverKeys) {
    this.chain = new Chain(serverKeys, match);
    this.#player = player;
    this.#key = key.publicKey;
    this.#secret = key.secret;
    this.#knownBefore = this.#bookmark.version;
  }

  /** @param {Entry[]} entries @param {Match | null} view */
  async take(entries, view) {
    for (const entry of entries) {
      await this.chain.extend(entry);
      this.#checkExtends(this.#bookmark);
      await this.#checkOwnPart(entry.event);
      this.#checkNoLateDouble(entry.event);
      await this.#follow(entry);
    }
    if (view) this.#checkView(view);
  }

  /** A command with its dice links, once it is safe to send them. @param {Command} command */
  async complete(command) {
    if (!this.ownSeats.length) return command;
    const { type, seat = this.#seatOnTurn() } = command;
    const roll = this.chain.rolls + 1;
    if (type === "sign") return { ...command, commit: await this.#promise(seat, 1) };
    if (type === "double") {
      if (this.#bookmark.rolled >= roll) throw refusal("link_already_sent");
      this.#bind({ doubled: roll });
    }
    // With no link, the server says why the command cannot stand, and learns nothing.
    if (!["roll", "reveal"].includes(type) || !this.#linkIsDue(type, seat)) return command;
    // A server that held both a signed double and our link could see the dice, and then choose.
    const doubleAtLarge = this.#bookmark.doubled >= roll && this.#lastStep.type !== "double_taken";
    if (type === "roll" && doubleAtLarge) throw refusal("double_already_signed");
    this.#bind(type === "roll" ? { rolled: roll } : {});
    const link = toHex(await ownLink(this.#secret, this.chain.match, seat, roll));
    return { ...command, link, commit: await this.#promise(seat, roll + 1) };
  }

  get #storageName() {
    return `dice.${this.#player}.${this.chain.match}`;
  }

  /** @returns {Bookmark} */
  get #bookmark() {
    return { version: 0, head: "", rolled: 0, doubled: 0, ...recall(this.#storageName) };
  }

  /** Saves the head, before anything leaves that rests on it. @param {Partial<Bookmark>} marks */
  #bind(marks) {
    const { version, head } = this.chain;
    const saved = this.#bookmark;
    if (saved.version > version) throw refusal("tab_behind");
    this.#checkExtends(saved);
    if (!keep(this.#storageName, { ...saved, version, head, ...marks }))
      throw refusal("no_storage");
  }

  /** @param {Bookmark} bookmark */
  #checkExtends({ version, head }) {
    const shown = this.chain.hashes[version - 1];
    if (shown && shown !== head) throw new BrokenRecord(version, "other_history");
  }

  /** The server's claim that this is all there is so far. @param {Match} view */
  #checkView({ version, head, legal }) {
    const seen = Math.max(this.#knownBefore, this.chain.version);
    if (version < seen) throw new BrokenRecord(seen, "dropped");
    if (version !== this.chain.version || head !== this.chain.head) {
      throw new BrokenRecord(version, "other_view");
    }
    if (this.chain.signedTo < version) throw new BrokenRecord(version, "unsigned");
    const asked = this.ownSeats.length && legal.decisions.find(({ type }) => type === "reveal");
    if (asked && !this.#linkIsDue("reveal", asked.seat ?? this.#seatOnTurn())) {
      throw new BrokenRecord(version, "early_link");
    }
  }

  /**
   * A link sent at any other moment would show somebody the dice before they had decided.
   * @param {string} type @param {number} seat
   */
  #linkIsDue(type, seat) {
    const alone = this.#turn.length === 1 && this.#turn[0] === seat;
    if (!alone || !this.ownSeats.includes(seat)) return false;
    if (this.#resignationOffered || this.#headers < 2) return false;
    // The server could later disown the very event that asked for it.
    if (this.chain.signedTo < this.chain.version) return false;
    const last = this.#lastStep;
    const byOther = last.seat === 1 - seat;
    if (type === "roll")
      return last.type === "double_taken" || (last.type === "move_played" && byOther);
    if (last.type === "link_given") return byOther;
    return seat === 0 && (!last.type || last.type === "game_ended");
  }

  #seatOnTurn() {
    return this.ownSeats.find((seat) => this.#turn.includes(seat)) ?? this.ownSeats[0];
  }

  /** @param {number} seat @param {number} roll */
  async #promise(seat, roll) {
    const { match } = this.chain;
    return promise(match, seat, roll, await ownLink(this.#secret, match, seat, roll));
  }

  /** The chain shows that links keep their promises. Only we know that a promise is ours. @param {MatchEvent} event */
  async #checkOwnPart(event) {
    const { type, version, data } = event;
    for (const seat of this.ownSeats) {
      const gives = ["header_signed", "link_given"].includes(type) && event.seat === seat;
      if (!gives && type !== "dice_rolled") continue;
      const roll = type === "header_signed" ? 1 : data.roll + 1;
      if ((gives ? data.commit : data.commits[seat]) !== (await this.#promise(seat, roll))) {
        throw new BrokenRecord(version, "not_our_promise");
      }
    }
    if (!this.ownSeats.length || event.by !== this.#player || !event.command) return;
    if (!(await this.chain.signsCommand(this.#key, event))) {
      throw new BrokenRecord(version, "not_our_command");
    }
    if (event.command.expect < this.#termsIn) throw new BrokenRecord(version, "other_terms");
  }

  /** @param {MatchEvent} event */
  #checkNoLateDouble({ type, version }) {
    if (type !== "double_offered") return;
    const saved = this.#bookmark;
    const afterOurRoll = version > saved.version && saved.rolled > this.chain.rolls;
    if (afterOurRoll || this.#lastStep.type === "link_given") {
      throw new BrokenRecord(version, "late_double");
    }
  }

  /** @param {Entry} entry */
  async #follow({ event, hash }) {
    const { type, data } = event;
    if ("command" in event) this.#cause = event;
    if (type === "seat_taken") {
      const ours = data.player === this.#player && data.key === this.#key;
      if (ours && data.custody === "player") this.ownSeats.push(Number(event.seat));
    } else if (type === "match_created") {
      // A fork begins in the middle of a turn, less any link that was given for it.
      for (const inherited of event.given?.inheritance?.events ?? []) {
        if (inherited.type !== "link_given") this.#followTurn(inherited);
      }
    } else if (type === "terms_changed") {
      this.#termsIn = event.version;
      this.#headers = 0;
      // Our first link may have been on its way, and whoever saw it could now choose the dice.
      this.#secret = await hmac(this.#secret, utf8(hash));
      const signedByUs = this.ownSeats.length > 0 && this.#cause.by === this.#player;
      this.termsAgreed = signedByUs && this.#cause.command?.type === "change_terms";
    } else if (type === "header_signed") this.#headers += 1;
    else this.#followTurn(event);
    this.#turn = event.next?.turn ?? [];
  }

  /** @param {Json} event */
  #followTurn(event) {
    if (TURN_EVENTS.includes(event.type)) {
      this.#lastStep = event;
      this.#resignationOffered = false;
    } else if (["resignation_offered", "resignation_declined"].includes(event.type)) {
      this.#resignationOffered = event.type === "resignation_offered";
    }
  }
}

/** @param {"link_already_sent" | "double_already_signed" | "tab_behind" | "no_storage"} code */
const refusal = (code) => new Problem({ code, status: 0, detail: t(code) });
