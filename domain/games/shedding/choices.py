"""What a seat may do, and why it may not do the rest. All of it rests on what that seat sees."""

from collections.abc import Iterable

from domain.cards.deck import Card
from domain.games.shedding.notation import CALL, CHALLENGE, DRAW, PASS, SWAP, Play, play_of
from domain.games.shedding.packs import WILD_DRAW_FOUR, Power
from domain.games.shedding.shed import Shed
from domain.refusals import Refused, illegal_move
from domain.tables.hands import check_held


def moves(shed: Shed, seat: int) -> list[str]:
    cards = playable(shed, seat)
    plays = [move for card in cards for move in spellings(shed, seat, card)]
    return plays + _verbs(shed, can_play=bool(cards))


def playable(shed: Shed, seat: int) -> list[Card]:
    hand = shed.hands[seat]
    cards = {card for card in (hand[-1:] if shed.has_drawn else hand) if fits(shed, seat, card)}
    return sorted(cards, key=shed.house.pack.place)


def fits(shed: Shed, seat: int, card: Card) -> bool:
    if _is_barred_four(shed, seat, card):
        return False
    kinds = shed.house.pack.kinds
    kind, top = kinds[card], kinds[shed.discards[-1]]
    matches = kind.suit in (None, shed.suit) or kind.face == top.face
    if not shed.penalty or not matches:
        return matches
    stacking = shed.house.stacking
    return kind.draws > 0 if stacking == "any" else stacking == "same" and kind.draws == top.draws


def holds_suit(shed: Shed, cards: Iterable[Card], suit: str) -> bool:
    return any(shed.house.pack.kinds[card].suit == suit for card in cards)


def power_in_play(shed: Shed, seat: int, card: Card) -> Power | None:
    """A last card ends the hand, so it skips nobody and moves no hands."""
    return shed.house.power_of(card) if len(shed.hands[seat]) > 1 else None


def owes_call(shed: Shed, seat: int, card: Card) -> bool:
    return _may_call(shed, seat) and power_in_play(shed, seat, card) not in ("swap", "rotate")


def spellings(shed: Shed, seat: int, card: Card) -> list[str]:
    """Every way to play a card. Forgetting the call is one of them."""
    pack, ways = shed.house.pack, [card]
    if pack.kinds[card].suit is None:
        ways = [f"{card} {suit}" for suit in pack.suits.values()]
    elif power_in_play(shed, seat, card) == "swap":
        ways = [f"{card} {SWAP} {other}" for other in range(shed.seats) if other != seat]
    return [f"{way} {CALL}" for way in ways] + ways if owes_call(shed, seat, card) else ways


def jumps(shed: Shed, seat: int) -> list[str]:
    if _objection_to_jumping(shed, seat) or shed.discards[-1] not in shed.hands[seat]:
        return []
    return spellings(shed, seat, shed.discards[-1])


def objection(shed: Shed, seat: int, move: str) -> Refused | None:
    """To a move on turn."""
    if move in (DRAW, PASS, CHALLENGE):
        can_play = not shed.house.draws_at_will and bool(playable(shed, seat))
        verbs = _verbs(shed, can_play=can_play)
        return None if move in verbs else _objection_to_verb(shed, move, verbs)
    play = play_of(move)
    check_held(shed.hands[seat], [play.card])
    return _objection_to_card(shed, seat, play.card) or _objection_to_wording(shed, seat, play)


def objection_to_jump(shed: Shed, seat: int, move: str) -> Refused | None:
    if refusal := _objection_to_jumping(shed, seat):
        return refusal
    play, top = play_of(move), shed.discards[-1]
    if play.card != top:
        return illegal_move("not_identical", f"The top card is now {top}. Only its twin jumps in.")
    check_held(shed.hands[seat], [top])
    return _objection_to_wording(shed, seat, play)


