"""Climbing: sort the hand into few plays, get rid of the weak ones, and break up none lightly."""

from collections.abc import Sequence
from itertools import groupby

from domain.cards.deck import DECK
from domain.games.climbing.climb import PASS
from domain.games.climbing.combinations import (
    FIVE,
    Combination,
    Ladder,
    combination,
    height,
    rising,
)
from domain.tables.events import Pile
from domain.tables.hands import without
from workers.bots.tables.turns import Turn

_NEARLY_OUT = 2
_FOR_A_PASS = -0.5
"""A play must do more good than this, counted in plays saved."""


def choose_on(ladder: Ladder, turn: Turn) -> str:
    hand = rising(turn.hand)
    fives = [play.cards for play in ladder.plays(hand) if len(play.cards) == FIVE]
    now = _burden(hand, fives)
    unseen = without(DECK, [*hand, *turn.state["played"]])
    sizes: list[int] = turn.state["hand_sizes"]
    threat = min(size for seat, size in enumerate(sizes) if size and seat != turn.seat)

    def merit(move: str) -> float:
        if move == PASS:
            return _FOR_A_PASS - (threat <= _NEARLY_OUT)
        play = combination(tuple(move.split()))
        assert play
        rest = without(hand, play.cards)
        if not rest or (ladder.play_of(rest) and _is_unbeatable(ladder, play, unseen)):
            return 100 - len(rest)
        high = height(play.top) / len(DECK)
        if len(play.cards) == threat <= _NEARLY_OUT:
            # The next such play may be somebody's last, so it had better be hard to beat.
            return now - _burden(rest, fives) - 2 + 2 * high
        return now - _burden(rest, fives) - 1.2 * high

    return max(turn.moves, key=merit)


def _burden(hand: Pile, fives: Sequence[Pile]) -> int:
    """About how many plays it takes to go out."""
    held = set(hand)
    fewest = _ranks(hand)
    for five in fives:
        if held.issuperset(five):
            fewest = min(fewest, 1 + _ranks(without(hand, five)))
    return fewest


def _ranks(hand: Pile) -> int:
    return sum(1 for _ in groupby(hand, lambda card: card[0]))


def _is_unbeatable(ladder: Ladder, play: Combination, unseen: Pile) -> bool:
    return len(play.cards) < FIVE and not ladder.plays(unseen, play)
