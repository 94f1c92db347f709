import pytest

from tests.support.tables import Seated, cards, hands


def pond(*held, stock=""):
    return Seated("go-fish", len(held), hands=hands(*held), stock=cards(stock), turn=0)


@pytest.mark.parametrize(("seats", "each"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_small_tables_get_seven_cards_and_larger_ones_five(seats, each):
    assert Seated("go-fish", seats).view()["hand_sizes"] == [each] * seats


def test_the_seat_asked_gives_all_of_the_rank_and_the_asker_goes_again():
    game = pond("QS 2H", "QH QD 3C", stock="9C")

    game.play("Ask 1 for q")

    assert game.view(0, 1)["hands"] == [["2H", "QS", "QH", "QD"], ["3C"]]
    assert game.turn == [0]


def test_fishing_the_rank_asked_for_shows_it_and_goes_again():
    game = pond("TS", "3C", stock="TD 9C")

    drawn = game.play("ask 1 10")[-1]

    assert (drawn.shown, game.turn) == (("TD",), [0])
    assert game.view()["questions"][-1]["caught"] == ["TD"]


def test_any_other_card_stays_hidden_and_ends_the_turn():
    game = pond("QS", "3C", stock="9C QD")

    *_, drawn, _ = game.play("ask 1 Q")

    assert (drawn.data(), game.turn) == ({"count": 1}, [1])


def test_an_empty_stock_ends_the_turn():
    game = pond("QS", "3C")

    game.play("ask 1 Q")

    assert game.turn == [1]


def test_a_book_goes_down_at_once_and_an_empty_hand_draws():
    game = pond("QS QC", "QH QD 3C", stock="9C")

    game.play("ask 1 Q")

    view = game.view(0)
    assert (view["books"], view["scores"], view["hands"][0]) == ([["Q"], []], [1, 0], ["9C"])


def test_an_empty_hand_is_skipped_once_the_stock_is_gone():
    game = pond("QS", "", "3C")

    game.play("ask 2 Q")

    assert game.turn == [2]


def test_with_nobody_to_ask_a_seat_draws_and_the_turn_passes():
    game = pond("QS", "QH", stock="9C 8C 7C")

    game.play("ask 1 Q")

    assert (game.view(0, 1)["hands"], game.turn) == ([["9C", "QS", "QH"], ["8C"]], [1])


def test_a_question_needs_a_rank_in_hand_and_another_seat_with_cards():
    game = pond("QS", "", "3C")

    assert game.why_not("ask 2 3") == "rank_not_held"
    assert {game.why_not(f"ask {seat} Q") for seat in (0, 1, 3)} == {"nobody_to_ask"}
