from dataclasses import replace

import pytest

from tests.support.shedding import colours, names, sizes
from tests.support.tables import Seated

CLASSIC = {
    "mode": "classic",
    "hand": 7,
    "length": 500,
    "stacking": "off",
    "jump_in": False,
    "sevens_and_zeros": False,
    "drawing": "one",
    "wild_draw_four": "challenge",
}


def settled(**asked):
    return Seated("colour-cards", settings=asked).settings.model_dump()


def cards_offered(game):
    return {move.split()[0] for move in game.moves()}


def test_classic_is_the_default():
    assert settled() == CLASSIC


def test_a_party_fills_in_whatever_is_left_out():
    party = {"mode": "party", "hand": 5, "length": "one-hand", "stacking": "any"}

    assert settled(mode="party") == CLASSIC | party | {"jump_in": True, "sevens_and_zeros": True}
    assert settled(mode="party", stacking="off")["stacking"] == "off"
    assert sizes(Seated("colour-cards", settings={"mode": "party"})) == [5, 5]


@pytest.mark.parametrize(
    ("stacking", "first", "answers"),
    [
        ("same", "RD", {"GD", "BD", "draw"}),
        ("same", "W4 green", {"W4", "draw", "challenge"}),
        ("any", "RD", {"GD", "BD", "W4", "draw"}),
        ("any", "W4 green", {"GD", "W4", "draw", "challenge"}),
    ],
)
def test_what_stacks_on_what(stacking, first, answers):
    game = colours("RD W4 B1 B2", "GD BD W4 WW R1 G1", stacking=stacking)

    game.play(first)

    assert cards_offered(game) == answers


def test_whoever_does_not_stack_draws_the_total():
    game = colours("RD B1 B2", "W4 B1 B2", "GD B1 B2", "B3", stacking="any")

    game.play("RD", "W4 green", "GD")
    assert (game.view()["penalty"], game.why_not("pass")) == (8, "penalty_due")
    game.play("draw")

    assert (sizes(game), game.turn) == ([2, 2, 2, 9], [0])


def test_a_victim_with_nothing_to_stack_is_asked_all_the_same():
    game = colours("RD B1 B2", "B3", stacking="same")

    assert (names(game.play("RD")), game.moves()) == (["move_played"], ["draw"])


def test_a_wild_draw_four_in_a_stack_cannot_be_challenged():
    game = colours("W4 B1 B2", "W4 G1 G2", "B3", stacking="same")

    game.play("W4 green", "W4 blue")

    assert game.moves() == ["draw"]


def test_a_last_card_on_a_stack_has_the_whole_stack_drawn():
    game = colours("RD B1 B2", "GD", "BD", stacking="same", length="one-hand")

    game.play("RD", "GD")

    assert sizes(game) == [2, 0, 5]


def test_a_seven_swaps_hands_with_a_chosen_player():
    game = colours("R7 B2 B1", "G1", "Y9", sevens_and_zeros=True)
    assert game.moves() == ["R7 swap 1", "R7 swap 2", "draw"]
    assert {game.why_not(m) for m in ("R7", "R7 swap 0", "R7 swap 3")} == {"swap_not_named"}

    _, moved = game.play("swap 2 r7")

    assert game.view(0, 1, 2)["hands"] == [["Y9"], ["G1"], ["B1", "B2"]]
    assert [(part.to, part.data["hand"]) for part in moved.secrets] == [
        ((0,), ("Y9",)),
        ((2,), ("B1", "B2")),
    ]


@pytest.mark.parametrize(("direction", "after"), [(1, "Y B G"), (-1, "G Y B")])
def test_a_zero_moves_every_hand_one_seat_in_the_direction_of_play(direction, after):
    game = colours("R0 B1", "G1", "Y1", sevens_and_zeros=True)
    game.state = replace(game.state, direction=direction)

    game.play("R0")

    assert game.view(0, 1, 2)["hands"] == [[f"{colour}1"] for colour in after.split()]


@pytest.mark.parametrize("move", ["R7 swap 1", "R0", "R0 call"])
def test_no_call_is_needed_when_the_card_moves_hands(move):
    game = colours(f"{move[:2]} B1", "G1 G2", sevens_and_zeros=True)

    assert (names(game.play(move)), sizes(game)) == (["move_played", "hands_moved"], [2, 1])


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_a_last_seven_or_zero_goes_out_and_moves_nothing(card):
    game = colours(card, "G1 G2", sevens_and_zeros=True)

    game.play(card)

    assert game.view()["scores"] == [3, 0]


def test_without_the_option_they_are_plain_numbers():
    game = colours("R7 B1 B2", "R0 G1 G2")
    assert game.why_not("R7 swap 1") == "no_swap"

    assert names(game.play("R7", "R0")) == ["move_played"] * 2


def test_drawing_until_a_card_fits_stops_at_the_first_and_it_may_be_kept():
    game = colours("B1", "G1", stock="Y1 B2 G5 R9", drawing="until-fit")

    game.play("draw")

    assert (sizes(game), game.moves()) == ([4, 1], ["G5", "pass"])


@pytest.mark.parametrize(("under", "moves"), [("R9", ["R9", "pass"]), ("G9", ["pass"])])
def test_it_goes_on_into_a_new_stock_until_nothing_is_left(under, moves):
    game = colours("B1", "G1", on=f"{under} R5", stock="Y1", drawing="until-fit")

    game.play("draw")

    assert (sizes(game), game.moves()) == ([3, 1], moves)


def test_a_strict_wild_draw_four_needs_a_hand_without_the_colour():
    game = colours("W4 R1 B2", "G1", wild_draw_four="strict")

    assert (cards_offered(game), game.why_not("W4 red")) == ({"R1", "draw"}, "holds_colour")


def test_a_strict_wild_draw_four_is_never_challenged():
    game = colours("W4 B5 B2", "G1", "G2", wild_draw_four="strict")

    game.play("W4 blue")

    assert (sizes(game), game.turn) == ([2, 5, 1], [2])
