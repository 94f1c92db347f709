/** The near side of the table: your hand, the buttons over it, and making a move with them. */

import { fill, h, say } from "../../core/dom.js";
import { t } from "../../phrases/card-table.js";
import { coveredFan, newcomers, openFan } from "./fan.js";
import { preferences } from "./pace.js";
import { afterTap, pickOf } from "./picking.js";

/** @import { Command, Legal } from "../../core/types.js" */
/** @import { CardGame, Offer, Sight } from "./game.js" */

export const JUMP_IN = "jump_in";

/**
 * @param {CardGame} game
 * @param {(command: Command) => void} send
 * @param {() => void} redraw
 */
export function playing(game, send, redraw) {
  const prompt = h("p", { class: "asked", role: "status" });
  const choices = h("div", { class: "choices" });
  const holder = h("div", { class: "holder" });
  const freshIn = newcomers();
  /** @type {string[]} */
  let hand = [];
  /** @type {Offer[]} */
  let all = [];
  /** @type {number[]} */
  let tapped = [];
  /** The places of the cards that are on their way to the server. @type {number[] | null} */
  let sent = null;
  let calling = false;
  let cursor = 0;
  let situation = "";

  /** Of a move that is listed both with the last-card call and without, the one that is meant. */
  const offers = () => {
    const called = new Set(all.flatMap(({ calls, cards }) => (calls ? cards : [])));
    return all.filter(({ calls, cards }) => !sent && (!called.has(cards[0]) || calls === calling));
  };
  const pick = () => pickOf(hand, offers(), tapped);
  /** The moves that have a button just now. */
  const atHand = () => {
    const { ready } = pick();
    return ready.length ? ready : offers().filter(({ cards }) => !cards.length);
  };

  /** @param {Offer} offer */
  function make(offer) {
    sent = offer.keeps || !offer.cards.length ? [] : pick().picked;
    tapped = [];
    send(offer.command);
    redraw();
  }

  /** @param {number} place @param {MouseEvent} event */
  function tap(place, event) {
    cursor = place;
    const again = tapped.length === 1 && tapped[0] === place;
    const next = again ? tapped : afterTap(hand, offers(), tapped, place);
    const { ready, more } = pickOf(hand, offers(), next);
    const sure =
      next.includes(place) &&
      ready.length === 1 &&
      !more &&
      !ready[0].deliberate &&
      ready[0].cards.length === 1;
    const finger =
      /** @type {PointerEvent} */ (event).pointerType === "touch" && !preferences.value.one_tap;
    // A fanned card is narrower than a finger, and a double click's second half is meant for no card.
    if (sure && (again || (!finger && event.detail < 2))) {
      tapped = next;
      return make(ready[0]);
    }
    tapped = again ? [] : next;
    redraw();
  }

  /** @param {Offer} offer */
  const choiceButton = (offer) =>
    h(
      "button",
      {
        type: "button",
        class: offer.yields || offer.face ? "plain-choice" : "main-choice",
        "aria-label": offer.face ? offer.label : null,
        "data-key": offer.command.move,
        onclick: () => make(offer),
      },
      offer.face ?? offer.label,
    );

  function callButton() {
    const onclick = () => {
      calling = !calling;
      redraw();
    };
    const props = {
      type: "button",
      class: "last-call",
      "aria-pressed": calling,
      "data-key": "call",
    };
    return h("button", { ...props, onclick }, t("last_card"));
  }

  return {
    element: h("div", { class: "near-side" }, prompt, holder, choices),
    /** Takes a new scene. Picks outlast other players' moves. @param {Sight} sight @param {Legal} legal @param {number} seat */
    take(sight, { moves, options }, seat) {
      hand = sight.state.hands[seat] ?? [];
      const commands = [
        ...(moves ?? []).map((move) => ({ type: "move", move })),
        ...options.filter(({ type }) => type === JUMP_IN),
      ];
      all = commands.map((command) => ({ cards: [], ...game.way(command.move, sight), command }));
      sent = null;
      const now = [seat, hand, all.length > 0].join();
      if (now === situation) return;
      situation = now;
      tapped = [];
      calling = false;
      const playable = hand.findIndex((card) => all.some(({ cards }) => cards.includes(card)));
      if (playable >= 0) cursor = playable;
    },
    /** @param {(offer: Offer) => boolean} wanted */
    shortcut(wanted) {
      const offer = atHand().find(wanted);
      return offer && (() => make(offer));
    },
    /** @returns {boolean} Whether anything was picked. */
    letGo: () => tapped.splice(0).length > 0,
    /** @param {number} place */
    rest(place) {
      cursor = place;
    },
    /** Whether the next thing to do is a button, and not a card. */
    wantsButton: () => offers().length > 0 && offers().every(({ cards }) => !cards.length),
    /** @param {Sight} sight @param {number} seat @param {boolean} own */
    draw(sight, seat, own) {
      const { state, pack } = sight;
      const open = offers();
      const jumping = open.some(({ command }) => command.type === JUMP_IN);
      const mayCall = !sent && all.some(({ calls }) => calls);
      const asked = jumping ? t("may_jump_in") : open.length ? game.prompt(sight, open) : "";
      const said = pick().ready[0]?.asks ?? asked;
      say(prompt, said);
      fill(choices, mayCall && callButton(), atHand().map(choiceButton));
      if (!state.hands[seat]) return fill(holder, coveredFan(pack, state.hand_sizes[seat]));

      const { picked, fitting, more } = pick();
      const playable = new Set(open.flatMap(({ cards }) => cards));
      const choosing = open.some(({ cards, yields }) => cards.length || yields);
      const fresh = own ? freshIn(seat, state.deal, hand) : [];
      const groups = game.groups?.(sight, seat) ?? [];
      const cards = hand.map((card, place) => {
        const group = groups.findIndex((some) => some.includes(card));
        return {
          card,
          place,
          playable: playable.has(card),
          dim: choosing && !(more ? fitting : playable).has(card),
          picked: picked.includes(place),
          fresh: fresh.includes(place),
          group: group < 0 ? undefined : group,
        };
      });
      const label = own ? t("your_hand") : t("hand_of", { name: sight.name(seat) });
      const left = cards.filter(({ place }) => !sent?.includes(place));
      fill(holder, openFan(pack, left, label, cursor, tap));
    },
  };
}
