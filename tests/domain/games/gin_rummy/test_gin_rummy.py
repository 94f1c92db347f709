import pytest

from domain.games.gin_rummy.melds import best_layout, showdown
from tests.support.tables import Seated, cards, hands

NINE_MELDED = "3S 4S 5S 7H 7D 7C JD QD KD"
LOOSE = "AH 2C 4H 6D 8C 9H TS JC QH KC"
"""Nothing melds or lays off, and it counts 70."""


def gin(own, other=LOOSE, stock="KS KH QC QS", discards="TC", **fields):
    """Seat 0 is to pick up."""
    piles = {"stock": cards(stock), "discards": cards(discards)}
    return Seated("gin-rummy", hands=hands(own, other), turn=0, **piles, **fields)


def knocked(own, other=LOOSE, **fields):
    game = gin(own, other, **fields)
    game.play("draw", "knock KS")
    return game


def test_each_gets_ten_with_one_turned_up_and_the_first_turn_is_an_ordinary_one():
    game = Seated("gin-rummy")

    view = game.view()
    assert (view["hand_sizes"], len(view["discards"]), view["stock_size"]) == ([10, 10], 1, 31)
    assert (game.turn, game.moves()) == ([1], ["draw", "take"])


def test_the_first_turn_alternates_by_hand():
    game = knocked(f"{NINE_MELDED} 2H")

    assert (game.view()["deal"], game.turn) == (2, [0])


def test_a_turn_is_one_card_picked_up_and_then_one_thrown():
    game = gin(f"{NINE_MELDED} 2H")

    assert game.why_not("discard 2H") == "draw_first"
    _, drawn = game.play("draw")
    assert (game.why_not("take"), game.why_not("AH")) == ("discard_expected", "not_in_hand")
    assert (drawn.data(), drawn.secrets[0].to) == ({"count": 1}, (0,))
    assert (game.view(0)["just_drawn"], game.view(1)["just_drawn"]) == ("KS", None)
    game.play("ks")
    assert (game.view()["discards"], game.turn) == (["TC", "KS"], [1])


def test_a_card_taken_from_the_discards_stays_for_a_turn_and_all_remember_it():
    game = gin(f"{NINE_MELDED} 2H")

    game.play("take")
    assert {game.why_not("discard TC"), game.why_not("knock TC")} == {"just_taken"}
    game.play("discard 2H", "draw", "discard KS")
    assert game.view()["known"] == [["TC"], []]
    game.play("draw", "discard TC")
    assert game.view()["known"] == [[], []]


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        pytest.param("AS 2S 3S", 0, id="the ace is low"),
        pytest.param("QS KS AS", 21, id="and never high"),
        pytest.param("9S 9H 9D 9C JH", 10, id="four of a rank"),
        pytest.param("4S 5S 6H", 15, id="a run is of one suit"),
        pytest.param("7S 7H 7D 8D 9D", 14, id="a card is in one meld"),
        pytest.param("7S 7H 7C 7D 8D 9D", 0, id="a set gives up its fourth"),
        pytest.param("3C 4C 5C 6C 6H 6D", 0, id="a run gives up its end"),
    ],
)
def test_deadwood_is_what_the_best_melds_leave(hand, count):
    assert best_layout(cards(hand)).count == count


def test_a_hand_is_shown_to_its_owner_in_melds_and_then_deadwood():
    view = gin("2H 7H 5S 7D 3S 7C 4S KC AD JD").view(0)

    assert view["hands"][0] == list(cards("3S 4S 5S 7H 7D 7C AD 2H JD KC"))
    assert (view["melded"][0]["count"], view["melded"][1]) == (23, None)


def test_a_knock_leaves_at_most_ten_of_deadwood():
    game = gin("3S 4S 5S 6S 7H 7D 7C 7S 9D 2D", stock="AC KH QC")

    game.play("draw")

    assert [move for move in game.moves() if "knock" in move] == ["knock 2D", "knock 9D"]
    assert game.why_not("knock AC") == "too_much_deadwood"


def test_the_knocker_scores_the_difference_and_its_discard_stays_hidden():
    game = gin(f"{NINE_MELDED} 2H")

    *_, knock, own, other, scored, _ = game.play("draw", "knock KS")

    assert (knock.move, knock.secrets[0].to) == ("knock ?", (0,))
    assert (own.deadwood, other.melds, scored.result) == (("2H",), (), "knock")
    assert game.state.scores == (68, 0)
    assert "KS" not in str(game.view(1)["last_hand"])


@pytest.mark.parametrize(("deadwood", "points"), [("4H", 25), ("AH", 28)])
def test_as_little_deadwood_or_less_undercuts_for_the_difference_and_25(deadwood, points):
    game = knocked(f"{NINE_MELDED} 4D", f"2C 3C 4C 8H 9H TH JS JH JC {deadwood}")

    assert (game.state.scores, game.view()["last_hand"]["result"]) == ((0, points), "undercut")


def test_the_opponent_lays_off_on_sets_and_along_runs():
    game = knocked(f"{NINE_MELDED} 2H", "7S TD 9D 2S AS 8C 9H JC QH KC")

    shown = game.view()["last_hand"]["shown"][1]
    assert (shown["laid_off"], shown["count"]) == (["AS", "2S", "7S", "9D", "TD"], 47)
    assert game.state.scores == (45, 0)


def test_the_opponent_breaks_a_meld_if_laying_off_leaves_less():
    _, defence = showdown(cards("3S 4S 5S 2H"), cards("6S 6H 6D 6C 7S"))

    assert (defence.melds, defence.laid_off) == ((("6H", "6D", "6C"),), ("6S", "7S"))


def test_of_equal_melds_the_knocker_gets_those_that_take_the_least():
    knocker = cards("3S 4S 5S 3H 4H 5H 3D 4D 5D AC")

    assert showdown(knocker, cards("6S 7S"))[1].count == 13
    assert showdown(knocker, cards("5C"))[1].count == 5


def test_gin_scores_25_more_and_nothing_is_laid_off():
    game = knocked(f"{NINE_MELDED} 6S", "7S TD 2C 3C 4C 5C 8H 9H TH JH")

    assert (game.state.scores, game.view()["last_hand"]["result"]) == ((42, 0), "gin")


def test_gin_cannot_be_undercut():
    game = knocked(f"{NINE_MELDED} 6S", "AC 2C 3C 4C 5C 6C 8H 9H TH JH")

    assert game.state.scores == (25, 0)


def test_two_cards_left_in_the_stock_end_the_hand_unless_that_turn_is_a_knock():
    game = gin(f"{NINE_MELDED} 2H", stock="KS KH QC")

    game.play("draw", "discard KS")

    void = {"result": "dead", "winner": None, "points": 0, "shown": []}
    assert (game.view()["last_hand"], game.state.scores, game.state.deal) == (void, (0, 0), 2)
    assert knocked(f"{NINE_MELDED} 2H", stock="KS KH QC").state.scores == (68, 0)


def test_the_game_ends_at_the_target_with_no_bonus():
    outcome = knocked(f"{NINE_MELDED} 2H", scores=(32, 99)).outcome

    assert (outcome.winners, outcome.score) == ((0,), (100, 99))
