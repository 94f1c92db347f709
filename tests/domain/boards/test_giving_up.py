"""A group plays on when one of its players resigns or loses on time."""

from random import Random

import pytest

from domain.time_controls import MINUTE_MS
from tests.support.boards import Refereed, refusal
from tests.support.playing import Playing, types

STAR, BLOCKS = "chinese-checkers-party", "block-five-party"


def movers(game, turns):
    chooser = Random(0)
    return [game.play_one_at_random(chooser)[0]["seat"] for _ in range(turns)]


@pytest.mark.parametrize("slug", [STAR, "halma-party", BLOCKS])
@pytest.mark.parametrize(("leaver", "order"), [(0, [1, 2, 3, 1]), (2, [0, 1, 3, 0])])
def test_the_others_play_on_in_their_order(slug, leaver, order):
    game = Playing(slug, seats=4)

    assert types(game.send(leaver, "resign")) == ["resigned", "colour_retired"]

    assert movers(game, 4) == order
    view = game.view()
    assert view["retired"] == [view["colours"][leaver]]
    again = Refereed(slug, start=view["diagram"], seats=4)
    assert (again.view["retired"], again.moves) == (view["retired"], game.legal(order[1]).moves)


def test_the_last_player_left_wins():
    game = Playing(STAR, seats=3)
    game.send(1, "resign")

    game.send(0, "abandon")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((2,), "resign")
    assert game.replayed() == game.verify().match == game.match


def test_a_seat_that_has_left_can_send_nothing():
    game = Playing(STAR, seats=3, clock={"kind": "deadline", "limit_ms": 5 * MINUTE_MS})
    game.send(1, "resign")
    game.wait(6 * MINUTE_MS)

    assert game.legal(1).options == []
    assert {game.refused(1, type).code for type in ("resign", "claim_time")} == {"retired"}


def test_a_flag_retires_its_seat_and_starts_the_next_clock():
    clock = {"kind": "increment", "reserve_ms": MINUTE_MS, "increment_ms": 0}
    game = Playing(STAR, seats=3, clock=clock)
    game.wait(MINUTE_MS)

    assert types(game.timeout()) == ["forfeited", "colour_retired"]

    game.wait(MINUTE_MS - 1)
    assert (game.timeout(), game.match.turn) == ([], [1])
    game.wait(1)
    game.timeout()
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((2,), "time")
    assert game.verify().match == game.match


def test_a_racers_pieces_leave_the_board_with_them():
    game = Playing(STAR, seats=3)

    game.send(1, "resign")

    assert [len(points) for points in game.view()["points"].values()] == [10, 0, 10]
    assert list(game.view()["distances"]) == ["black", "red"]


def test_a_retired_colours_blocks_stay_and_cannot_win():
    rehearsal, game, chooser = Playing(BLOCKS), Playing(BLOCKS), Random(2)
    (leader,) = rehearsal.play_out(chooser).winners
    game.play(*(event["data"]["move"] for event in rehearsal.events("move_played")[:-1]))

    game.send(leader, "resign")
    outcome = game.play_out(chooser)

    assert (outcome.reason, outcome.score[leader]) == ("count", max(outcome.score))
    assert outcome.winners
    assert leader not in outcome.winners
    assert Refereed(BLOCKS, start=game.view()["diagram"]).outcome == outcome


def test_no_take_back_reaches_past_a_resignation():
    game = Playing(STAR, seats=["me"] * 3)
    movers(game, 1)

    game.send(0, "resign", seat=2)

    assert game.refused(0, "take_back").code == "nothing_to_take_back"


@pytest.mark.parametrize(
    "start",
    [
        "black=i9 retired=mauve",
        "black=i9 retired=white,red",
        "black=i9 retired=white turn=white",
        "black=i9 white=h9 retired=white",
    ],
)
def test_a_start_must_be_able_to_go_on_without_its_retired_colours(start):
    assert refusal(STAR, start=start, seats=3).code == "bad_start"
