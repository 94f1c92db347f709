import pytest

from domain.cards.deck import DECK
from domain.games.tricks.ranking import Ranking
from tests.support.tables import Seated, cards
from tests.support.tables.tricks import in_play, play_deal


def test_a_seat_follows_suit_if_it_can_and_otherwise_plays_anything():
    game = in_play("oh-hell", "5D 2C", "9D AS", "3H 4S")

    game.play("5D")
    assert (game.moves(), game.why_not("AS")) == (["9D"], "must_follow_suit")
    game.play("9D")
    assert set(game.moves()) == {"3H", "4S"}


@pytest.mark.parametrize(
    ("trumps", "trick", "best"),
    [
        (None, "5D KD AD 2D", "AD"),
        (None, "2D AS AH AC", "2D"),
        ("S", "AD 2S KD AH", "2S"),
        ("S", "AD 2S 3S KD", "3S"),
        ("S", "TD JD AH 9D", "JD"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(trumps, trick, best):
    assert Ranking(trumps).best(cards(trick)) == best


def test_the_winner_leads_next_and_the_trick_stays_in_view():
    game = in_play("oh-hell", "5D 2C", "3D AS", "9D 4S")

    *_, won = game.play("5D", "3D", "9D")

    trick = {"leader": 0, "cards": ["5D", "3D", "9D"], "winner": 2}
    assert (won.name, won.seat, game.turn) == ("trick_won", 2, [2])
    view = game.view()
    assert (view["tricks"], view["last_trick"], view["tricks_won"]) == ([trick], trick, [0, 0, 1])
    assert (view["leader"], view["trick"]) == (2, [])


def test_the_last_trick_and_the_scoring_can_still_be_seen_in_the_next_deal():
    game = in_play("oh-hell", "5D", "3D", "9D", bids=(0, 1, 1))

    game.play("5D", "3D", "9D")

    view = game.view()
    assert (view["deal"], view["tricks"], view["last_trick"]["winner"]) == (2, [], 2)
    assert view["sheet"] == [{"bids": [0, 1, 1], "tricks_won": [0, 0, 1], "points": [10, 0, 11]}]


@pytest.mark.parametrize("slug", ["spades", "euchre", "oh-hell"])
def test_the_deal_moves_left_and_the_seat_after_the_dealer_bids_first_and_leads(slug):
    game = Seated(slug, 4)
    for dealer in (0, 1):
        assert (game.view()["dealer"], game.turn) == (dealer, [dealer + 1])
        while game.state.phase != "play":
            game.play(game.moves()[1 % len(game.moves())])
        assert game.turn == [dealer + 1]
        play_deal(game)


def test_cards_go_round_singly_from_the_dealers_left_and_the_next_is_turned():
    game = Seated("oh-hell", 3)
    play_deal(game)

    pack = game.table.chance("deal/2").shuffled(DECK)
    assert game.state.hands == ((pack[1], pack[4]), (pack[2], pack[5]), (pack[0], pack[3]))
    assert game.view()["turned"] == pack[6]


def test_a_hand_is_sorted_in_alternating_colours_with_trumps_last():
    game = in_play("oh-hell", "AD 2D KC 3S TH", "", "", ranking=Ranking("D"))

    assert game.view(0)["hands"][0] == ["3S", "TH", "KC", "2D", "AD"]


def test_a_card_may_be_written_in_any_usual_way_but_must_be_held():
    game = in_play("oh-hell", "TH 2C", "3D AS", "9D 4S")

    assert {game.rules.read(text) for text in ("th", "10H", " play 10♥")} == {"TH"}
    assert (game.why_not("AS"), game.why_not("bid 1")) == ("not_in_hand", "card_expected")
    assert game.refusal("TH 2C").code == "unreadable_move"
