from random import Random

import pytest

from domain.games.mexican_train.tiles import whole_set
from tests.support.tables import Seated, cards, hands


def yard(*held, stock="1-0 2-0 3-0", **settings):
    """The hub is the double nine, and seat 0 is on turn."""
    settings = {"set": 9, **settings}
    return Seated("mexican-train", len(held), settings, hands=hands(*held), stock=cards(stock))


def marks(game):
    return [train["marked"] for train in game.view()["trains"]]


@pytest.mark.parametrize(
    ("highest", "tiles", "by_seats", "rounds"),
    [
        (9, 55, (10, 8, 6), [10, 5]),
        (12, 91, (15, 12, 10), [13, 7]),
        (15, 136, (15, 13, 12), [16, 8]),
    ],
)
def test_each_set_has_its_tiles_hands_and_rounds(highest, tiles, by_seats, rounds):
    assert len(set(whole_set(highest))) == tiles
    for seats, band in zip(range(2, 9), (0, 0, 0, 1, 1, 2, 2), strict=True):
        view = Seated("mexican-train", seats, {"set": highest}).view()
        assert view["hand_sizes"] == [by_seats[band]] * seats
        assert view["stock_size"] == tiles - 1 - by_seats[band] * seats
    lengths = ({"set": highest, "length": length} for length in ("full", "short"))
    assert [Seated("mexican-train", 2, each).view()["rounds"] for each in lengths] == rounds


def test_the_hub_is_set_aside_and_falls_by_one_as_the_start_moves_left():
    game, chooser, starts = Seated("mexican-train", 3), Random(0), []
    while not game.outcome:
        if not game.state.recent:
            starts.append((hub := game.view()["hub"], game.turn))
            assert hub not in sum(game.state.hands, game.state.stock)
        game.play(chooser.choice(game.moves()))

    assert starts == [(f"{12 - n}-{12 - n}", [n % 3]) for n in range(13)]
    assert game.outcome.score[game.outcome.winners[0]] == min(game.outcome.score)


def test_one_tile_a_turn_goes_on_the_own_train_or_the_public_one():
    game = yard("9-4 4-2 5-1", "9-3")
    assert game.moves() == ["lay 9-4 on 0", "lay 9-4 on public"]
    assert game.why_not("lay 9-4 on 1") == "train_closed"
    assert game.why_not("lay 9-4 on 2") == "no_such_train"
    assert game.why_not("lay 5-1 on 0") == "does_not_match"
    assert game.why_not("lay 9-3 on 0") == "not_in_hand"

    game.play("lay 9-4 on 0")

    assert game.turn == [1]


def test_a_tile_is_turned_to_match():
    game = yard("9-4 7-1 2-1", "7-4 2-2")

    game.play("lay 9-4 on public", "Lay 4-7 on Mexican", "1:7 public")

    public = {"seat": None, "tiles": [[9, 4], [4, 7], [7, 1]], "end": 1, "marked": False}
    assert game.view()["trains"][-1] == public


def test_a_seat_that_can_lay_must():
    game = yard("9-4 5-1", "9-3")

    assert {game.why_not("draw"), game.why_not("pass")} == {"must_lay"}


def test_a_drawn_tile_that_fits_must_be_laid():
    game = yard("5-1", "9-3", stock="9-2 1-0")
    assert (game.moves(), game.why_not("pass")) == (["draw"], "must_draw")

    game.play("draw")

    assert (game.moves(), game.why_not("pass")) == (
        ["lay 9-2 on 0", "lay 9-2 on public"],
        "must_lay",
    )
    assert (game.view(0)["drawn"], game.view(1)["drawn"]) == ("9-2", None)


def test_failing_that_a_seat_passes_and_its_train_is_marked():
    game = yard("5-1", "9-3 2-2")

    game.play("draw")
    assert (game.turn, game.moves(), game.why_not("draw")) == ([0], ["pass"], "already_drawn")
    game.play("pass")

    assert marks(game) == [True, False, False]
    assert "lay 9-3 on 0" in game.moves()


def test_only_laying_on_its_own_train_removes_a_mark():
    game = yard("5-1 6-5 7-7", "9-5 9-6 5-4 2-2")

    game.play("draw", "pass", "lay 9-5 on 0")
    assert marks(game)[0]
    game.play("lay 5-1 on 0")

    assert not marks(game)[0]


