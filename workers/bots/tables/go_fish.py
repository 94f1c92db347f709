"""Go Fish, by remembering who has asked for what, and who has said no."""

from collections import Counter

from workers.bots.tables.turns import Turn

_HOLDS, _UNKNOWN = 100.0, 1.0
_PER_CARD_SINCE = 0.15
"""How much each card that a seat has drawn unseen restores the hope that it has a rank."""


def choose(turn: Turn) -> str:
    hopes = _hopes(turn)
    held = Counter(card[0] for card in turn.hand)

    def promise(move: str) -> float:
        _, seat, rank = move.split()
        hope = hopes.get((int(seat), rank), _UNKNOWN)
        size: int = turn.state["hand_sizes"][int(seat)]
        return hope * size * held[rank] + turn.chance.random() / 100

    return max(turn.moves, key=promise)


def _hopes(turn: Turn) -> dict[tuple[int, str], float]:
    """By seat and rank, for those that a question has told something about."""
    hopes: dict[tuple[int, str], float] = {}
    for question in turn.state["questions"]:
        asker = question["seat"]
        if question["fished"] == "missed":
            for (seat, rank), hope in hopes.items():
                if seat == asker and hope < _UNKNOWN:
                    hopes[seat, rank] = min(_UNKNOWN, hope + _PER_CARD_SINCE)
        hopes[asker, question["rank"]] = _HOLDS
        hopes[question["of"], question["rank"]] = 0
    return hopes
