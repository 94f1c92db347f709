from collections import Counter
from random import Random

import pytest

from domain.games.hidden_word.dodging import dodged
from domain.games.hidden_word.marking import bases, mark
from domain.games.hidden_word.settings import MODES, modes_of
from domain.games.hidden_word.surviving import way_through
from domain.refusals import Refused
from domain.words.lists import LENGTHS, current_list
from tests.support.playing import Playing

LEVELS = ("easy", "medium", "hard")
SHAPES = [(name, length) for name, lengths in LENGTHS.items() for length in lengths]
DICTIONARY_SHAPES = [(name, length) for name, length in SHAPES if name != "pop"]


def board_of(game):
    return game.match.state.by_seat[0].board


@pytest.mark.parametrize(("name", "length"), SHAPES)
def test_every_mode_plays_to_an_end_and_verifies(name, length):
    for number, mode in enumerate(modes_of(name)):
        settings = {"list": name, "length": length, "mode": mode, "level": LEVELS[number % 3]}
        game = Playing("hidden-word", settings, seed=f"{name}{length}")
        game.play_out(Random(mode))
        words = game.view(0)["words"]
        assert len(set(words)) == max(1, MODES[mode].words)
        assert game.verify().match == game.match


@pytest.mark.parametrize(
    ("mode", "rows"),
    [
        ("classic", [8, 7, 6]),
        ("two-words", [9, 8, 7]),
        ("four-words", [11, 10, 9]),
        ("dodge", [8, 8, 7]),
        ("backwards", [6, 7, 8]),
    ],
)
def test_rows_go_by_mode_and_level(mode, rows):
    games = [Playing("hidden-word", {"mode": mode, "level": level}) for level in LEVELS]
    assert [game.view(0)["rows_allowed"] for game in games] == rows


def test_easy_hides_an_easy_word():
    games = [Playing("hidden-word", {"level": "easy"}, seed=seed) for seed in range(12)]
    assert {board_of(game).words[0] for game in games} < set(current_list("en").easy(5))


def test_kana_opens_on_easy_and_medium_with_a_free_row_of_misses():
    games = [Playing("hidden-word", {"list": "ja", "length": 4, "level": lv}) for lv in LEVELS]
    assert [board_of(game).guesses_allowed for game in games] == [7, 6, 6]
    (free,) = games[0].view(0)["rows"]
    assert free["free"]
    assert free["guess"] in current_list("ja").answers(4)
    assert mark(free["guess"], board_of(games[0]).words[0]) == tuple(free["marks"]) == ("-",) * 4


@pytest.mark.parametrize("name", ["en", "ja", "pop"])
def test_a_head_start_names_common_letters_that_are_in_no_secret(name):
    settings = {"list": name, "length": 4, "level": "easy", "mode": "two-words", "head_start": True}
    game = Playing("hidden-word", settings)
    board, absent = board_of(game), set(game.view(0)["absent"])
    struck = set(bases("".join([*board.words, board.free_row or ""])))
    commonest = [letter for letter in current_list(name).ranking(4) if letter not in struck][:8]
    assert len(absent) == 4
    assert absent < set(commonest)
    assert "absent" not in game.view(1)


def test_a_pop_word_shows_its_category_to_its_player_and_takes_english_guesses():
    game = Playing("hidden-word", {"list": "pop"})
    assert game.view(0)["categories"] == [current_list("pop").category(board_of(game).words[0])]
    assert "categories" not in game.view(1)
    game.play("those")


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"length": 3}, "length 4 to 6"),
        ({"list": "ja", "length": 6}, "length 3 to 5"),
        ({"list": "pop", "mode": "dodge"}, "has no dodge"),
        ({"head_start": True}, "for level easy"),
        ({"head_start": True, "level": "easy", "mode": "backwards"}, "no head start in backwards"),
        ({"day": "2026-02-30"}, "settings.day"),
    ],
)
def test_settings_that_do_not_go_together_are_refused_by_name(settings, says):
    with pytest.raises(Refused, match=says):
        Playing("hidden-word", settings)


