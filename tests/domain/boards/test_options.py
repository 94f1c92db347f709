"""Take-backs, skips and seat swaps."""

import pytest

from tests.support.boards import Refereed
from tests.support.choosing import options
from tests.support.playing import Playing, types

ONE_DEVICE = ["me", "me"]
CLOCK = {"kind": "increment", "reserve_ms": 70_000, "increment_ms": 0}


def test_a_take_back_is_a_new_event_that_undoes_the_last_ply_with_its_captures():
    game = Playing("ninuki-renju", seats=ONE_DEVICE)
    game.play("a1", "b1", "h8", "c1")
    before, record = game.view(), game.events()
    game.play("d1")

    game.send(0, "take_back")

    assert game.view() == before
    assert game.events()[: len(record)] == record
    assert types(game.events()[len(record) :]) == ["move_played", "taken_back"]
    assert game.replayed().state == game.verify().match.state == game.match.state


def test_moves_can_be_taken_back_as_far_as_the_empty_board():
    game = Playing("obstacle-five", {"opener": "lot"}, seats=ONE_DEVICE)
    start = game.view()
    game.play("a1", "b1")
    game.send(0, "take_back")
    game.send(0, "take_back")

    assert game.view() == start
    assert "take_back" not in options(game, 0)
    assert game.refused(0, "take_back").code == "nothing_to_take_back"


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"settings": {"take_back": True}},
        {"settings": {"take_back": False}, "seats": ONE_DEVICE},
    ],
    ids=["two devices", "two devices, though asked for", "switched off"],
)
def test_take_backs_need_one_device(terms):
    game = Playing("gomoku", **terms)
    game.play("h8")

    assert "take_back" not in options(game, game.on_turn)
    assert game.refused(game.on_turn, "take_back").code == "option_off"
    assert bool(game.match.terms.notices) == (terms == {"settings": {"take_back": True}})
    assert game.match.state.earlier is None


def test_a_finished_game_cannot_be_taken_back():
    game = Playing("tic-tac-toe", seats=ONE_DEVICE)
    game.play("a1", "a2", "b1", "b2", "c1")

    assert game.refused(0, "take_back").code == "match_over"


def test_a_move_decided_before_a_take_back_is_stale():
    game = Playing("connect6", seats=ONE_DEVICE)
    game.play("h8", "a1")
    seen = game.match.version
    game.send(0, "take_back")

    assert game.refused(0, "move", move="b1", expect=seen).code == "stale"


def test_each_clock_stays_with_its_owner_through_a_take_back():
    game = Playing("gomoku", seats=ONE_DEVICE, clock=CLOCK)
    game.wait(64_000)
    game.play("h8")
    game.wait(10_000)

    (event,) = game.send(0, "take_back")

    assert event["next"] == {"turn": [0], "due": game.now + 6_000, "remaining_ms": [6_000, 60_000]}


def test_a_player_can_still_lose_on_time_after_a_take_back():
    game = Playing("gomoku", seats=ONE_DEVICE, clock=CLOCK)
    game.play("h8")
    game.send(0, "take_back")

    game.wait(70_000)
    game.timeout()

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((1,), "time")


def test_a_long_history_is_shared_and_never_copied():
    game = Playing("clear-drop", seats=ONE_DEVICE)
    game.play(*"abcdefg" * 20)
    before = game.match.state

    game.play("a")

    assert game.match.state.earlier is before


@pytest.mark.parametrize("command", ["skip_turn", "swap_seats"])
def test_skips_and_seat_swaps_are_off_by_default(command):
    game = Playing("gomoku")
    game.play("h8")

    assert command not in options(game, 1)
    assert game.refused(1, command).code == "option_off"


def skipped(slug, moves=(), **settings):
    games = [Playing(slug, {"skip": True, **settings}, seed=seed) for seed in range(24)]
    for game in games:
        game.play(*moves)
        game.send(game.on_turn, "skip_turn")
    assert games[0].verify().match.state == games[0].match.state
    return {game.view()["last_move"] for game in games}


def test_a_skip_plays_the_empty_point_nearest_a_corner_drawn_by_lot():
    assert skipped("gomoku") == {"a1", "a15", "o1", "o15"}
    assert skipped("gomoku", ["a1", "a2"]) == {"b1", "a15", "o1", "o15"}


def test_a_skip_draws_only_among_the_corners_where_a_stone_is_legal():
    assert skipped("drop-four") == {"a", "g"}


def test_a_skip_is_refused_when_no_corner_is_legal():
    game = Playing("gomoku", {"skip": True, "opening": "pro"})

    assert "skip_turn" not in options(game, 0)
    assert game.refused(0, "skip_turn").code == "cannot_skip"


def test_a_seat_swap_exchanges_the_colours_and_hands_over_the_move():
    game = Playing("gomoku", {"seat_swap": True})
    game.play("h8")

    game.send(1, "swap_seats")

    view = game.view()
    assert (view["colours"], view["to_move"], game.match.turn) == (["white", "black"], "white", [0])
    assert view["plies"] == 1


def test_each_seat_can_swap_once():
    game = Playing("gomoku", {"seat_swap": True})
    game.play("h8")
    game.send(1, "swap_seats")
    game.send(0, "swap_seats")

    assert game.refused(1, "swap_seats").code == "already_swapped"


@pytest.mark.parametrize(
    ("opening", "moves", "code"),
    [
        ("free", "", "opening_not_over"),
        ("pro", "h8", "opening_not_over"),
        ("free", "e8 a1 f8 a3 g8 a5 h8", "game_decided"),
    ],
)
def test_a_seat_swap_can_be_too_early_or_too_late(opening, moves, code):
    game = Playing("gomoku", {"seat_swap": True, "opening": opening})
    game.play(*moves.split())

    assert "swap_seats" not in options(game, game.on_turn)
    assert game.refused(game.on_turn, "swap_seats").code == code


def test_the_referee_lists_no_take_back():
    assert Refereed("gomoku", "h8").options == []