def test_laying_elsewhere_leaves_a_mark():
    game = yard("5-1", "9-5 2-2")

    game.play("draw", "pass", "lay 9-5 on public", "lay 5-1 on public")

    assert marks(game)[0]


def test_whoever_lays_a_double_goes_again_to_cover_it():
    game = yard("9-4 4-4 4-2 9-1", "9-3 8-8")

    game.play("lay 9-4 on 0", "lay 9-3 on 1", "lay 4-4 on 0")

    assert (game.turn, game.moves(), game.view()["doubles"]) == ([0], ["lay 4-2 on 0"], [0])
    assert game.why_not("lay 9-1 on public") == "double_uncovered"
    game.play("lay 4-2 on 0")
    assert (game.turn, game.view()["doubles"]) == ([1], [])


def test_the_duty_to_cover_falls_on_the_following_seats_whatever_the_train():
    game = yard("5-1", "9-4 9-2 8-1", "4-4 9-1", "9-7 4-3 9-6", stock="1-0 2-0 3-0 5-0")
    game.play("draw", "pass", "lay 9-4 on 0", "lay 4-4 on 0", "draw", "pass")

    assert (game.turn, game.moves()) == ([3], ["lay 4-3 on 0"])
    assert marks(game) == [True, False, True, False, False]


def test_a_drawn_double_earns_another_draw():
    game = yard("9-4 7-1", "9-3 8-8", stock="4-4 1-0")

    game.play("lay 9-4 on 0", "lay 9-3 on 1", "draw", "lay 4-4 on 0")

    assert game.moves() == ["draw"]


def test_a_round_ends_on_an_empty_hand_even_after_a_double_and_pips_are_scored():
    game = yard("9-4 4-4", "9-3 8-7 0-0 2-1")

    game.play("lay 9-4 on 0", "lay 9-3 on 1", "lay 4-4 on 0")

    view = game.view()
    assert (view["scores"], view["deal"], view["doubles"]) == ([0, 18], 2, [])
    assert view["last_round"]["shown"] == [[], ["0-0", "2-1", "8-7"]]


def test_a_round_ends_when_nothing_is_left_to_draw_and_all_pass():
    game = yard("5-1", "0-0", "2-1", stock="1-0 2-0")

    game.play("draw", "pass", "draw", "pass")
    assert (game.moves(), game.why_not("draw")) == (["pass"], "nothing_to_draw")
    game.play("pass")
    assert game.view()["deal"] == 1
    game.play("pass")

    assert game.view()["scores"] == [7, 2, 3]


def two_doubles_in_hand(**settings):
    game = yard("9-4 4-4 3-3 4-1 3-1", "9-3 4-2 3-2 2-2", **settings)
    game.play("lay 9-4 on 0", "lay 9-3 on public", "lay 4-4 on 0")
    return game


def test_a_second_double_waits_for_the_first_to_be_covered():
    assert two_doubles_in_hand().why_not("lay 3-3 on public") == "double_uncovered"


def test_chained_doubles_are_covered_latest_first():
    game = two_doubles_in_hand(chained_doubles=True)
    assert game.moves() == ["lay 3-3 on public", "lay 4-1 on 0"]

    game.play("lay 3-3 on public")
    assert (game.turn, game.moves()) == ([0], ["lay 3-1 on public"])
    game.play("lay 3-1 on public")

    assert (game.turn, game.moves(), marks(game)[0]) == ([1], ["lay 4-2 on 0"], False)


def test_only_the_player_of_a_double_may_chain_another():
    game = yard("9-4 4-4 8-1", "9-3 3-3 8-2", chained_doubles=True)

    game.play("lay 9-4 on 0", "lay 9-3 on 1", "lay 4-4 on 0", "draw", "pass")

    assert game.why_not("lay 3-3 on 1") == "double_uncovered"


def test_own_train_first_closes_the_public_train_until_the_own_has_a_tile():
    game = yard("9-4 9-1 2-2", "9-3 8-8", own_train_first=True)
    assert game.why_not("lay 9-4 on public") == "own_train_first"

    game.play("lay 9-4 on 0", "lay 9-3 on 1")

    assert game.moves() == ["lay 9-1 on public"]
