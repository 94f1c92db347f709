from dataclasses import replace

from domain.cards.deck import DECK
from tests.support.tables.tricks import held_and_played

SHORTEST = {"length": 50}
CONTEST = {"seats": 4, "games": 12}


def pack(deal):
    return [card for card in DECK if deal.seats == 4 or card != "2D"]


def counted(deal):
    waiting = deal.passed if deal.phase == "pass" else ()
    return [*held_and_played(deal), *(card for pile in waiting for card in pile)]


def disguised(deal, seat, chooser):
    """Once the passes are delivered, they are memories and no longer places."""
    others = [other for other in range(deal.seats) if other != seat]
    is_passing = deal.phase == "pass"
    hands, passed = list(deal.hands), list(deal.passed)
    hidden = [card for n in others for card in hands[n] + (passed[n] if is_passing else ())]
    chooser.shuffle(hidden)
    for other in others:
        hands[other] = tuple(hidden.pop() for _ in hands[other])
        if is_passing:
            passed[other] = tuple(hidden.pop() for _ in passed[other])
        elif seat is None or passed[other] != deal.passed_to(seat):
            passed[other] = tuple(chooser.sample(DECK, len(passed[other])))
    return replace(deal, hands=tuple(hands), passed=tuple(passed))
