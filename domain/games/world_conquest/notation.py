"""Moves as text: a verb, then territories or cards, and then perhaps a count."""

import re
from functools import lru_cache
from typing import NamedTuple

from domain.games.world_conquest.cards import PACK, in_order
from domain.games.world_conquest.world import NAMES, NUMBERS, TERRITORIES
from domain.refusals import quoted, unreadable_move
from domain.tables.events import Pile

_EXAMPLES = {
    "place": "place peru 3",
    "trade": "trade land:alaska sea:peru wild:1",
    "attack": "attack peru brazil 3",
    "blitz": "blitz peru brazil",
    "occupy": "occupy 3",
    "stop": "stop",
    "fortify": "fortify peru brazil 3",
    "end": "end",
}
"""Each verb takes as many words as its example has."""
_COUNTED = ("place", "attack", "occupy", "fortify")
_NUMBER = re.compile(r"[0-9]{1,6}")


class Order(NamedTuple):
    verb: str
    territories: tuple[int, ...] = ()
    number: int = 0
    """Of armies, or in an attack of dice."""
    cards: Pile = ()

    def __str__(self) -> str:
        number = [str(self.number)] if self.verb in _COUNTED else []
        return " ".join([self.verb, *(NAMES[t] for t in self.territories), *self.cards, *number])


@lru_cache(maxsize=256)
def read_order(text: str) -> Order:
    """It is cached, since one move is read to be spelt, to be checked and to be made."""
    verb, *words = text.lower().split() or [""]
    if verb not in _EXAMPLES:
        raise unreadable_move(text, f"Begin with one of: {', '.join(_EXAMPLES)}.")
    example, is_counted = _EXAMPLES[verb], verb in _COUNTED
    if len(words) != example.count(" ") or (is_counted and not _NUMBER.fullmatch(words[-1])):
        raise unreadable_move(text, f"Write it like `{example}`.")
    if verb == "trade":
        return Order(verb, cards=in_order(_card(word, text) for word in words))
    number = int(words.pop()) if is_counted else 0
    return Order(verb, tuple(_territory(word, text) for word in words), number)


def _territory(word: str, text: str) -> int:
    if word in NUMBERS:
        return NUMBERS[word]
    if _NUMBER.fullmatch(word) and int(word) in TERRITORIES:
        return int(word)
    advice = "Write its name, as in `western-us`, or its number from 0 to 41."
    raise unreadable_move(text, f"There is no territory {quoted(word)}. {advice}")


def _card(word: str, text: str) -> str:
    if word not in PACK:
        advice = "Write it as in your hand, such as `land:alaska`."
        raise unreadable_move(text, f"There is no card {quoted(word)}. {advice}")
    return word
