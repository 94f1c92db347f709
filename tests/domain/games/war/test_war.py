import pytest

from tests.support.tables import Seated, hands


def flipped(first, second, **fields):
    game = Seated("war", hands=hands(first, second), **fields)
    game.play("flip")
    return game


def test_each_has_26_cards_that_nobody_sees_until_the_end():
    game = Seated("war")

    assert (game.view(0, 1)["hands"], game.view()["scores"]) == ([None, None], [26, 26])
    assert [secret.to for secret in game.events[0].secrets] == [()]
    assert game.rules.opened_view(game.state, ())["hands"] == list(map(list, game.state.hands))


def test_the_seats_take_turns_at_the_only_move():
    game = Seated("war")

    assert (game.turn, game.moves(), game.refusal("AS").code) == ([0], ["flip"], "unreadable_move")
    game.play("flip")
    assert game.turn == [1]


@pytest.mark.parametrize(("first", "second", "winner"), [("AS", "KH", 0), ("2S", "3H", 1)])
def test_the_higher_rank_puts_both_under_its_pile_and_aces_are_high(first, second, winner):
    game = flipped(f"{first} 7C", f"{second} 7D")

    top, *won = game.state.hands[winner]
    assert (top[0], set(won), len(game.state.hands[1 - winner])) == ("7", {first, second}, 1)


def test_a_tie_is_three_down_and_one_up_as_often_as_needed_within_the_turn():
    game = flipped("9S AS AH AD 5S KS KH KD 2S 7C", "9H 2H 2D 2C 5H 3S 3H 3D 4S 7D")

    view = game.view()
    face_up = [["9S", "5S", "2S"], ["9H", "5H", "4S"]]
    assert view["battles"] == [{"face_up": face_up, "winner": 1, "won": 18}]
    assert (view["scores"], view["turns"]) == ([1, 19], 1)


def test_the_cards_won_are_shuffled_out_of_sight():
    game = flipped("9S AS AH AD 5S 7C", "9H 2H 2D 2C 4H 7D")

    staked = ["9S", "AS", "AH", "AD", "5S", "9H", "2H", "2D", "2C", "4H"]
    assert list(game.state.hands[0][1:]) == game.table.chance("spoils/1").shuffled(staked)
    assert [secret.to for secret in game.events[-1].secrets] == [()]


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        pytest.param("9S AS AH AD", "9H 2H 2D 2C 3C", (1,), id="one is short"),
        pytest.param("9S 2S 2H", "9H AH", (0,), id="both are"),
        pytest.param("9S 2S", "9H AH", (), id="equally"),
    ],
)
def test_a_war_needs_four_cards_and_the_shorter_pile_loses(first, second, winners):
    outcome = flipped(first, second).outcome

    assert (outcome.winners, outcome.reason) == (winners, "short-for-war")


def test_four_cards_are_enough_and_taking_every_card_wins():
    outcome = flipped("9S 2S 3S 4S AS", "9H 2H 3H 4H KH").outcome

    assert (outcome.winners, outcome.reason) == ((0,), "all-cards")


@pytest.mark.parametrize(("second", "winners"), [("2H 3H 4H 5H", (1,)), ("2H 3H 4H", ())])
def test_at_the_turn_limit_more_cards_win(second, winners):
    assert flipped("AS", second, turns=98).outcome is None
    outcome = flipped("AS", second, turns=99).outcome

    assert (outcome.winners, outcome.reason) == (winners, "turns")
