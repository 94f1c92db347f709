"""Who opens, head starts, and the shared options as they bear on draughts."""

from random import Random

import pytest

from domain.games.draughts import GAMES
from tests.support.boards import Refereed, refusal
from tests.support.playing import Playing, types
from tests.support.shuffled_play import check_random_match

INTERNATIONAL = "international-draughts"


def men(slug, **settings):
    points = Refereed(slug, **settings).view["points"]
    return {*points["black"], *points["white"]}


def test_only_in_checkers_does_the_host_pick_who_opens():
    answer = Refereed("checkers", opener="white")

    assert (answer.turn, answer.view["colours"]) == ((0,), ["white", "black"])
    assert answer.moves[0] == "21-17"
    assert refusal("pool-checkers", opener="white").code == "bad_settings"
    assert refusal(INTERNATIONAL, opener="black").code == "bad_settings"


@pytest.mark.parametrize(
    ("slug", "helped", "given_up"),
    [
        ("checkers", "black", ["a1", "c1", "e1"]),
        ("russian-draughts", "white", ["h8", "f8", "d8"]),
        (INTERNATIONAL, "white", ["j10", "h10", "f10"]),
        ("canadian-checkers", "black", ["a1", "c1", "e1"]),
    ],
)
def test_as_odds_the_stronger_side_gives_up_back_row_men_from_its_own_left(slug, helped, given_up):
    for odds in (1, 2, 3):
        left = men(slug, head_start={"colour": helped, "odds": odds})

        assert left == men(slug) - set(given_up[:odds])
    assert refusal(slug, head_start={"colour": helped, "odds": 4}).code == "bad_settings"


def test_men_given_as_odds_are_not_counted_as_captured():
    view = Refereed("checkers", head_start={"colour": "black", "odds": 3}).view

    assert view["captured"] == {"black": 0, "white": 0}


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_free_turns_go_up_to_three_but_only_two_in_canadian(rules):
    most = 2 if rules.slug == "canadian-checkers" else 3
    helped = Refereed(rules.slug).view["colours"][1]
    game = Playing(rules.slug, {"head_start": {"colour": helped, "free_turns": most}})

    movers = []
    for _ in range(most + 3):
        movers.append(game.on_turn)
        game.play(game.legal(game.on_turn).moves[0])

    assert movers == [0, *[1] * (most + 1), 0]
    assert len(game.events("turn_passed")) == most
    too_many = {"colour": helped, "free_turns": most + 1}
    assert refusal(rules.slug, head_start=too_many).code == "bad_settings"


def test_a_take_back_returns_the_victims_the_crown_and_the_counts():
    game = Playing("checkers", seats=["me", "me"])
    game.play("10-15", "22-18", "15x22", "26x17", "9-13", "31-26")
    before = game.view()
    game.play("13x31")
    assert (game.view()["points"]["kings"], game.view()["captured"]["black"]) == (["e1"], 3)

    game.send(0, "take_back")

    assert game.view() == before


def test_a_length_limit_needs_one_of_the_larger_boards():
    moves = ["32-28", *["forfeit"] * 49]

    assert Refereed(INTERNATIONAL, moves[:-1], length_limit="half").outcome is None
    assert Refereed(INTERNATIONAL, moves, length_limit="half").result == ((), "length")
    assert refusal("checkers", length_limit="half").code == "unknown_field"


def test_after_a_seat_swap_the_score_goes_with_the_colour():
    game = Playing("checkers", {"seat_swap": True})
    game.play("11-15", "22-18", "15x22")

    game.send(1, "swap_seats")

    assert (game.on_turn, game.view()["colours"]) == (0, ["white", "black"])
    while game.match.status == "playing":
        game.play(game.legal(game.on_turn).moves[0])
    captured = game.view()["captured"]
    assert captured["white"] != captured["black"]
    assert game.match.outcome.score == (captured["white"], captured["black"])


def test_a_turn_lost_on_time_with_a_capture_owed_leaves_the_board_as_it_was():
    game = Playing("checkers", clock={"kind": "deadline", "limit_ms": 300_000, "penalty": "turn"})
    game.play("11-15", "22-18")
    before = game.view()["points"]
    game.wait(300_000)

    assert types(game.send(1, "claim_time")) == ["turn_forfeited", "turn_passed"]

    assert (game.view()["points"], game.legal(1).moves) == (before, ["18x11"])
    assert game.replayed() == game.match


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules):
    chooser = Random(rules.slug)

    for _ in range(4):
        check_random_match(rules, chooser)
