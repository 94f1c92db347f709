from random import Random

import pytest

from domain.games.hidden_word.marking import mark
from domain.games.hidden_word.scoring import word_points
from domain.words.lists import current_list


def points(word, guesses, allowed, elapsed_ms=0):
    return word_points(word, [(g, mark(g, word)) for g in guesses], allowed, elapsed_ms)


def test_tulip_found_in_three_guesses_and_ninety_seconds(hiding):
    game = hiding("tulip")
    game.play("stare", "built")
    game.wait(90_000)
    game.play("tulip")
    assert game.match.outcome.score == (260 + 450 + 45,)


def test_tulip_lost_on_hard_still_earns_what_was_placed_and_seen(hiding):
    game = hiding("tulip", level="hard")
    game.play("stare", "built", "chord", "wagon", "fjord", "nymph")
    assert (game.match.outcome.reason, game.match.outcome.score) == ("out-of-guesses", (50 + 68,))


@pytest.mark.parametrize(
    ("ms", "speed"), [(60_000, 50), (65_999, 50), (66_000, 49), (360_000, 0), (999_000, 0)]
)
def test_speed_loses_a_point_for_each_full_six_seconds_after_the_first_minute(ms, speed):
    assert points("tulip", ["tulip"], 7, ms) == 350 + 350 + 150 + speed


def test_placed_copies_of_a_letter_count_first():
    # Guess 1 shows one e, which is the one that guess 2 places. Only guess 3 shows a second.
    assert points("geese", ["aaaeb", "aebbb", "eaaea"], 6) == 10 * 5 + 4 * 4


def test_a_kin_counts_only_where_nothing_was_placed_or_seen():
    # し is kin to さ; か is kin to く, but く is seen.
    assert points("さくら", ["しかく"], 6) == 1 * 6 + 4 * 6


def test_a_hit_of_the_wrong_voicing_is_seen_but_not_placed():
    assert points("がっこう", ["かっこう"], 6) == 3 * 10 * 6 + 4 * 6


def test_the_free_row_has_no_weight(hiding):
    game = hiding("さくら", list="ja", free_row="みんな")
    game.play("さくら")
    assert game.match.outcome.score == (3 * 10 * 7 + 10 * 3 * 7 + 25 * 6 + 50,)


def test_a_head_start_costs_fifty_but_the_total_is_never_below_zero(hiding):
    found, lost = (hiding("tulip", level="easy", head_start=True) for _ in range(2))
    found.play("tulip")
    lost.send(0, "resign")
    assert found.match.outcome.score == (400 + 400 + 175 + 50 - 50,)
    assert lost.match.outcome.score == (0,)


def test_several_boards_are_each_scored_on_the_guesses_that_they_received(hiding):
    game = hiding("tulip", "stare", mode="two-words")
    game.play("stare", "tulip")
    each = points("tulip", ["stare", "tulip"], 8), points("stare", ["stare"], 8)
    assert game.match.outcome.score == (sum(each),)


@pytest.mark.parametrize(("name", "length"), [("en", 4), ("de", 6), ("ja", 3)])
def test_any_found_word_outscores_any_lost_one(name, length):
    chooser, answers = Random(name), current_list(name).answers(length)
    lost, found = [], []
    for word in chooser.sample(answers, 30):
        others = sorted(set(answers) - {word}, key=lambda w: (mark(w, word).count("H"), w))
        lost.append(points(word, others[-6:][::-1], 6))
        found.append(points(word, [*others[:5], word], 6, elapsed_ms=10**7))
    assert min(found) > max(lost) > 0
