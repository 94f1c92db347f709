"""Filling the camp, being stuck, and getting no nearer."""

from random import Random

import pytest

from domain.games.races.progress import PAGE_PLIES
from domain.rules import Outcome
from tests.support.boards import Refereed, board_of, refusal
from tests.support.playing import Playing

STAR, PARTY = "chinese-checkers", "chinese-checkers-party"
CORNER_BUT_TWO = "f1,g1,f2,g2,h2,g3,h3,h4"
"""White's camp on the smallest Halma board, less its tip at h1 and its edge at e1."""
BOTTOM_BUT_TWO = "e2,e3,e4,f2,f3,f4,g3,g4"
"""The star's bottom point, less its tip at e1 and its edge at h4."""
WALLED_IN = "a2,a3,b1,c1,b2,c3"
"""What stops a piece on a1 in Halma."""


def test_filling_the_opposite_camp_wins():
    start = f"black={CORNER_BUT_TWO},h1,d1 white=d5"

    answer = Refereed("halma", "d1-e1", start, size=8)

    assert answer.outcome == Outcome((0,), "camp")
    assert answer.view["decisive"] == answer.view["targets"]["black"]
    assert Refereed("halma", "d1-d2", start, size=8).outcome is None
    assert Refereed("halma", start=answer.view["diagram"], size=8).outcome == answer.outcome


def test_a_defender_who_never_leaves_home_blocks_nothing():
    start = f"black={CORNER_BUT_TWO},d1,a8 white=h1,d5"

    assert Refereed("halma", "d1-e1", start, size=8).result == ((0,), "camp")


def test_one_piece_is_enough_in_a_camp_that_its_owner_has_kept_full():
    start = f"black=d1 white={CORNER_BUT_TWO},h1"

    assert Refereed("halma", "d1-e1", start, size=8).result == ((0,), "camp")


def test_a_camp_that_its_owner_fills_is_won_only_by_the_attackers_next_move():
    start = f"black={CORNER_BUT_TWO},h1,a8 white=d1 turn=white"

    assert Refereed("halma", "d1-e1", start, size=8).outcome is None
    assert Refereed("halma", "d1-e1 forfeit", start, size=8).outcome is None
    assert Refereed("halma", "d1-e1 a8-a7", start, size=8).result == ((0,), "camp")


@pytest.mark.parametrize(
    ("seats", "in_the_tip", "wins"),
    [
        (2, "white", True),
        (6, "green", True),
        (6, "white", False),
        (3, "white", False),
        (3, "red", False),
    ],
)
def test_in_a_group_only_the_camps_own_player_helps_to_fill_it(seats, in_the_tip, wins):
    start = f"black={BOTTOM_BUT_TWO},h5,i9 {in_the_tip}=e1,k9"

    answer = Refereed(PARTY, "h5-h4", start, seats=seats)

    assert answer.result == (((0,), "camp") if wins else None)


def test_the_first_home_ends_a_group_game_whichever_seat_it_is():
    target = Refereed("halma-party", seats=4).view["targets"]["green"]
    pieces = ",".join("l16" if point == "m16" else point for point in target)
    start = f"black=h8 white=h10 red=j8 green={pieces} turn=green"

    assert Refereed("halma-party", "l16-m16", start, seats=4).result == ((3,), "camp")


def test_with_no_move_one_of_two_passes_and_one_of_a_group_is_skipped():
    start = f"black={WALLED_IN},h8 white=a1"

    duel, party = (Refereed(slug, "h8-h9", start) for slug in ("halma", "halma-party"))

    assert duel.turn == party.turn == (0,)
    assert duel.view["passes"] == party.view["passes"] == [{"seat": 1, "reason": "no-move"}]
    assert (duel.view["plies"], party.view["plies"]) == (2, 1)


def test_a_skip_is_no_ply_of_the_window():
    start, moves = f"black={WALLED_IN},h8 white=a1", ["h8-h9", "h9-h8"] * 200

    assert Refereed("halma", moves[:200], start).result == ((), "no-progress")
    assert Refereed("halma-party", moves[:-1], start).outcome is None
    assert Refereed("halma-party", moves, start).result == ((), "no-progress")


