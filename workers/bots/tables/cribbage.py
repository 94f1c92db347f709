"""Cribbage, by keeping the four that show best on average, and pegging with an eye on the reply."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from domain.cards.deck import RANKS, SUITS, Card, by_rank, pips
from domain.games.cribbage.counting import THIRTY_ONE, by_ranks, count_of, in_play, total
from domain.tables.hands import without
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    deal = turn.state["this_deal"]
    laid = (each["card"] for each in deal["laid"])
    seen = {*turn.hand, *turn.state["crib"][turn.seat], *laid, deal["starter"]} - {None}
    unseen = Counter(RANKS * len(SUITS)) - Counter(card[0] for card in seen)
    if turn.state["phase"] == "play":
        return max(turn.moves, key=lambda card: _pegging(card, turn, unseen))
    crib_sign = 1 if deal["dealer"] == turn.seat else -1

    def worth(move: str) -> float:
        given = move.split()[1:]
        kept = without(turn.hand, given)
        flush = len(kept) * (len({card[1] for card in kept}) == 1)
        return flush + _average(kept, unseen) + crib_sign * _average(given, unseen)

    return max(turn.moves, key=worth)


def _average(cards: Sequence[Card], unseen: Counter[str]) -> float:
    """What the cards show, over all the starters that may be turned."""
    ranks = [card[0] for card in cards]
    shown = sum(n * _shown("".join(sorted([*ranks, rank]))) for rank, n in unseen.items())
    return shown / unseen.total() + ranks.count("J") / len(SUITS)


@cache
def _shown(ranks: str) -> int:
    """There are fewer than 7,000 ways to choose three or five ranks, so all can be remembered."""
    return total(by_ranks(tuple(sorted((f"{rank}S" for rank in ranks), key=by_rank))))


def _pegging(card: Card, turn: Turn, unseen: Counter[str]) -> float:
    laid, other = (*turn.state["counting"], card), 1 - turn.seat
    room = THIRTY_ONE - count_of(laid)
    held = 0 if other in turn.state["gone"] else turn.state["hand_sizes"][other]
    replies = ((f"{rank}S", copies) for rank, copies in unseen.items())
    risk = sum(n * total(in_play((*laid, reply))) for reply, n in replies if pips(reply) <= room)
    # High cards go first, since low ones can still be laid near 31.
    return total(in_play(laid)) - 0.7 * held * risk / unseen.total() + pips(card) / 50
