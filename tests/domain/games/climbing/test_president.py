from random import Random

import pytest

from domain.games.climbing.combinations import rising
from tests.support.playing import Playing
from tests.support.tables import Seated, hands

SINGLES = ("3D", "4D", "5D", "6D", "7D", "8D")


def under_way(*held):
    return Seated("president", len(held), hands=hands(*held), turn=0)


def second_round(seats):
    """Seat 0 went out first, seat 1 second, and so on."""
    game = under_way(*SINGLES[:seats])
    events = game.play(*SINGLES[: seats - 1])
    return game, next(event for event in events if event.name == "dealt").hands


def test_all_cards_are_dealt_and_the_three_of_clubs_leads_whatever_it_likes():
    game = Seated("president", 5)
    hand = game.state.hands[game.turn[0]]

    assert game.view()["hand_sizes"] == [10, 11, 11, 10, 10]
    assert "3C" in hand
    assert set(hand) <= set(game.moves())


def test_a_lead_is_one_to_four_cards_of_a_rank():
    game = under_way("9D 9C 9H 9S TD JD QD KD", "3D", "4D")

    assert len(game.moves()) == 15 + 4
    assert {game.why_not("9D TD"), game.why_not("9D TD JD QD KD")} == {"not_a_play"}


def test_an_answer_is_as_many_of_a_strictly_higher_rank_whatever_the_suits():
    game = under_way("9D 9C 3D", "9H 9S 2D 2C 2H", "4D")

    game.play("9D 9C")

    assert game.moves() == ["2D 2C", "2D 2H", "2C 2H", "pass"]
    assert (game.why_not("9H 9S"), game.why_not("2D 2C 2H")) == ("too_low", "wrong_size")


def test_neither_a_two_nor_four_of_a_kind_clears_or_upsets_anything():
    game = under_way("9D 9C 9H 9S 2D 3D", "4D 4C 4H 4S", "5D")

    game.play("9D 9C 9H 9S")
    assert game.moves() == ["pass"]
    game.play("pass", "pass", "2D")

    assert (game.turn, game.moves()) == ([1], ["pass"])


def test_a_trick_won_by_a_seat_that_is_out_is_led_to_by_the_next_with_cards():
    game = under_way("4D 3C", "5D", "3D 3H", "3S 4S")

    game.play("4D", "5D", "pass", "pass")
    assert game.turn == [0]
    game.play("pass")

    assert (game.turn, game.view()["out"], game.view()["trick"]) == ([2], [1], [])


@pytest.mark.parametrize(
    ("seats", "titles"),
    [
        (3, "president citizen beggar"),
        (4, "president vice_president vice_beggar beggar"),
        (6, "president vice_president citizen citizen vice_beggar beggar"),
    ],
)
def test_finishing_order_gives_titles_and_a_point_for_each_seat_out_later(seats, titles):
    view = second_round(seats)[0].view()

    assert (view["titles"], view["scores"]) == (titles.split(), list(range(seats))[::-1])


@pytest.mark.parametrize(
    ("seats", "paid"), [(3, [(2, 0, 1)]), (4, [(3, 0, 2), (2, 1, 1)]), (6, [(5, 0, 2), (4, 1, 1)])]
)
def test_the_beggars_give_their_highest_cards(seats, paid):
    game, dealt = second_round(seats)

    assert game.view(*range(seats))["gifts"] == [
        {"seat": seat, "to": to, "count": count, "cards": list(rising(dealt[seat])[-count:])}
        for seat, to, count in paid
    ]


def test_any_cards_are_given_back_in_either_order_and_then_the_beggar_leads():
    game, dealt = second_round(4)
    assert (game.turn, game.view()["to_give"]) == ([0, 1], [2, 1, 0, 0])
    assert (len(game.moves(0)), len(game.moves(1))) == (15 * 14 // 2, 14)
    first, second = dealt[0][:2]
    assert {game.why_not(move) for move in (f"give {first}", first, "pass")} == {"must_give"}
    assert game.why_not(f"give {first} {dealt[1][0]}") == "not_in_hand"

    game.play(f"give {dealt[1][0]}", seat=1)
    game.play(f"give {first} {second}", seat=0)

    assert (game.turn, game.view()["hand_sizes"]) == ([3], [13] * 4)
    assert {first, second} <= set(game.state.hands[3])
    assert game.why_not(f"give {first}") == "nothing_to_give"


def test_both_give_back_against_one_version_and_only_those_involved_see_the_cards():
    game, chooser = Playing("president", seats=4), Random(0)
    while game.view()["deal"] == 1:
        game.play_one_at_random(chooser)
    dealt, version = game.events("dealt")[-1]["version"], game.match.version

    for seat in list(game.match.turn):
        game.send(seat, "move", move=game.legal(seat).moves[0], expect=version)

    gifts = [gift for seat in range(4) for gift in game.view(seat)["gifts"] if gift["cards"]]
    assert len(gifts) == 2 * 4
    for reader in (None, *range(4)):
        told, seen = str(game.record(reader)[dealt:]), game.view(reader)["gifts"]
        for gift in gifts:
            is_involved = reader in (gift["seat"], gift["to"])
            assert (gift in seen) == is_involved
            assert all((card in told) == is_involved for card in gift["cards"])
