import pytest

from tests.support.tables import Seated
from tests.support.tables.tricks import last_trick_to_seat_0, play_deal, won_by

UP = [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(("settings", "sizes"), [({"length": 7}, UP), ({}, UP + UP[-2::-1])])
def test_hands_grow_to_seven_and_the_long_game_comes_back_down(settings, sizes):
    game, dealt = Seated("oh-hell", 4, settings), []
    while not game.outcome:
        view = game.view()
        assert view["trumps"] == view["turned"][1]
        dealt.append(view["hand_sizes"])
        play_deal(game)

    assert dealt == [[size] * 4 for size in sizes]


def test_a_bid_runs_from_none_to_the_size_of_the_hand():
    game = Seated("oh-hell", 3)

    assert (game.moves(), game.why_not("bid 2")) == (["bid 0", "bid 1"], "bid_too_high")


@pytest.mark.parametrize(
    ("bids", "left"), [((0, 0), ["bid 0"]), ((1, 0), ["bid 1"]), ((1, 1), ["bid 0", "bid 1"])]
)
def test_the_dealer_may_not_make_the_bids_add_up_to_the_tricks(bids, left):
    game = Seated("oh-hell", 3)

    game.play(*(f"bid {bid}" for bid in bids))

    assert game.moves() == left
    assert all(game.why_not(bid) == "bids_add_up" for bid in {"bid 0", "bid 1"} - set(left))


def test_an_exact_bid_scores_ten_more_than_itself_and_any_other_nothing():
    game = last_trick_to_seat_0("oh-hell", won_by(2, 0, 2, 1), bids=(3, 0, 1, 3))

    assert game.state.scores == (13, 10, 0, 0)
