from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from domain.games.shedding.packs import colour_cards
from tests.support.shedding import colours, names, sizes
from tests.support.tables import Seated


def test_the_pack_has_108_cards():
    pack = Counter(colour_cards().cards)

    assert (pack.total(), pack["WW"], pack["W4"]) == (108, 4, 4)
    for colour in "RYGB":
        assert [pack[colour + face] for face in "0123456789SRD"] == [1] + [2] * 12


def test_a_number_card_starts_the_pile_and_others_go_under_the_stock():
    skipped = 0
    for seed in range(20):
        game = Seated("colour-cards", seed=seed)
        rest = game.table.chance("deal/1").shuffled(colour_cards().cards)[14:]
        at = next(n for n, card in enumerate(rest) if card[0] != "W" and card[1].isdigit())
        assert game.state.discards == (rest[at],)
        assert game.state.stock == (*rest[at + 1 :], *rest[:at])
        skipped += at
    assert skipped


def test_a_card_matches_in_colour_or_in_face_and_a_wild_names_a_colour():
    game = colours("R1 G5 G4 WW", "B1 G1 B4")
    assert game.moves() == ["R1", "G5", "WW red", "WW yellow", "WW green", "WW blue", "draw"]
    assert game.why_not("G4") == "does_not_match"

    game.play("WW green")

    assert game.moves() == ["G1", "draw"]


def test_a_four_does_not_match_a_wild_draw_four():
    game = colours("W4 B4 G1 G2", "B1 G1")

    game.play("W4 green", "draw")

    assert game.why_not("B4") == "does_not_match"


def test_a_player_may_always_draw_and_may_then_play_only_that_card():
    game = colours("R1 R2", "B1", stock="R9 Y1")

    game.play("draw")

    assert (game.moves(), game.why_not("R1")) == (["R9", "pass"], "only_drawn_card")


def test_skip_passes_over_the_next_player():
    game = colours("RS R1 R2", "B1", "B2")

    assert (game.play("RS")[-1].seat, game.turn) == (1, [2])


def test_reverse_changes_direction():
    game = colours("RR R1 R2", "B1", "B2", "R3 B3 B4")

    game.play("RR", "R3")

    assert (game.view()["direction"], game.turn) == ("right", [2])


def test_with_two_players_reverse_skips():
    game = colours("RR R1 R2", "B1")

    assert (names(game.play("RR")), game.turn) == (["move_played", "skipped"], [0])


def test_draw_two_costs_the_next_player_two_cards_and_the_turn():
    game = colours("RD R1 R2", "BD", "B2")

    game.play("RD")

    assert (sizes(game), game.turn) == ([2, 3, 1], [2])


def test_a_penalty_runs_on_into_a_new_stock_and_no_further_than_there_are_cards():
    game = colours("W4 G1 G2", "B1", on="G7 R5", stock="Y1", wild_draw_four="strict")

    events = game.play("W4 green")

    assert names(events) == ["move_played", "drawn", "restocked", "drawn", "skipped"]
    assert (sizes(game), game.turn) == ([2, 4], [0])


@pytest.mark.parametrize(("move", "left"), [("R1 call", 1), ("R1", 3)])
def test_the_move_that_leaves_one_card_carries_the_call_or_costs_two(move, left):
    game = colours("R1 B9", "B1")
    assert game.moves() == ["R1 call", "R1", "draw"]

    game.play(move)

    assert (sizes(game), game.turn) == ([left, 1], [1])


def test_no_other_move_takes_a_call():
    assert colours("R1 B8 B9", "B1").why_not("R1 call") == "no_call_due"


def test_the_victim_of_a_wild_draw_four_may_accept_it():
    game = colours("W4 R1 R2", "G1 W4", "B2")
    game.play("W4 green")
    assert (game.moves(), game.why_not("G1")) == (["draw", "challenge"], "penalty_due")

    game.play("draw")

    assert (sizes(game), game.turn) == ([2, 6, 1], [2])


def test_a_challenged_bluffer_draws_four_and_the_challenger_plays():
    game = colours("W4 R1 B2", "G1 B1 B3", "B2")

    _, _, verdict, _ = game.play("W4 green", "challenge")

    assert (verdict.data(), verdict.secrets) == ({"bluffed": True}, ())
    assert (sizes(game), game.turn, game.moves()) == ([6, 3, 1], [1], ["G1", "draw"])


def test_a_failed_challenge_costs_six_cards_and_the_turn():
    game = colours("W4 B5 WW", "G1", "B2")

    game.play("W4 green", "challenge")

    assert (sizes(game), game.turn) == ([2, 7, 1], [2])


def test_cards_drawn_for_a_missed_call_do_not_make_a_bluff():
    game = colours("W4 B5", "G1", stock="R1 R2 Y1 Y2 Y3 Y4 Y5 Y6")

    game.play("W4 green", "challenge")

    assert sizes(game) == [3, 7]


def test_there_is_nothing_else_to_challenge():
    assert colours("R1", "B1").why_not("challenge") == "nothing_to_challenge"


@pytest.mark.parametrize(("move", "points"), [("RD", 9 + 1 + 2), ("W4 red", 9 + 1 + 2 + 3 + 4)])
@pytest.mark.parametrize("stacking", ["off", "any"])
def test_a_draw_card_played_last_is_still_drawn(move, points, stacking):
    game = colours(move[:2], "B9", stacking=stacking)

    game.play(move)

    assert game.view()["scores"] == [points, 0]


def test_numbers_count_their_face_actions_20_and_wilds_50():
    game = colours("R1", "B0 B7 GS", "GR YD WW W4")

    game.play("R1")

    assert (game.view()["scores"], game.turn) == ([7 + 3 * 20 + 2 * 50, 0, 0], [1])


def test_the_next_hand_goes_to_the_left_again():
    game = colours("RR", "B1", "B2")
    game.state = replace(game.state, direction=-1)

    game.play("RR")

    assert (game.view()["deal"], game.view()["direction"]) == (2, "left")


def test_with_nothing_to_draw_a_circle_of_passes_blocks_the_hand():
    game = colours("R9", "B2", stock="")

    game.play("pass", "pass")

    assert game.view()["scores"] == [0, 9]


def test_a_single_hand_goes_to_the_seat_that_went_out_even_for_no_points():
    game = colours("R1", "B0", length="one-hand")

    game.play("R1")

    assert (game.outcome.winners, game.outcome.score) == ((0,), (0, 0))


def test_a_client_that_knows_no_rules_finishes_a_party():
    game, chooser = Seated("colour-cards", 4, {"mode": "party"}), Random(0)
    while not game.outcome:
        assert len(game.events) < 20_000
        game.play(chooser.choice(game.moves()))

    assert 0 in sizes(game)
