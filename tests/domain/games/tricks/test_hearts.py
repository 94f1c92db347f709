import pytest

from domain.games.tricks.deal import Trick
from tests.support.tables import Seated, cards
from tests.support.tables.tricks import in_play, last_trick_to_seat_0, play_deal, won_by

ALL_HEARTS = " ".join(f"{rank}H" for rank in "23456789TJQKA")


def all_pass(game):
    """What each seat gave."""
    moves = [game.moves(seat)[-1] for seat in game.turn]
    game.play(*moves)
    return [move.split()[1:] for move in moves]


def taken(*piles):
    return tuple(Trick(0, cards(pile), seat) for seat, pile in enumerate(piles))


def test_four_get_thirteen_cards_and_three_get_seventeen_without_the_two_of_diamonds():
    three = Seated("hearts", 3)

    assert Seated("hearts", 4).view()["hand_sizes"] == [13] * 4
    assert three.view()["hand_sizes"] == [17] * 3
    assert all("2D" not in hand for hand in three.state.hands)


@pytest.mark.parametrize(("seats", "steps"), [(4, [1, -1, 2, None, 1]), (3, [1, -1, None, 1])])
def test_passes_go_left_right_across_and_nowhere_and_then_again(seats, steps):
    game = Seated("hearts", seats, length=1000)
    for step in steps:
        assert game.view()["phase"] == ("pass" if step else "play")
        for seat, given in enumerate(all_pass(game) if step else ()):
            receiver = (seat + step) % seats
            view = game.view(receiver)
            assert view["received"][receiver] == given
            assert set(given) <= set(view["hands"][receiver])
        play_deal(game)


def test_all_owe_a_pass_at_once_and_nobody_sees_theirs_until_the_last_has_passed():
    game = Seated("hearts", 4)
    move = game.moves(0)[0]
    assert game.turn == [0, 1, 2, 3]

    (passed,) = game.play(move, seat=0)
    game.play(game.moves(1)[0], seat=1)

    assert (passed.move, passed.secrets[0].to, game.turn) == ("pass ?", (0,), [2, 3])
    assert game.view(0)["passed"] == [move.split()[1:], None, None, None]
    assert game.view(1)["received"] == [None, [], None, None]
    assert not set(move.split()) & set(game.view(1)["hands"][1])


def test_a_pass_is_three_different_cards_of_ones_own_in_any_order():
    game = in_play("hearts", "2C 3C 4C QS", "5C", "6C", phase="pass")

    assert game.rules.read("PASS qs, 3c  2C") == game.rules.read("3C QS 2C") == "pass 2C 3C QS"
    assert {game.why_not(move) for move in ("2C", "pass", "pass 2C 3C 4C QS")} == {"pass_three"}
    assert game.why_not("pass 2C 2C 3C") == "named_twice"
    assert game.why_not("pass 2C 3C 5C") == "not_in_hand"


def test_whoever_holds_the_two_of_clubs_after_the_pass_leads_it():
    game = Seated("hearts", 4)
    all_pass(game)

    other = next(card for card in game.state.hands[game.turn[0]] if card != "2C")
    assert (game.moves(), game.why_not(other)) == (["2C"], "two_of_clubs_leads")


def test_no_points_fall_on_the_first_trick_unless_a_hand_has_nothing_else():
    game = in_play("hearts", "2C 3C 4C", "QS AH 5D", "QS 2H 3H")

    game.play("2C")
    assert {game.why_not("QS"), game.why_not("AH")} == {"no_points_on_first_trick"}
    game.play("5D")
    assert game.moves() == ["QS", "2H", "3H"]


@pytest.mark.parametrize(
    ("earlier", "hand", "leads"),
    [
        ("2C 3C 4C", "5H 9D", ["9D"]),
        ("2C 3C QS", "5H 9D", ["9D"]),
        ("2C 3C 4C", "5H QS", ["QS"]),
        ("2C 3C 4C", "5H 9H", ["5H", "9H"]),
        ("2C 3C 2H", "5H 9D", ["9D", "5H"]),
    ],
)
def test_hearts_are_led_once_one_is_played_or_from_all_hearts_and_the_queen_breaks_nothing(
    earlier, hand, leads
):
    game = in_play("hearts", hand, "6D 7D", "8D TD", tricks=won_by(1, each=earlier))

    assert game.moves() == leads
    assert "5H" in leads or game.why_not("5H") == "hearts_not_broken"


def test_a_heart_is_one_point_and_the_queen_of_spades_thirteen():
    game = last_trick_to_seat_0("hearts", taken("QS", ALL_HEARTS[:8], ALL_HEARTS[9:]))

    assert game.state.scores == (13, 3, 10, 0)


def test_taking_all_26_gives_them_to_everybody_else():
    game = last_trick_to_seat_0("hearts", taken("", f"QS {ALL_HEARTS}"))

    assert game.state.scores == (26, 0, 26, 26)


def test_the_game_ends_with_the_deal_that_reaches_the_target_and_the_lowest_share_the_win():
    points = taken("QS", ALL_HEARTS)

    assert last_trick_to_seat_0("hearts", points, scores=(86, 7, 20, 20)).outcome is None
    assert last_trick_to_seat_0("hearts", points, scores=(87, 8, 20, 20)).outcome.winners == (2, 3)
