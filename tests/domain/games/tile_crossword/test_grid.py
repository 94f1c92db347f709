from collections import Counter
from itertools import permutations

import pytest

from domain.games.tile_crossword.grid import survey
from domain.games.tile_crossword.lexicon import reading, suggestions
from domain.games.tile_crossword.tiles import SETS, in_tiles
from domain.words.lists import current_list


def surveyed(*rows, language="en", diagonals=False):
    grid = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c not in ".・"}
    return survey(grid, current_list(language), diagonals=diagonals)


def faults(found):
    return [(line.letters, line.direction) for line in found.not_words], sorted(found.loose)


def test_both_sets_have_144_tiles():
    english, japanese = Counter(SETS["en"]), Counter(SETS["ja"])
    assert (english.total(), len(english), english["e"], english["q"]) == (144, 26, 18, 2)
    assert (japanese.total(), len(japanese), japanese["う"], japanese["を"]) == (144, 45, 12, 0)


def test_a_grid_is_sound_when_it_is_joined_and_every_run_is_a_word():
    found = surveyed("cat", "..o", "..p")
    assert found.is_sound
    assert [line.word for line in found.lines] == ["cat", "top"]


def test_a_run_counts_whole_and_even_two_tiles_side_by_side_are_one():
    assert faults(surveyed("catx")) == ([("catx", "across")], [])
    assert faults(surveyed("cat", "ox.")) == ([("co", "down")], [])


def test_tiles_apart_from_the_largest_group_are_loose():
    assert faults(surveyed("ox..cat", ".......", "..a....")) == ([], [(0, 0), (1, 0), (2, 2)])


def test_a_word_has_at_most_fifteen_tiles():
    assert surveyed("internationally").is_sound
    assert not surveyed("responsibilities").is_sound


def test_a_diagonal_of_three_must_be_a_word_read_downwards_and_joins_its_tiles():
    assert faults(surveyed("c..", ".a.", "..t")) == ([], [(1, 1), (2, 2)])
    assert surveyed("c..", ".a.", "..t", diagonals=True).is_sound
    assert surveyed("..c", ".a.", "t..", diagonals=True).is_sound
    assert faults(surveyed("..t", ".a.", "c..", diagonals=True)) == ([("tac", "down-left")], [])


def test_a_diagonal_pair_need_be_no_word_and_joins_nothing():
    assert surveyed("cat", "..o", "..p", diagonals=True).is_sound
    assert faults(surveyed("o.", ".x", diagonals=True)) == ([], [(1, 1)])


def test_a_kana_tile_stands_for_its_voiced_and_small_forms_and_o_for_wo():
    japanese = current_list("ja")
    assert reading(japanese, "きよねん") == "きょねん"
    assert reading(japanese, "かんへき") == "かんぺき"
    assert reading(japanese, "きおつける") == "きをつける"
    assert reading(japanese, "ぬぬぬ") is None


def test_kana_lookup_agrees_with_reducing_the_whole_dictionary():
    japanese = current_list("ja")
    reduced = {in_tiles(word) for word in japanese.allowed(3)}
    for tiles in map("".join, permutations("あうおかしつはよんわ", 3)):
        assert (reading(japanese, tiles) is not None) == (tiles in reduced)


@pytest.mark.parametrize(
    ("language", "hand"), [("en", "aelpt"), ("en", "gnoo"), ("ja", "くさぬら")]
)
def test_help_finds_every_word_that_trying_every_order_does(language, hand):
    words = current_list(language)
    orders = {"".join(tiles) for n in range(2, 6) for tiles in permutations(hand, n)}
    orders -= {*words.offensive()}
    spelt = sorted((tiles for tiles in orders if reading(words, tiles)), key=len, reverse=True)
    offered = [in_tiles(word) for word in suggestions(words, hand)]
    assert [*map(len, offered)] == [*map(len, spelt)][:40]
    assert len({*offered} & {*spelt}) == len(offered)


def test_help_offers_forty_at_most_and_nothing_offensive():
    english = current_list("en")
    assert len(suggestions(english, "aeinrst")) == 40
    assert english.allows("shit")
    assert {"this", "hits"} <= {*suggestions(english, "hist")} - {"shit"}
    assert "shit" not in suggestions(english, "hist")
