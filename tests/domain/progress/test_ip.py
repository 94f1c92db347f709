from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.progress.ip import pay, pays
from domain.progress.prices import PRICES, price_of
from domain.progress.ratings import expected_score
from tests.support.playing import Playing
from tests.support.results import result, result_of


def paid(*arguments, earlier=0, chance=None, **facts):
    return [due.points for due in pay(*result(*arguments, **facts), earlier, chance)]


def test_beating_someone_200_higher_pays_100_and_200_lower_74():
    assert paid(chance=expected_score(1600, 1800)) == [100, 0]
    assert paid(chance=expected_score(1800, 1600)) == [74, 0]


def test_an_upset_makes_up_for_a_smaller_share():
    assert paid(reason="resign", plies=9, chance=expected_score(1600, 1800)) == [63, 0]


@pytest.mark.parametrize(
    ("facts", "points"),
    [
        ({"winner": 1}, [0, 100]),
        ({"reason": "resign", "plies": 10}, [100, 0]),
        ({"reason": "resign", "plies": 9}, [50, 0]),
        ({"reason": "time"}, [80, 0]),
        ({"winner": None, "reason": "board-full"}, [50, 50]),
        ({"winner": None, "reason": "time"}, [50, 50]),
    ],
)
def test_each_result_has_its_share(facts, points):
    assert paid(**facts) == points


@pytest.mark.parametrize(
    ("game", "score", "reason", "points"),
    [
        ("reversi", (40, 24), "count", [100, 12]),
        ("anti-reversi", (31, 33), "count", [100, 19]),
        ("anti-reversi", (4, 60), "count", [100, 1]),
        ("go", (180, 181), "territory", [200, 40]),
        ("checkers", (12, 6), "blocked", [100, 10]),
        ("checkers", (0, 3), "blocked", [100, 0]),
        ("ninuki-renju", (10, 4), "captures", [110, 9]),
        ("reversi", (40, 24), "resign", [100, 0]),
        ("backgammon", (3, 2), "points", [90, 0]),
    ],
)
def test_a_close_loss_on_the_board_earns_up_to_a_fifth(game, score, reason, points):
    assert paid(game, score=score, reason=reason) == points


@pytest.mark.parametrize("game", [slug for slug, price in PRICES.items() if price.close_loss])
def test_every_game_with_a_close_loss_records_the_score_that_it_needs(game):
    played = Playing(game, {"size": min(standard_catalogue().game(game).game.sizes)})
    played.play_out(Random(game))

    assert result_of(played).ending.score is not None


@pytest.mark.parametrize(
    ("settings", "winner", "points"),
    [
        ({"head_start": {"colour": "black", "free_turns": 1}}, 0, 75),
        ({"head_start": {"colour": "black", "free_turns": 1}}, 1, 100),
        ({"head_start": {"colour": "black", "free_turns": 1}, "opener": "white"}, 1, 75),
        ({"handicap": {"colour": "white", "exact_line": True}}, 0, 75),
        ({"handicap": {"colour": "white", "exact_line": True}}, 1, 100),
    ],
)
def test_a_favoured_winner_gets_three_quarters(settings, winner, points):
    assert paid("gomoku", settings, winner=winner)[winner] == points


def test_repeats_on_one_day_pay_a_half_and_then_a_quarter_to_both():
    assert [paid(winner=None, earlier=n) for n in range(4)] == [
        [50, 50],
        [25, 25],
        [13, 13],
        [13, 13],
    ]


@pytest.mark.parametrize(
    ("game", "settings", "price"),
    [
        ("caro", {"size": 9}, 70),
        ("renju", {"size": 19}, 130),
        ("connect6", {}, 120),
        ("block-five", {"size": 13}, 100),
        ("drop-four", {"rows": 6}, 50),
        ("mini-reversi", {}, 25),
        ("hex-five", {"size": 13}, 120),
        ("halma", {}, 160),
        ("chess", {}, 150),
        *(
            ("backgammon", {"length": n}, p)
            for n, p in {1: 50, 5: 90, 7: 140, 21: 200, 0: 50}.items()
        ),
    ],
)
def test_prices_go_by_size_or_speed(game, settings, price):
    assert price_of(*result(game, settings)) == price


@pytest.mark.parametrize("game", PRICES)
def test_a_priced_game_has_a_price_for_every_size_that_it_offers(game):
    size = (
        standard_catalogue()
        .game(game)
        .settings_form.model_json_schema()["properties"]
        .get("size", {})
    )
    for settings in [{"size": n} for n in size.get("enum", ())] or [{}]:
        assert price_of(*result(game, settings)) > 0


def test_a_resized_game_is_priced_at_its_final_size():
    game = Playing("gomoku", {"resizing": True})
    game.send(0, "offer_resize", size=19)
    game.send(1, "accept_resize")
    game.send(0, "resign")

    assert price_of(game.match.rules, result_of(game)) == 120


@pytest.mark.parametrize(
    ("game", "terms", "ending", "is_paid"),
    [
        ("gomoku", {"rated": False}, "resign", True),
        ("backgammon", {"seats": ["me", {"bot": "backgammon-easy"}]}, "resign", True),
        ("gomoku", {"seats": ["me", "me"]}, "resign", False),
        ("gomoku", {"seats": ["me", "open"]}, "cancel", False),
        ("halma-party", {"seats": 2}, "resign", False),
    ],
)
def test_only_a_result_between_two_players_pays(game, terms, ending, is_paid):
    played = Playing(game, **terms)
    played.send(0, ending, seat=0)

    assert pays(played.match.rules, result_of(played)) == is_paid
    assert not result_of(played).rated
