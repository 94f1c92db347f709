import pytest

from domain.games.shedding.colour_cards import JumpIn
from tests.support.playing import Playing, types
from tests.support.refusals import refusal_of
from tests.support.shedding import colours, names, sizes
from tests.support.tables import Seated


def options(game, seat):
    return [option["move"] for option in game.rules.legal(game.state, seat).options]


def why_not(game, seat, move):
    return refusal_of(game.send, seat, JumpIn(move=move)).facts["reason"]


def test_the_twin_of_the_top_card_jumps_in_and_play_goes_on_from_there():
    game = colours("R1", "G5", "R5 B1 B2", "B3", jump_in=True)
    assert [options(game, seat) for seat in range(4)] == [[], [], ["R5"], []]
    assert game.turn == [0]

    events = game.send(2, JumpIn(move="r5"))

    assert (names(events), game.turn) == (["jumped_in", "move_played"], [3])


def test_nothing_else_does():
    game = colours("R5 R1", "G5 R1", jump_in=True)

    assert {why_not(game, 1, move) for move in ("G5", "R1", "draw")} == {"not_identical"}
    assert (why_not(game, 1, "R5"), why_not(game, 0, "R5")) == ("not_in_hand", "own_turn")


def test_it_needs_the_option():
    game = colours("R1", "R5")

    assert (options(game, 1), why_not(game, 1, "R5")) == ([], "no_jumping_in")


def test_a_wild_card_never_jumps_in():
    game = colours("WW R1 R2", "B1", "WW", jump_in=True)

    game.play("WW red")

    assert (options(game, 2), why_not(game, 2, "WW red")) == ([], "not_identical")


@pytest.mark.parametrize(("move", "twin"), [("RD", "RD"), ("W4 red", "W4 red"), ("draw", "R5")])
def test_not_while_a_penalty_a_challenge_or_a_drawn_card_is_pending(move, twin):
    game = colours("RD W4 B1", "B1", "R5 RD W4", jump_in=True, stacking="any")

    game.play(move)

    assert (options(game, 2), why_not(game, 2, twin)) == ([], "turn_under_way")


def test_a_card_that_jumps_in_has_its_power_and_needs_its_call():
    game = colours("R1", "RS B1", "B2", on="RS", jump_in=True)
    assert options(game, 1) == ["RS call", "RS"]

    game.send(1, JumpIn(move="RS"))

    assert (sizes(game), game.turn) == ([1, 3, 1], [0])


def test_a_seat_can_go_out_by_jumping_in():
    game = colours("R1", "R5", jump_in=True, length="one-hand")

    game.send(1, JumpIn(move="R5"))

    assert (game.outcome.winners, options(game, 1)) == ((1,), [])


def test_that_a_seat_could_jump_in_shows_to_nobody_else():
    could, could_not = (colours("R1 B1 B2", "B3", held, jump_in=True) for held in ("R1", "G2"))

    assert could.play("R1") == could_not.play("R1")
    assert (options(could, 2), options(could_not, 2)) == (["R1"], [])
    assert could.turn == could_not.turn
    assert could.view(0, 1) == could_not.view(0, 1)
    for seat in (0, 1):
        assert could.rules.legal(could.state, seat) == could.rules.legal(could_not.state, seat)


def race(jumper):
    """A match of four in which that seat may jump in before seat 0, who can play a number."""
    settings = {"jump_in": True}
    for seed in range(1000):
        dealt = Seated("colour-cards", 4, settings, seed=seed)
        numbers = [move for move in dealt.moves() if move[1].isdigit() and move[0] != "W"]
        if numbers and options(dealt, jumper):
            game = Playing("colour-cards", settings, seats=4, seed=seed)
            (jump,) = (o for o in game.legal(jumper).options if o["type"] == "jump_in")
            seen = {"expect": game.match.version}
            return game, jump | seen, {"type": "move", "move": numbers[0]} | seen
    pytest.fail("No deal lets that seat jump in.")


@pytest.mark.parametrize("jumper", [1, 2, 3])
def test_a_jump_that_comes_first_makes_the_move_stale_even_if_the_turn_comes_back(jumper):
    game, jump, move = race(jumper)

    assert types(game.send(jumper, **jump)) == ["jumped_in", "move_played"]

    assert game.refused(0, **move).code == "stale"
    assert list(game.match.turn) == [(jumper + 1) % 4]
    for seat in range(3):
        game.send(seat, "resign")
    assert game.verify().whole


def test_a_move_that_comes_first_leaves_the_jump_with_no_twin():
    game, jump, move = race(2)

    game.send(0, **move)

    refusal = game.refused(2, **jump)
    assert (refusal.code, refusal.facts) == ("illegal_move", {"reason": "not_identical"})
    assert f"now {move['move']}" in refusal.detail


def test_a_jump_is_stale_once_the_turn_has_come_to_its_seat():
    game, jump, move = race(1)

    game.send(0, **move)

    assert game.refused(1, **jump).code == "stale"


def test_a_jump_says_which_version_it_was_decided_on():
    game, jump, _ = race(2)

    assert game.refused(2, **jump | {"expect": None}).code == "missing_field"
