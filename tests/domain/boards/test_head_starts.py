from tests.support.boards import Refereed
from tests.support.playing import Playing, types


def free(colour, turns):
    return {"head_start": {"colour": colour, "free_turns": turns}}


def test_the_opponent_passes_after_each_of_the_first_turns():
    game = Playing("gomoku", free("black", 2))

    events = game.play("a1", "c3", "e5")

    assert types(events) == ["move_played", "turn_passed"] * 2 + ["move_played"]
    assert (events[1]["seat"], events[1]["data"]) == (1, {"reason": "free-turn"})
    assert (game.view()["points"]["black"], game.match.turn) == (["a1", "c3", "e5"], [1])
    assert (game.view()["plies"], game.view()["free_turns"]) == (5, 0)


def test_the_opener_still_opens_when_the_other_colour_is_favoured():
    game = Refereed("gomoku", "a1 c3 e5 g7", **free("white", 1))

    assert game.view["diagram"] == "black=a1,g7 white=c3,e5 turn=white"


def test_free_turns_lapse_once_the_opponent_has_had_a_real_turn():
    game = Refereed("gomoku", "a1 forfeit c3 e5", **free("black", 2))

    assert game.view["diagram"] == "black=a1,e5 white=c3 turn=white"


def test_taking_back_a_move_takes_its_pass_too():
    game = Playing("gomoku", free("black", 1), seats=["me", "me"])
    before = game.view()
    game.play("a1")

    game.send(0, "take_back")

    assert game.view() == before
    assert types(game.play("b2")) == ["move_played", "turn_passed"]


def test_a_match_with_a_head_start_is_not_rated():
    assert Playing("drop-four", free("white", 1)).match.unrated == "head start"
