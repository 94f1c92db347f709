import pytest

from domain.games.tricks.spades import pair_result
from tests.support.tables import Seated
from tests.support.tables.tricks import in_play, last_trick_to_seat_0, won_by


def test_each_has_thirteen_cards_and_bids_once_nil_or_up_to_thirteen():
    game = Seated("spades")

    assert game.view()["hand_sizes"] == [13] * 4
    assert game.moves() == ["bid nil", *(f"bid {n}" for n in range(1, 14))]
    assert (game.why_not("bid 14"), game.why_not("AS")) == ("bid_too_high", "bid_expected")
    game.play("bid 0", "Bid NIL", "bid 13", "bid 03")
    assert (game.view()["bids"], game.view()["phase"]) == ([3, 0, 0, 13], "play")


def test_spades_are_trumps_and_may_be_led_once_one_has_been_played():
    game = in_play("spades", "AD AS 2C", "2S 3S 3C", "KD 4C 5C", "QD 6C 7C")

    assert game.why_not("AS") == "spades_not_broken"
    game.play("AD", "2S", "KD", "QD")
    assert (game.turn, game.moves()) == ([1], ["3C", "3S"])


def test_a_hand_of_nothing_but_spades_may_lead_one():
    assert in_play("spades", "2S AS", "2D 3D", "4D 5D", "6D 7D").moves() == ["2S", "AS"]


@pytest.mark.parametrize(
    ("bids", "won", "bags", "result"),
    [
        pytest.param((4, 3), (5, 4), 0, (72, 2), id="4 and 3 taking 9"),
        pytest.param((0, 4), (1, 4), 0, (-60, 1), id="nil taking 1 beside 4 taking 4"),
        pytest.param((4, 3), (0, 7), 0, (70, 0), id="the bids are added"),
        pytest.param((4, 3), (4, 2), 3, (-70, 3), id="a failed contract"),
        pytest.param((0, 4), (0, 5), 0, (141, 1), id="a nil that holds"),
        pytest.param((0, 4), (2, 3), 0, (-140, 2), id="a nil's tricks do not help"),
        pytest.param((0, 0), (0, 3), 0, (0, 3), id="two nils"),
        pytest.param((2, 2), (4, 3), 8, (-57, 1), id="ten bags cost 100 and the rest carry on"),
        pytest.param((1, 1), (7, 6), 9, (-169, 0), id="twenty cost 200"),
    ],
)
def test_a_pair_scores_its_contract_its_nils_and_its_bags(bids, won, bags, result):
    assert pair_result(bids, won, bags) == result


def deal_worth_72_and_40(**fields):
    return last_trick_to_seat_0("spades", won_by(4, 2, 4, 2), bids=(4, 2, 3, 2), **fields)


def test_partners_share_their_score_and_their_bags():
    view = deal_worth_72_and_40(bags=(1, 5, 1, 5)).view()

    assert (view["scores"], view["bags"]) == ([72, 40, 72, 40], [3, 5, 3, 5])


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((427, 0), None), ((428, 0), (0, 2)), ((430, 470), (1, 3)), ((0, -540), (0, 2))],
)
def test_the_higher_pair_wins_once_either_is_at_the_target_or_its_negative(scores, winners):
    outcome = deal_worth_72_and_40(scores=scores * 2).outcome

    assert (outcome and outcome.winners) == winners


def test_level_scores_at_the_target_mean_another_deal():
    game = deal_worth_72_and_40(scores=(448, 480) * 2)

    assert (game.outcome, game.state.scores, game.state.deal) == (None, (520,) * 4, 2)