def test_the_daily_word_is_played_at_the_lists_usual_level():
    terms = Playing("hidden-word", {"daily": True, "level": "hard"}).match.terms
    assert terms.settings.level == "medium"
    assert terms.notices


def test_the_dodging_word_keeps_the_largest_group_and_then_the_one_with_fewer_hits():
    assert dodged("aa", ["ab", "ac", "bb"], b"") == ("H", "-")
    assert dodged("aa", ["ab", "bb"], b"") == ("-", "-")


def test_the_seed_settles_what_is_left_of_a_tie():
    ends = {dodged("aa", ["ab", "ba"], bytes([seed])) for seed in range(16)}
    assert ends == {("H", "-"), ("-", "H")}


def test_when_the_rows_run_out_the_first_candidate_is_shown_and_explains_every_row():
    game = Playing("hidden-word", {"mode": "dodge"})
    game.play(*["stare", "built"] * 4)
    view = game.view(0)
    explains = [
        word
        for word in current_list("en").answers(5)
        if all(list(mark(row["guess"], word)) == row["marks"] for row in view["rows"])
    ]
    assert list(board_of(game).candidates) == explains
    assert (game.match.outcome.reason, view["words"]) == ("out-of-guesses", explains[:1])


def greediest(candidates, answers):
    """Of a sample of guesses, the one whose largest group of candidates is the smallest."""
    letters = Counter(letter for word in candidates for letter in set(bases(word)))

    def splits(word):
        return sum(min(letters[b], len(candidates) - letters[b]) for b in set(bases(word)))

    tried = sorted(answers, key=splits, reverse=True)[: 3000 // len(candidates) + 1]
    return min(
        [*candidates[: len(tried)], *tried],
        key=lambda guess: max(Counter(mark(guess, word) for word in candidates).values()),
    )


@pytest.mark.parametrize(("name", "length"), DICTIONARY_SHAPES)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_a_greedy_player_corners_the_dodging_word(name, length, level):
    game = Playing("hidden-word", {"list": name, "length": length, "level": level, "mode": "dodge"})
    while game.match.status == "playing":
        game.play(greediest(board_of(game).candidates, current_list(name).answers(length)))
    assert game.match.outcome.reason == "solved"


@pytest.mark.parametrize(("name", "length"), DICTIONARY_SHAPES)
def test_a_backwards_secret_can_be_survived(name, length):
    settings = {"list": name, "length": length, "level": "hard", "mode": "backwards"}
    game = Playing("hidden-word", settings)
    allowed = current_list(name).allowed(length)
    game.play(*way_through(board_of(game).words[0], 8, allowed, in_kana=name == "ja"))
    assert (game.match.outcome.winners, game.match.outcome.score) == ((0,), (8 * 20 + 50,))


def test_backwards_wants_new_guesses_that_obey_every_mark(hiding):
    game = hiding("tulip", mode="backwards")
    game.play("chord")
    assert "already" in game.refused(0, "move", move="chord").detail
    assert "r is known not" in game.refused(0, "move", move="stare").detail
    game.play("built")
    assert game.refused(0, "move", move="sense").facts["reason"] == "breaks_strict"


def test_in_backwards_a_miss_beside_a_shown_copy_is_not_absent(hiding):
    game = hiding("those", mode="backwards")
    game.play("geese", "house")
    assert game.match.status == "playing"


def test_in_backwards_a_kin_is_absent(hiding):
    game = hiding("さくら", list="ja", mode="backwards")
    game.play("しかく")
    assert "し is known not" in game.refused(0, "move", move="くじら").detail


def test_playing_the_backwards_secret_loses_at_once(hiding):
    game = hiding("tulip", mode="backwards")
    game.play("chord", "tulip")
    assert (game.match.outcome.reason, game.match.outcome.score) == ("caught", (20,))
