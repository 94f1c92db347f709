"""What the bots see, and how they choose."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from domain.bots import bots_for
from domain.catalogue import standard_catalogue
from tests.support.sparring import Sparring, at_random, bot
from workers.bots.boards import search
from workers.bots.boards.levels import LEVELS
from workers.bots.boards.turns import HARD_STOP_S, command

DRAW = [{"type": "accept_draw"}, {"type": "decline_draw"}]
CHARACTERS = "defender-1 defender-2 attacker-3 changeable-3 attacker-4 defender-5"


def answer(slug, game, start=None, *moves, seed=0, haste=8, **settings):
    return Sparring(game, settings, seed, start=start).play(*moves).answer(bot(slug, haste))


def test_the_strongest_grade_never_loses_tic_tac_toe():
    """From every position that is not lost it moves to another, with its worst moves seen first."""
    board, game = standard_catalogue().game("tic-tac-toe").board(), Sparring("tic-tac-toe")
    losing_moves = {}

    @cache
    def value(position):
        """For the mover, by plain minimax."""
        if position.verdict:
            return -len(position.verdict.winners)
        values = {cell: -value(board.play(position, cell)) for cell in board.moves(position)}
        if min(values.values()) < 0 <= max(values.values()):
            losing_moves[position] = {cell for cell in values if values[cell] < 0}
        return max(values.values())

    class WorstLuck(Random):
        def sample(self, moves, _):
            return sorted(moves, key=lambda move: move not in losing_moves[game.state.position])

    assert value(board.start()) == 0
    assert len(losing_moves) > 2000
    for position, losing in losing_moves.items():
        game.state = replace(game.state, position=position)
        assert board.grid.points[bot("grade-5")(game.view(), WorstLuck(0))["move"]] not in losing


@pytest.mark.parametrize(
    ("game", "start", "moves"),
    [
        ("gomoku", "black=d8,e8,f8,g8 white=c8,a1,a3,a5 turn=white", {"h8"}),
        ("gomoku", "black=d8,e8,f8,g8 white=c8,a1,a2,a3,a4 turn=white", {"a5"}),
        ("gomoku", "black=f8,g8,h8 white=a1,a3 turn=white", {"e8", "i8"}),
        ("toroidal-five", "black=n8,o8,a8,b8 white=m8,a1,c3,e5 turn=white", {"c8"}),
        ("tournament-gomoku", "black=a8,b8,c8,d8,f8,o1,o2,o3,o4 white=h1,j1,l3 turn=black", {"o5"}),
        ("scattered-rocks", "black=d8,e8,g8 white=c8,a1,a3 hotspots=f8 turn=white", {"h8"}),
        ("ninuki-renju", "black=d8 white=e8,f8,a1 captured=8,0 turn=black", {"g8"}),
        (
            "connect6",
            "black=a8,b8,c8,d8,o1 white=h1,j3,l1,n3 turn=white stones_left=1",
            {"e8", "f8"},
        ),
        ("drop-four", "black=a1,b1,c1 white=a2,b2 turn=white", {"d"}),
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", {"a1a8"}),
        ("chess", "r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1", {"d5c7"}),
    ],
)
def test_the_strongest_grade_takes_a_win_and_stops_a_loss(game, start, moves):
    assert answer("grade-5", game, start) in moves


def test_the_gentlest_grade_sometimes_sees_a_threat_and_sometimes_does_not():
    start = "black=a1,b1,c1 white=a2,b2 turn=white"
    blocks = [answer("grade-1", "drop-four", start, seed=seed) == "d" for seed in range(30)]

    assert 5 < sum(blocks) < 27


def test_a_defender_blocks_where_an_attacker_builds():
    start = "black=c3,d3 white=l12 turn=white"

    def rows(slug):
        think = bot(slug, noise=0, blunder=0, depth=1)
        return int(Sparring("gomoku", start=start).answer(think)[1:])

    assert rows("defender-5") == 3
    assert rows("attacker-4") > 7
    assert [LEVELS["changeable-3"].blocking(move) for move in (0, 5, 6, 11, 12)] == [
        0.3,
        0.3,
        2.4,
        2.4,
        0.3,
    ]


def test_the_reversi_specialist_plays_the_last_cells_perfectly():
    board = standard_catalogue().game("reversi").board()

    def wins(position, colour):
        if position.verdict:
            return position.verdict.winners == (colour,)
        later = [board.play(position, move) for move in board.moves(position)]
        results = (wins(each, colour) for each in later or [board.passed(position)])
        return any(results) if position.turn == colour else all(results)

    won = 0
    for seed in range(8):
        game = Sparring("reversi", seed=seed).play_on([at_random] * 2, 51)
        colour = game.state.position.turn
        if wins(game.state.position, colour):
            won += 1
            assert wins(
                game.play(game.answer(bot("reversi-specialist", 100))).state.position, colour
            )
    assert won > 2


@pytest.mark.parametrize("slug", ["grade-1", "grade-5", "go-specialist"])
def test_in_go_a_bot_passes_rather_than_fill_its_own_territory(slug):
    black, white = (",".join(f"{c}{n}" for c in cs for n in range(1, 10)) for cs in ("ce", "fh"))
    start = f"black={black} white={white} turn=black"

    assert {answer(slug, "go", start, seed=seed, size=9) for seed in range(5)} == {"pass"}


def test_a_bot_takes_the_colour_that_is_ahead_and_picks_the_worst_candidate():
    assert answer("grade-4", "gomoku", None, "h8", "a1", "h9", opening="swap") == "black"
    assert answer("grade-4", "gomoku", None, "a1", "h8", "o15", opening="swap") == "white"
    opening = ("h8", "h9", "i8", "white", "a15", "g8", "o1")
    assert answer("grade-4", "renju", None, *opening, opening="rif-pair") == "o1"


@pytest.mark.parametrize(
    ("game", "start", "seat", "accepts"),
    [
        ("chess", None, 1, False),
        ("chess", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", 1, True),
        ("chess", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", 0, False),
        ("gomoku", "black=f8,g8,h8 white=a1,a3,a5 turn=black", 1, True),
        ("gomoku", "black=f8,g8,h8 white=a1,a3,a5 turn=black", 0, False),
        ("tic-tac-toe", "black=b2,a3 white=a1,c1 turn=black", 1, True),
    ],
)
def test_a_draw_is_accepted_when_losing_or_when_nothing_more_can_be_had(game, start, seat, accepts):
    view = Sparring(game, start=start).view(seat, DRAW)

    assert (bot("grade-5", 8)(view, Random(0)) == DRAW[0]) == accepts


def test_a_bot_that_is_well_behind_swaps_seats():
    game = Sparring(
        "reversi", {"seat_swap": True}, start="black=a1,h1,a8,d4,e5 white=d5,e4 turn=black"
    )
    game.play("e3")

    assert bot("grade-4", 8)(game.view(), Random(0)) == {"type": "swap_seats"}


def test_what_the_seed_still_hides_does_not_sway_a_bot():
    games = [
        Sparring("rockfall", seed=seed).play("h8", "h9", "i8", "g8", "i9", "i7", "j10")
        for seed in (1, 2)
    ]
    first, second = (bot("grade-5", 16)(game.view(), Random(0))["move"] for game in games)

    assert first == second
    rocks = [game.play(first).view()["state"]["points"]["rocks"] for game in games]
    assert rocks[0] != rocks[1]


def test_the_deadline_ends_a_search_that_has_steps_left(monkeypatch):
    readings = []

    def racing_clock():
        readings.append(real() + len(readings) * HARD_STOP_S / 50)
        return readings[-1]

    real, game = search.monotonic, Sparring("chess")
    monkeypatch.setattr(search, "monotonic", racing_clock)
    view = game.view()

    assert command(LEVELS["grade-5"], view, Random(0))["move"] in view["legal"]["moves"]
    assert len(readings) <= 52


@pytest.mark.parametrize(
    ("game", "others"),
    [
        (
            "renju",
            f"{CHARACTERS} five-specialist",
        ),
        (
            "connect6",
            f"{CHARACTERS} connect6-specialist",
        ),
        ("hot-drop", CHARACTERS),
        ("misere-five", ""),
        ("honeycomb", "reversi-specialist"),
        ("canadian-checkers", "draughts-specialist"),
        ("halma", "race-specialist"),
        ("halma-party", ""),
        ("go", "go-specialist"),
        ("chess", ""),
    ],
)
def test_characters_and_specialists_are_offered_only_where_they_play(game, others):
    offered = [each.slug for each in bots_for(standard_catalogue().game(game))]

    assert offered == [f"grade-{grade}" for grade in range(1, 6)] + others.split()
