"""A pair is written as its two places, the lower first: `12-57`."""

import re

from domain.mahjong.stack import Pair
from domain.refusals import unreadable_move

_PAIR = re.compile(r"([0-9]{1,3})[- ]([0-9]{1,3})")


def written(pair: Pair) -> str:
    return f"{min(pair)}-{max(pair)}"


def read_pair(text: str, advice: str) -> Pair:
    if not (places := _PAIR.fullmatch(" ".join(text.split()))):
        raise unreadable_move(text, advice)
    return int(places[1]), int(places[2])
