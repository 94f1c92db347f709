from dataclasses import replace

import pytest

from tests.support.playing import Playing


def resizable(moves="", slug="gomoku", seats=None, **settings):
    game = Playing(slug, {"resizing": True, "size": 13, **settings}, seats=seats)
    game.play(*moves.split())
    return game


def resize(game, size):
    game.send(0, "offer_resize", size=size, seat=0)
    game.send(game.player_in(1), "accept_resize")


def sizes_on_offer(game, number):
    return [o["size"] for o in game.legal(number).options if o["type"] == "offer_resize"]


@pytest.mark.parametrize(("size", "black", "white"), [(15, "h8", "i9"), (9, "e5", "f6")])
def test_the_centre_stays_the_centre_and_the_same_colour_is_to_move(size, black, white):
    game = resizable("g7 h8")

    resize(game, size)

    view = game.view()
    assert view["diagram"] == f"black={black} white={white} turn=black"
    assert (view["plies"], view["last_move"], game.match.turn) == (2, white, [0])
    assert len(game.legal(0).moves) == size * size - 2


def test_earlier_moves_replay_on_the_board_that_they_were_made_on():
    game = resizable("g7 h8")
    resize(game, 15)
    game.play("o15")

    assert [event["data"]["move"] for event in game.events("move_played")] == ["g7", "h8", "o15"]
    assert game.replayed().state == game.verify().match.state == game.match.state


def test_nothing_happens_until_the_other_player_agrees():
    game = resizable()
    game.send(1, "offer_resize", size=15)

    assert game.view()["resize_offer"] == {"seat": 1, "size": 15}
    assert game.refused(1, "accept_resize").code == "no_offer"
    assert game.refused(0, "accept_resize", size=9).code == "other_offer"
    assert game.refused(0, "offer_resize", size=9).code == "offer_stands"
    game.send(0, "decline_resize")
    assert (game.view()["resize_offer"], game.view()["grid"]["columns"]) == (None, 13)


def test_a_declined_offer_cannot_be_made_again_before_a_move():
    game = resizable()
    game.send(1, "offer_resize", size=15)
    game.send(0, "decline_resize")

    assert game.refused(1, "offer_resize", size=15).code == "already_offered"
    game.play("g7")
    assert sizes_on_offer(game, 1) == [9, 15]


def test_an_offer_stands_through_ones_own_move_and_falls_with_the_opponents():
    game = resizable()
    game.send(0, "offer_resize", size=15)

    game.play("g7")
    assert game.view()["resize_offer"]
    game.play("h8")
    assert game.refused(1, "accept_resize").code == "no_offer"


def test_a_move_in_the_ring_that_would_go_voids_ones_own_offer():
    game = resizable()
    game.send(0, "offer_resize", size=9)

    game.play("a1")

    assert game.refused(1, "accept_resize").code == "no_offer"


def test_an_offer_spoils_no_move_but_a_resize_makes_it_stale():
    game = resizable()
    seen = game.match.version
    game.send(1, "offer_resize", size=15)
    game.send(0, "move", move="g7", expect=seen)

    game.send(1, "offer_resize", size=15)
    seen = game.match.version
    game.send(0, "accept_resize")

    assert game.refused(1, "move", move="h8", expect=seen).code == "stale"


def test_the_board_moves_one_step_at_a_time():
    assert resizable().refused(0, "offer_resize", size=19).code == "bad_size"
    assert sizes_on_offer(resizable(size=19), 0) == [15]


def test_shrinking_reads_the_record_and_not_the_board():
    game = resizable("f12 g12 g7 h12 i12", "ninuki-renju")
    assert game.view()["points"]["white"] == []
    # No capture can clear a ring altogether, so the test lifts the two captors off the board.
    play = game.match.state
    bare = replace(play, position=play.stage.board.read_start("black=g7 turn=white"))

    assert game.match.rules.legal(bare, 0).options == [{"type": "offer_resize", "size": 15}]
    assert game.refused(0, "offer_resize", size=9).code == "ring_in_use"


def test_a_ring_that_was_added_and_never_used_can_go_again():
    game = resizable("a1")
    resize(game, 15)

    resize(game, 13)

    assert game.view()["points"]["black"] == ["a1"]
    assert sizes_on_offer(game, 0) == [15]


def test_resizing_needs_its_setting_and_waits_for_the_opening():
    assert Playing("gomoku").refused(0, "offer_resize", size=19).code == "option_off"
    assert resizable(opening="swap").refused(0, "offer_resize", size=15).code == "opening_not_over"


def test_a_resize_is_taken_back_as_an_entry_of_its_own():
    game = resizable("g7", seats=["me", "me"])
    before = game.view()
    resize(game, 15)

    game.send(0, "take_back")

    assert game.view() == before


def test_an_answer_decided_before_the_offer_is_stale_but_a_move_is_not():
    game = Playing("gomoku", {"resizing": True})
    before = game.match.version
    game.send(1, "offer_resize", size=19)

    assert game.refused(0, "accept_resize", expect=before).code == "stale"
    assert game.send(0, "move", move="h8", expect=before)
