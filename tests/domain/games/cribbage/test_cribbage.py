import pytest

from domain.games.cribbage.board import Tally
from domain.games.cribbage.counting import in_play, in_show, total
from tests.support.tables import Seated, cards, hands


def to_lay(non_dealer, dealer, crib=("2C 4C", "6D 8D"), starter="KH", **fields):
    """Seat 0 has dealt."""
    piles = {"hands": hands(dealer, non_dealer), "crib": hands(*crib)}
    return Seated("cribbage", phase="play", turn=1, tally=Tally(0, starter), **piles, **fields)


def both_discard(game):
    return game.play(*(game.moves(seat)[0] for seat in game.turn))


def test_each_gets_six_and_gives_two_in_secret_before_the_starter_is_turned():
    game = Seated("cribbage")
    assert (game.view()["hand_sizes"], game.turn, len(game.moves())) == ([6, 6], [0, 1], 15)

    (given,) = game.play(move := game.moves(1)[0], seat=1)
    assert (given.move, given.secrets[0].to) == ("discard ?", (1,))
    assert (game.view(0)["crib"], game.view(0)["this_deal"]["starter"]) == ([[], None], None)
    top = game.state.stock[0]
    both_discard(game)

    view = game.view(1)
    assert (view["crib"], view["crib_size"]) == ([None, move.split()[1:]], 4)
    assert (view["this_deal"]["starter"], game.turn) == (top, [1])


def test_a_discard_is_two_different_cards_of_ones_own_in_any_order():
    game = Seated("cribbage", hands=hands("AS 2S 3S", "4S"))

    assert game.rules.read("3s as") == game.rules.read("Discard 3S AS") == "discard AS 3S"
    assert {game.why_not(move) for move in ("AS", "go", "discard AS 2S 3S")} == {"discard_two"}
    assert (game.why_not("AS AS"), game.why_not("AS 4S")) == ("named_twice", "not_in_hand")


def test_a_jack_as_starter_is_two_for_the_dealer_and_can_win_the_game():
    game = Seated("cribbage", stock=("JD",), scores=(119, 120))

    both_discard(game)

    assert (game.outcome.winners, game.outcome.score) == ((0,), (121, 120))


@pytest.mark.parametrize(
    ("laid", "points"),
    [
        ("5S KH", 2),
        ("9S 9H", 2),
        ("9S 9H 9D", 6),
        ("2S 2H 2D 2C", 12),
        ("5S 5H 5D", 8),
        ("JS QH", 0),
        ("9S 2H 9D", 0),
        ("4S 2H 3D", 3),
        ("4S 6H 5D", 5),
        ("7S 3H 6D 4C 5S", 5),
        ("2S 3H 3D 4C", 0),
        ("4S 2H 3D 4C", 3),
        ("QS KH AD", 0),
        ("KS KH 9D 2C", 2),
        ("KS 6H 4D 5C 6S", 5),
    ],
)
def test_the_play_scores_fifteens_pairs_in_succession_runs_in_any_order_and_31(laid, points):
    assert total(in_play(cards(laid))) == points


@pytest.mark.parametrize(
    ("hand", "starter", "in_hand", "in_crib"),
    [
        pytest.param("5C 5D 5H JS", "5S", 29, 29, id="the best hand"),
        pytest.param("5C 5D 5H 5S", "JS", 28, 28, id="the starter is no nobs"),
        pytest.param("2C 4D 6H 8S", "KS", 0, 0, id="nothing"),
        pytest.param("AC 2D 3H 4S", "5S", 7, 7, id="only the longest run"),
        pytest.param("7C 7D 8H 8S", "9S", 24, 24, id="each distinct run"),
        pytest.param("QC KD AH 2S", "7S", 0, 0, id="the ace is low"),
        pytest.param("2C 4C 6C 8C", "KS", 4, 0, id="a flush of four"),
        pytest.param("2C 4C 6C 8C", "KC", 5, 5, id="a flush of five"),
        pytest.param("2C 4C 6C 8S", "KC", 0, 0, id="three and the starter"),
        pytest.param("2C 4D 6H JS", "KS", 1, 1, id="nobs"),
    ],
)
def test_the_show_counts_each_combination_with_the_starter(hand, starter, in_hand, in_crib):
    assert total(in_show(cards(hand), starter)) == in_hand
    assert total(in_show(cards(hand), starter, is_crib=True)) == in_crib


def test_the_count_stays_within_31_and_go_is_only_for_a_seat_that_cannot_lay():
    game = to_lay("KS 6S 9S 2S", "QD JD 8D 7D")

    game.play("KS", "QD")
    assert (game.why_not("go"), game.why_not("6S 9S")) == ("must_play", "card_expected")
    game.play("6S")
    assert (game.turn, game.moves(), game.why_not("7D")) == ([0], ["go"], "over_31")


def test_after_a_go_the_other_lays_what_it_can_pegs_one_and_does_not_start_again():
    game = to_lay("KS 6S AS 3S", "QD JD 8D 7D")

    game.play("KS", "QD", "6S", "go", "AS")
    assert (game.turn, game.view()["gone"], game.state.scores) == ([1], [0], (0, 0))
    game.play("3S")

    assert (game.state.scores, game.turn, game.view()["count"]) == ((0, 1), [0], 0)


def test_whether_the_other_can_go_on_does_not_show_until_it_says():
    game = to_lay("KS 6S 9S 9H", "QD JD 8D 7D")

    game.play("KS", "QD", "6S", "go")
    assert (game.turn, game.moves(), game.state.scores) == ([1], ["go"], (0, 0))
    game.play("go")

    assert (game.turn, game.state.scores) == ([0], (0, 1))


def test_31_is_two_in_all_and_the_count_starts_again_at_once():
    game = to_lay("KS 4S 9S 2S", "QD JD 8D 7D")

    game.play("KS", "QD", "4S", "7D")

    assert (game.state.scores, game.turn, game.view()["counting"]) == ((2, 0), [1], [])


def test_a_seat_with_no_cards_left_is_passed_over():
    game = to_lay("KS 6S AS 3S", "QD JD 8D 6D")

    game.play("KS", "QD", "6S", "go", "AS", "3S", "JD")

    assert (game.turn, game.moves()) == ([0], ["6D", "8D"])


PLAY = ("AS", "KD", "9S", "TD", "go", "go", "3S", "4D", "7S", "JD")


def to_show(**fields):
    game = to_lay("AS 9S 3S 7S", "KD TD 4D JD", crib=("5C 5D", "5H 2C"), **fields)
    game.play(*PLAY)
    return game


def test_the_show_is_the_non_dealers_hand_the_dealers_and_the_crib_and_then_the_deal_moves():
    view = to_show().view()

    shows = [(it["seat"], it["is_crib"], it["points"]) for it in view["last_deal"]["shows"]]
    assert shows == [(1, False, 4), (0, False, 6), (0, True, 14)]
    assert view["last_deal"]["shows"][2]["cards"] == ["2C", "5H", "5D", "5C"]
    assert (view["scores"], view["this_deal"]["dealer"]) == ([22, 4], 1)


def test_the_game_ends_at_the_count_that_reaches_the_target():
    game = to_show(scores=(118, 117))

    assert (game.outcome.winners, game.outcome.score) == ((1,), (120, 121))
    assert len(game.view()["this_deal"]["shows"]) == 1
