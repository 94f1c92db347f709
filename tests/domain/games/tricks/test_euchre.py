import pytest

from domain.games.tricks.ranking import Ranking
from tests.support.tables import Seated, cards
from tests.support.tables.tricks import in_play, last_trick_to_seat_0, won_by

HEARTS = Ranking("H", bowers=True)


def a_heart_turned():
    held = ("9C TC JC QC KC", "9D TD JD QD KD", "9S TS JS QS KS", "AC AD AS 9H TH")
    return in_play("euchre", *held, phase="bid", turn=1, leader=None, turned="JH")


def test_five_each_come_from_24_cards_with_one_turned_and_three_unseen():
    game = Seated("euchre")

    view = game.view()
    assert (view["hand_sizes"], view["stock_size"]) == ([5] * 4, 3)
    assert {card[0] for card in sum(game.state.hands, ())} <= set("9TJQKA")
    assert view["turned"] not in sum(game.state.hands, game.state.stock)


def test_the_first_round_is_for_the_turned_suit_alone():
    game = a_heart_turned()

    assert game.moves() == ["pass", "call H"]
    assert (game.why_not("call S"), game.why_not("9D")) == ("not_the_turned_suit", "bid_expected")
    assert {game.rules.read(text) for text in ("CALL h", "call hearts", "call ♥")} == {"call H"}


def test_calling_it_gives_the_dealer_the_card_for_a_secret_discard():
    game = a_heart_turned()

    *_, picked_up = game.play("pass", "call H")
    assert (picked_up.seat, picked_up.card, game.turn, len(game.moves())) == (0, "JH", [0], 6)
    assert (game.why_not("9C"), game.why_not("discard AS")) == ("discard_expected", "not_in_hand")
    (discarded,) = game.play("discard 9C")

    assert (discarded.move, discarded.secrets[0].to, game.turn) == ("discard ?", (0,), [1])
    assert (game.view(0)["discard"], game.view(1, 2, 3)["discard"]) == ("9C", None)
    assert (game.view()["maker"], game.view(0)["hands"][0][-1]) == (2, "JH")


def test_the_second_round_is_for_another_suit_and_the_dealer_must_name_one():
    game = a_heart_turned()

    game.play(*["pass"] * 4)
    assert game.moves() == ["pass", "call C", "call D", "call S"]
    assert game.why_not("call H") == "suit_turned_down"
    game.play(*["pass"] * 3)
    assert (game.turn, game.why_not("pass")) == ([0], "dealer_must_call")
    game.play("call C")

    view = game.view()
    assert (view["phase"], view["trumps"], view["hand_sizes"]) == ("play", "C", [5] * 4)


def test_trumps_rank_their_jack_the_other_jack_of_the_colour_and_then_from_the_ace():
    rising = cards("9H TH QH KH AH JD JH")

    assert all(HEARTS.best(rising[:n]) == rising[n - 1] for n in range(1, 8))
    assert HEARTS.best(cards("AD JD")) == "JD"
    assert HEARTS.best(cards("JS QS JC")) == "QS"


@pytest.mark.parametrize(
    ("lead", "hand", "playable"),
    [("9H", "JD AD", ["JD"]), ("9D", "JD AS", ["AS", "JD"]), ("JD", "9H AD", ["9H"])],
)
def test_the_other_jack_follows_and_leads_as_a_trump(lead, hand, playable):
    game = in_play("euchre", f"{lead} 9C", hand, "TC JC", "QC KC", ranking=HEARTS)

    game.play(lead)

    assert game.moves() == playable


@pytest.mark.parametrize(
    ("earlier", "maker", "scores"),
    [
        ((1, 2, 1, 0), 2, (1, 0)),
        ((3, 1, 0, 0), 0, (1, 0)),
        ((2, 0, 2, 0), 0, (2, 0)),
        ((1, 3, 0, 0), 0, (0, 2)),
        ((2, 0, 2, 0), 3, (2, 0)),
    ],
)
def test_makers_score_one_or_two_for_all_five_and_else_the_others_score_two(earlier, maker, scores):
    assert last_trick_to_seat_0("euchre", won_by(*earlier), maker=maker).state.scores == scores * 2


def test_the_first_pair_to_the_target_wins():
    game = last_trick_to_seat_0("euchre", won_by(1, 3), maker=0, scores=(9, 8, 9, 8))

    assert game.outcome.winners == (1, 3)
