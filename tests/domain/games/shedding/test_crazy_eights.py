from dataclasses import replace

import pytest

from domain.cards.deck import DECK
from tests.support.shedding import eights, names, sizes
from tests.support.tables import Seated


@pytest.mark.parametrize(("seats", "each"), [(2, 7), (3, 5), (7, 5)])
def test_two_players_get_seven_cards_and_more_get_five(seats, each):
    game = Seated("crazy-eights", seats)

    assert (sizes(game), len(game.view()["discards"]), game.turn) == ([each] * seats, 1, [0])


def test_an_eight_turned_up_goes_under_the_stock():
    games = (Seated("crazy-eights", seed=seed) for seed in range(100))
    packs = ((game, game.table.chance("deal/1").shuffled(DECK)) for game in games)
    game, pack = next((g, pack) for g, pack in packs if pack[14][0] == "8" != pack[15][0])

    assert (game.state.discards, game.state.stock) == ((pack[15],), (*pack[16:], pack[14]))


def test_a_card_matches_in_suit_or_in_rank():
    game = eights("KH 5S 9D", "2D", on="5H")

    assert game.moves() == ["5S", "KH"]
    assert (game.why_not("9D"), game.why_not("2H")) == ("does_not_match", "not_in_hand")


def test_an_eight_goes_on_anything_and_names_the_suit():
    game = eights("8S 9D", "2S 3C 8D", on="5H")
    assert game.moves() == ["8S spades", "8S hearts", "8S diamonds", "8S clubs"]
    assert game.why_not("8S") == "suit_not_named"

    game.play("8S clubs")

    assert game.view()["suit"] == "clubs"
    assert {move.split()[0] for move in game.moves()} == {"3C", "8D"}


@pytest.mark.parametrize("card", ["AH", "2H", "7H", "JH", "QH"])
def test_no_other_card_has_a_power(card):
    game = eights(f"{card} 9D", "2D", "3D", on="5H")
    assert game.why_not(f"{card} spades") == "not_wild"
    assert game.why_not(f"{card} call") == "no_call_due"

    assert (names(game.play(card)), game.turn) == (["move_played"], [1])


def test_only_a_player_who_cannot_play_draws():
    game = eights("KH 9D", "2D", on="5H")

    assert {game.why_not("draw"), game.why_not("pass")} == {"must_play"}


@pytest.mark.parametrize(("drawn", "moves"), [("2H", ["2H", "pass"]), ("2C", ["pass"])])
def test_one_card_is_drawn_and_the_turn_waits_whether_or_not_it_fits(drawn, moves):
    game = eights("9D", "2D", on="5H", stock=f"{drawn} 3C")
    assert game.why_not("pass") == "must_draw"

    game.play("draw")

    assert (game.turn, game.moves(), game.why_not("draw")) == ([0], moves, "already_drawn")
    assert (game.view(0)["drawn"], game.view(1)["drawn"]) == (drawn, None)


def test_an_empty_stock_is_refilled_from_the_discards_under_the_top_card():
    game = eights("9D", "2D", on="KS QS JS 5H", stock="")

    events = game.play("draw")

    assert names(events) == ["move_played", "restocked", "drawn"]
    assert list(events[1].stock) == game.table.chance("restock/1").shuffled(["KS", "QS", "JS"])
    assert (game.view()["discards"], game.view()["stock_size"]) == (["5H"], 2)


def test_with_nothing_to_draw_a_circle_of_passes_blocks_the_hand_and_the_lowest_wins():
    game = eights("9D", "2D AC", "KC", on="5H", stock="")
    assert (game.moves(), game.why_not("draw")) == (["pass"], "nothing_to_draw")

    game.play("pass", "pass", "pass")

    assert game.view()["scores"] == [0, 19, 0]


def test_players_tied_in_a_blocked_hand_each_score():
    game = eights("3D", "2D AC", "KC", on="5H", stock="")

    game.play("pass", "pass", "pass")

    assert game.view()["scores"] == [13, 13, 0]


def test_a_pass_after_a_draw_is_no_part_of_a_block():
    game = eights("3D", "2D", on="5H", stock="KC")

    game.play("draw", "pass", "pass")

    assert (game.view()["last_hand"], game.turn) == (None, [0])


def test_the_first_out_scores_what_the_others_hold_and_the_start_moves_left():
    game = eights("KH", "8D JC QC KC", "AS 7D TD", on="5H", length=200)

    game.play("KH")

    view = game.view()
    assert (view["scores"], view["deal"], game.turn) == ([50 + 30 + 1 + 7 + 10, 0, 0], 2, [1])
    assert view["last_hand"]["shown"] == [[], ["JC", "QC", "KC", "8D"], ["AS", "7D", "TD"]]


@pytest.mark.parametrize(("before", "winners"), [(97, None), (98, (0,))])
def test_the_game_ends_at_the_target(before, winners):
    game = eights("KH", "2D", on="5H")
    game.state = replace(game.state, scores=(before, 90))

    game.play("KH")

    assert (game.outcome and game.outcome.winners) == winners


@pytest.mark.parametrize("text", ["8h Spades", " spade  8♥ ", "8H s"])
def test_a_move_is_read_in_any_case_and_order(text):
    assert eights("8H", "2D", on="5H").rules.read(text) == "8H spades"


@pytest.mark.parametrize("text", ["KH QH", "8H spades clubs", "spades", "KH 3", "draw KH", "R5"])
def test_anything_else_is_unreadable(text):
    assert eights("KH", "2D", on="5H").refusal(text).code == "unreadable_move"