@pytest.mark.parametrize(("slug", "seats"), [(STAR, 2), (PARTY, 3)])
def test_if_nobody_can_move_nobody_wins(slug, seats):
    everywhere = ",".join(board_of(slug).grid.points)

    answer = Refereed(slug, start=f"black={everywhere}", seats=seats)

    assert answer.result == ((), "no-moves")


@pytest.mark.parametrize(
    ("slug", "seats", "window"),
    [
        ("halma", 2, 400),
        (STAR, 2, 800),
        ("halma-party", 2, 400),
        ("halma-party", 4, 800),
        (PARTY, 2, 800),
        (PARTY, 3, 1200),
        (PARTY, 4, 1600),
        (PARTY, 6, 2400),
    ],
)
def test_a_window_of_plies_in_which_nobody_gets_nearer_draws(slug, seats, window):
    turns = ["forfeit"] * window

    assert window % PAGE_PLIES == 0
    assert Refereed(slug, turns[:-1], seats=seats).outcome is None
    assert Refereed(slug, turns, seats=seats).outcome == Outcome((), "no-progress")


def test_one_step_nearer_keeps_the_game_alive_for_exactly_one_window():
    turns = [*["forfeit"] * 137, "l1-k1", *["forfeit"] * 400]

    assert Refereed("halma", turns[:-1]).outcome is None
    assert Refereed("halma", turns).result == ((), "no-progress")


def test_a_side_that_keeps_getting_nearer_is_never_drawn():
    steps = [f"a{row}-a{row - 1}" for row in range(16, 6, -1)]
    turns = [turn for step in steps for turn in (step, *["forfeit"] * 397)]

    answer = Refereed("halma", turns, "black=a16 white=p1")

    assert (answer.view["plies"], answer.outcome) == (3980, None)


def test_a_win_outranks_the_draw_that_the_same_move_completes():
    # Black wins by moving away from its target, which white has filled for it.
    start = f"black={CORNER_BUT_TWO},h1,a7 white=d1 turn=white"
    turns = ["d1-e1", *["forfeit"] * 398]

    assert Refereed("halma", [*turns, "forfeit"], start, size=8).result == ((), "no-progress")
    assert Refereed("halma", [*turns, "a7-a8"], start, size=8).result == ((0,), "camp")


@pytest.mark.parametrize(("slug", "seats", "window"), [("halma", 2, 400), (PARTY, 3, 1200)])
def test_random_play_is_drawn_at_the_first_ply_that_the_whole_history_says(slug, seats, window):
    board, chooser = board_of(slug, seats), Random(slug)
    position = board.start()
    history = [position.progress.distances]

    def has_stalled():
        then = history[-1 - window] if len(history) > window else None
        return bool(then) and all(now >= was for now, was in zip(history[-1], then, strict=True))

    while not has_stalled():
        assert position.verdict is None
        position = board.play(position, chooser.choice(board.moves(position)))
        history.append(board.arranged(board.diagram(position)).progress.distances)

    assert position.verdict.reason == "no-progress"
    assert sum(map(len, position.progress.full_pages)) == window


@pytest.mark.parametrize("slug", ["halma", STAR])
def test_a_head_start_gives_up_to_three_free_turns(slug):
    game = Playing(slug, {"head_start": {"colour": "black", "free_turns": 3}})

    for _ in range(4):
        game.send(0, "move", move=game.legal(0).moves[0])

    assert (game.on_turn, game.view()["plies"]) == (1, 7)
    assert refusal(slug, head_start={"colour": "black", "free_turns": 4}).code == "bad_settings"


def test_a_length_limit_needs_a_board_of_nine_or_more():
    turns = ["forfeit"] * 75

    assert Refereed("halma", turns, size=10, length_limit="three-quarters").result == ((), "length")
    assert refusal("halma", size=8, length_limit="half").code == "bad_settings"
