"""Looking tiles up in a word list.

A kana tile has up to three readings. Walking the sorted list by prefix tries them all, and needs
no second copy of the dictionary reduced to tiles.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from domain.games.tile_crossword.tiles import in_tiles, stands_for
from domain.words.lists import CROSSWORD_LENGTHS, WordList

MOST_SUGGESTIONS = 40
_AFTER_EVERY_LETTER = "\uffff"


@lru_cache(maxsize=8192)
def reading(words: WordList, tiles: str) -> str | None:
    """A listed word that these tiles spell: an everyday one if there is one, then the plainest."""
    if len(tiles) not in CROSSWORD_LENGTHS:
        return None
    for listed in (words.answers(len(tiles)), words.allowed(len(tiles))):
        starts = [""]
        for tile in tiles:
            longer = (start + letter for start in starts for letter in stands_for(tile))
            starts = [start for start in longer if _begins_a_word(start, listed)]
        if starts:
            return tiles if tiles in starts else starts[0]
    return None


def is_polite(words: WordList, word: str) -> bool:
    """Whether the server may lay or suggest it. Its tiles alone must not read badly either."""
    return _offensive(words).isdisjoint((word, in_tiles(word)))


@lru_cache(maxsize=256)
def suggestions(words: WordList, tiles: str) -> tuple[str, ...]:
    """The longest words that some of these tiles spell, everyday ones first at each length."""
    return tuple(islice(_suggestions(words, tiles), MOST_SUGGESTIONS))


def _suggestions(words: WordList, tiles: str) -> Iterator[str]:
    held, offered = dict(Counter(tiles)), set()
    for length in reversed(CROSSWORD_LENGTHS):
        if length > len(tiles):
            continue
        for tier in (words.answers(length), words.allowed(length)):
            for word in _spelt_from(held, tier):
                if in_tiles(word) not in offered and is_polite(words, word):
                    offered.add(in_tiles(word))
                    yield word


def _spelt_from(held: dict[str, int], listed: Sequence[str]) -> Iterator[str]:
    at = 0
    while at < len(listed):
        word, spelling = listed[at], in_tiles(listed[at])
        for end, tile in enumerate(spelling, start=1):
            if spelling.count(tile, 0, end) > held.get(tile, 0):
                # Every word that begins this way lacks the same tile.
                at = bisect_left(listed, word[:end] + _AFTER_EVERY_LETTER, at)
                break
        else:
            yield word
            at += 1


def _begins_a_word(start: str, listed: Sequence[str]) -> bool:
    at = bisect_left(listed, start)
    return at < len(listed) and listed[at].startswith(start)


@lru_cache(maxsize=4)
def _offensive(words: WordList) -> frozenset[str]:
    return frozenset(words.offensive())
