"""Shedding: stay in the suit that the hand is long in, and keep wild cards for when none fits."""

from collections import Counter

from domain.games.shedding.notation import CHALLENGE, VERBS, Play, play_of
from domain.games.shedding.packs import Pack
from domain.tables.hands import without
from workers.bots.tables.turns import Turn

_NEARLY_OUT = 2
_BLUFFS_FROM = 7
"""With so many cards left, a seat is likelier than not to have held the colour."""


def choose_from(pack: Pack, turn: Turn) -> str:
    if CHALLENGE in turn.moves and _suspects_a_bluff(turn):
        return CHALLENGE
    plays = [play_of(move) for move in turn.moves if move not in VERBS]
    if not plays:
        return turn.moves[0]
    return str(max(plays, key=lambda play: _merit(pack, turn, play) + turn.chance.random() / 10))


def _suspects_a_bluff(turn: Turn) -> bool:
    size: int = turn.state["hand_sizes"][turn.state["draw_four"]["seat"]]
    return size >= _BLUFFS_FROM and turn.chance.random() < 0.5


def _merit(pack: Pack, turn: Turn, play: Play) -> float:
    kind, sizes = pack.kinds[play.card], turn.state["hand_sizes"]
    kept = [pack.kinds[card] for card in without(turn.hand, [play.card])]
    suit = kind.suit or pack.suit_letters[str(play.suit)]
    step = 1 if turn.state["direction"] == "left" else -1
    following = (turn.seat + step) % len(sizes)

    merit = 100 * play.call + 2 * Counter(each.suit for each in kept)[suit] + kind.points / 10
    if kind.suit is None:
        # A draw four goes last of all, so that it is never a bluff while another card fits.
        merit -= 40 + 5 * kind.draws
    if (kind.draws or kind.power in ("skip", "reverse")) and sizes[following] <= _NEARLY_OUT:
        merit += 10
    if play.swap is not None:
        merit += 5 * (len(kept) - sizes[play.swap])
    elif kind.power == "rotate" and turn.settings.get("sevens_and_zeros"):
        merit += 5 * (len(kept) - sizes[(turn.seat - step) % len(sizes)])
    return float(merit)