def _verbs(shed: Shed, *, can_play: bool) -> list[str]:
    if shed.penalty:
        return [DRAW, CHALLENGE] if shed.draw_four else [DRAW]
    if shed.has_drawn:
        return [PASS]
    if can_play and not shed.house.draws_at_will:
        return []
    return [DRAW if shed.can_draw else PASS]


def _may_call(shed: Shed, seat: int) -> bool:
    return shed.house.calls and len(shed.hands[seat]) == 2


def _is_barred_four(shed: Shed, seat: int, card: Card) -> bool:
    is_strict = card == WILD_DRAW_FOUR and shed.house.strict_fours
    return is_strict and holds_suit(shed, shed.hands[seat], shed.suit)


def _penalty_due(shed: Shed) -> Refused:
    stack = "" if shed.house.stacking == "off" else ", unless you stack a draw card that fits"
    return illegal_move("penalty_due", f"You have {shed.penalty} cards to `draw`{stack}.")


def _objection_to_verb(shed: Shed, verb: str, verbs: list[str]) -> Refused:
    if verb == CHALLENGE:
        detail = "There is no wild draw four that you can challenge. Make one of your other moves."
        return illegal_move("nothing_to_challenge", detail)
    if shed.penalty:
        return _penalty_due(shed)
    if shed.has_drawn:
        return illegal_move("already_drawn", "You have drawn. Play that card if it fits, or pass.")
    if not verbs:
        return illegal_move("must_play", "You hold a card that fits, so you must play.")
    if verb == DRAW:
        return illegal_move("nothing_to_draw", "No card is left to draw. Pass instead.")
    return illegal_move("must_draw", "Draw before you pass.")


def _objection_to_card(shed: Shed, seat: int, card: Card) -> Refused | None:
    if shed.has_drawn and card != shed.hands[seat][-1]:
        return illegal_move("only_drawn_card", "Play the card that you drew, or pass.")
    if fits(shed, seat, card):
        return None
    suit, top = shed.house.pack.suits[shed.suit], shed.discards[-1]
    if shed.penalty:
        return _penalty_due(shed)
    if _is_barred_four(shed, seat, card):
        return illegal_move("holds_colour", f"You hold {suit}, so keep your wild draw four.")
    detail = f"{card} does not go on {top}. Play {suit}, a card like the top one, or a wild card."
    return illegal_move("does_not_match", detail)


def _objection_to_wording(shed: Shed, seat: int, play: Play) -> Refused | None:
    pack, card = shed.house.pack, play.card
    if (pack.kinds[card].suit is None) != bool(play.suit):
        if play.suit:
            return illegal_move("not_wild", f"{card} is not wild. Name no {pack.word_for_suit}.")
        example = spellings(shed, seat, card)[0]
        return illegal_move("suit_not_named", f"Name a {pack.word_for_suit}, as in `{example}`.")
    if power_in_play(shed, seat, card) != "swap":
        if play.swap is not None:
            return illegal_move("no_swap", f"{card} swaps no hands here. Leave out `{SWAP}`.")
    elif play.swap == seat or play.swap not in range(shed.seats):
        example = spellings(shed, seat, card)[0]
        return illegal_move("swap_not_named", f"Name another seat, as in `{example}`.")
    if play.call and not _may_call(shed, seat):
        return illegal_move("no_call_due", f"This move needs no call. Leave out `{CALL}`.")
    return None


def _objection_to_jumping(shed: Shed, seat: int) -> Refused | None:
    """Whatever the seat holds."""
    if not shed.house.jump_in:
        return illegal_move("no_jumping_in", "This table has no jumping in. Wait for your turn.")
    if not shed.is_waiting or shed.penalty or shed.has_drawn:
        detail = "Nobody jumps in while a penalty, a challenge or a drawn card is being settled."
        return illegal_move("turn_under_way", detail)
    if seat == shed.turn:
        return illegal_move("own_turn", "It is your turn, so play the card as a move.")
    if shed.top.suit is None:
        return illegal_move("not_identical", "The top card is now wild, and none jumps in on it.")
    return None
