import pytest

from tests.support.boards import Refereed
from tests.support.playing import Playing

LIMIT_MS = 300_000


def late(slug, moves="", **settings):
    """The match once the seat on turn has missed a deadline, and what the rules made of it."""
    game = Playing(slug, settings, clock={"kind": "deadline", "limit_ms": LIMIT_MS})
    game.play(*moves.split())
    return game, miss_the_deadline(game)


def miss_the_deadline(game):
    game.wait(LIMIT_MS)
    _, *events = game.send(1 - game.on_turn, "claim_time")
    assert game.replayed().state == game.verify().match.state == game.match.state
    return [(e["type"], e["data"].get("move") or e["data"]["reason"]) for e in events]


def test_a_lost_turn_is_a_ply_that_leaves_the_board_as_it_was():
    game, events = late("gomoku", "h8")

    assert events == [("turn_passed", "forfeit")]
    assert (game.view()["diagram"], game.view()["plies"]) == ("black=h8 white= turn=black", 2)
    assert game.view() == Refereed("gomoku", "h8 forfeit").view


def test_two_lost_turns_in_a_row_end_nothing():
    game, _ = late("gomoku")

    miss_the_deadline(game)

    assert (game.match.status, game.match.turn) == ("playing", [0])


def test_a_lost_connect6_turn_takes_both_its_stones():
    game, _ = late("connect6", "h8")

    assert (game.match.turn, game.view()["stones_left"]) == ([0], 2)


@pytest.mark.parametrize(
    ("moves", "seat"), [("h8 h9 h10", 1), ("h8 h9 h10 extend a1 a2", 0)], ids=["first", "extended"]
)
def test_a_late_chooser_takes_the_colour_to_move_and_forfeits_that_turn(moves, seat):
    game, events = late("gomoku", moves, opening="swap2")

    assert events == [("choice_made", "white"), ("turn_passed", "forfeit")]
    assert game.view()["colours"][seat] == "white"
    assert (game.view()["to_move"], game.match.turn) == ("black", [1 - seat])


def test_a_late_declaration_is_the_lowest():
    _, events = late("renju", "h8 h9 h10", opening="yamaguchi")

    assert events == [("choice_made", "declare 1")]


def test_a_late_offer_is_the_first_legal_points_in_reading_order():
    game, events = late("renju", "h8 h9 h10 white h7", opening="rif-pair")

    assert events == [("choice_made", "a15"), ("choice_made", "b15")]
    assert game.match.turn == [1]


def test_a_late_pick_is_the_first_candidate_in_reading_order():
    game, events = late("renju", "h8 h9 h10 white h7 a1 o14", opening="rif-pair")

    assert events == [("move_played", "o14")]
    assert game.match.standings[1].lost_turns == 1


def test_stones_that_an_opening_is_owed_are_laid_so_that_nobody_escapes_the_swap():
    game, events = late("gomoku", "h8", opening="swap")

    assert events == [("move_played", "a15"), ("move_played", "b15")]
    assert game.legal(1).moves == ["black", "white"]


def test_a_late_chooser_in_mid_opening_has_the_stone_laid_for_them():
    _, events = late("renju", "h8", opening="tarannikov")

    assert events == [("choice_made", "white"), ("move_played", "g9")]
