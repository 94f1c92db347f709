from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from domain.cards.deck import DECK
from domain.games.climbing.big_two import BigTwo
from domain.games.climbing.combinations import rising
from tests.support.tables import Seated, cards, hands

LADDER = BigTwo.ladder


def under_way(*held, **settings):
    """Seat 0 leads, and not to the first trick."""
    return Seated("big-two", len(held), settings, hands=hands(*held), turn=0, played=("3D",))


def play_of(text):
    return LADDER.play_of(rising(cards(text)))


def rise(*plays):
    strengths = [LADDER.strength(play_of(text)) for text in plays]
    return all(lower < higher for lower, higher in pairwise(strengths))


def test_ranks_rise_from_three_to_two_and_suits_from_diamonds_to_spades():
    assert rise("3D", "3C", "3H", "3S", "4D", "TS", "JD", "QD", "KS", "AD", "2D", "2S")


@pytest.mark.parametrize(("seats", "undealt"), [(2, 26), (4, 0)])
def test_two_or_four_players_get_thirteen_cards(seats, undealt):
    view = Seated("big-two", seats).view()

    assert (view["hand_sizes"], view["stock_size"]) == ([13] * seats, undealt)


def test_among_three_the_spare_card_goes_to_the_three_of_diamonds_or_else_of_clubs():
    spares = set()
    for seed in range(200):
        game = Seated("big-two", 3, seed=seed)
        spare, (leader,) = game.table.chance("deal/1").shuffled(DECK)[-1], game.turn
        hand = game.state.hands[leader]
        assert sorted(game.view()["hand_sizes"]) == [17, 17, 18]
        assert {spare, "3D", "3C" if spare == "3D" else "3D"} <= set(hand)
        spares.add(spare)
    assert "3D" in spares


def test_in_every_deal_the_lowest_card_dealt_leads_and_is_in_that_play():
    game, chooser, lowest_cards = Seated("big-two", 2, {"length": 5}), Random(0), []
    while not game.outcome:
        if not game.state.played:
            hand = rising(game.state.hands[game.turn[0]])
            lowest_cards.append(rising(sum(game.state.hands, ()))[0])
            assert all(move.startswith(lowest_cards[-1]) for move in game.moves())
            assert game.why_not(hand[-1]) == "lowest_card_leads"
        game.play(chooser.choice(game.moves()))
    assert len(lowest_cards) == 5
    assert set(lowest_cards) != {"3D"}


@pytest.mark.parametrize(
    "text",
    [
        "3D 4D",
        "9D 9C 9H 9S",
        "9D 9C TD TC JD",
        "JD QC KH AS 2D",
        "AD 2C 3H 4S 5D",
        "2C 3H 4S 5D 6D",
        "3D 4C 5H 6S 7D 8D",
    ],
)
def test_what_is_no_play(text):
    assert under_way(text, "2S").why_not(text) == "not_a_play"


def test_five_card_kinds_rise():
    assert rise(
        "TS JS QS KS AH", "3D 4D 5D 6D 8D", "3D 3C 3H 4D 4C", "3D 3C 3H 3S 4D", "3D 4D 5D 6D 7D"
    )


def test_a_run_in_one_suit_up_to_the_two_is_only_a_flush():
    assert play_of("JS QS KS AS 2S").kind == "flush"


def test_within_a_kind_the_highest_card_decides_rank_before_suit():
    assert rise("9C 9H", "9D 9S", "TD TC")
    assert rise("3S 4S 5S 6S 7D", "3D 4D 5D 6D 7C", "4C 5D 6D 7D 8D", "TD JD QD KD AC")
    assert rise("8S 9S TS JS KS", "3D 4D 5D 6D AD", "3C 4C 5C 6C AC", "3D 4D 5D 6D 2D")


def test_a_full_house_goes_by_its_triple_and_four_of_a_kind_by_its_four():
    assert rise("4D 4C 4H 2H 2S", "3D 3C 5D 5C 5H", "4D 4C 4H 4S 2S", "3D 5D 5C 5H 5S")


def test_the_whole_pack_has_as_many_of_each_kind_as_counting_gives():
    # Poker's figures, with eight runs in place of its ten.
    assert Counter(play.kind for play in LADDER.plays(DECK)) == {
        "single": 52,
        "pair": 13 * 6,
        "triple": 13 * 4,
        "straight_flush": 8 * 4,
        "straight": 8 * (4**5 - 4),
        "flush": 4 * 1287 - 8 * 4,
        "full_house": 3744,
        "four_and_one": 624,
    }


@pytest.mark.parametrize("seed", range(3))
def test_every_play_in_a_hand_is_listed(seed):
    hand = rising(Random(seed).sample(rising(DECK)[20:], 17))
    tried = (each for size in range(1, 6) for each in combinations(hand, size))

    assert sorted(LADDER.plays(hand)) == sorted(filter(None, map(LADDER.play_of, tried)))


def test_a_play_is_followed_by_a_stronger_one_of_its_size_or_by_a_pass():
    game = under_way("9C 9H 4D", "9D 9S 8D 8C 2S")
    assert game.why_not("pass") == "must_lead"

    game.play("9h, 9c")

    assert game.moves() == ["9D 9S", "pass"]
    assert (game.why_not("8D 8C"), game.why_not("2S")) == ("too_low", "wrong_size")
    assert (game.why_not("2S 2S"), game.why_not("2H 2S")) == ("named_twice", "not_in_hand")


def test_a_seat_that_can_only_pass_is_asked_all_the_same():
    game = under_way("2S 4D", "5D")

    game.play("2S")

    assert (game.turn, game.moves()) == ([1], ["pass"])


def test_a_pass_lasts_for_the_trick_and_the_last_to_play_leads_anything():
    game = under_way("4D 6D 9D", "2S KS", "5D 7D 3C 3H")

    game.play("4D", "pass", "5D", "6D")
    assert game.turn == [2]
    game.play("7D", "pass")

    view = game.view()
    assert (game.turn, game.moves()) == ([2], ["3C", "3H", "3C 3H"])
    assert (view["trick"], view["to_beat"], len(view["last_trick"])) == ([], None, 6)


@pytest.mark.parametrize(
    ("left", "points"), [(1, 1), (9, 9), (10, 20), (12, 24), (13, 39), (17, 51)]
)
def test_cards_left_cost_one_each_doubled_from_ten_and_trebled_from_thirteen(left, points):
    game = under_way("2C", " ".join(DECK[:left]), "4C 5C")

    game.play("2C")

    assert (game.view()["scores"], game.view()["deal"]) == ([0, points, 2], 2)


def test_the_lowest_total_wins_and_equals_share():
    game = under_way("2C", "4D", "4C 5C", length=1)
    game.state = replace(game.state, scores=(5, 4, 4))

    game.play("2C")

    assert (game.outcome.winners, game.outcome.score) == ((0, 1), (5, 5, 6))
