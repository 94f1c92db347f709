"""Seeded random games, played here and in OpenSpiel at once.

Before every move both must name the same player and the same moves, and they must end together
with the same winner. Where its rules differ from ours, a test says how, and checks that the games
parted for that very reason.
"""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from domain.referee import referee
from tests.support.backgammon import xgid
from tests.support.openspiel import TABLE, Twins


def whole_turns(state, actions=()):
    """Each way to finish a turn of several actions, with the state that it leaves."""
    for action in state.legal_actions():
        child = state.child(action)
        if child.current_player() == state.current_player():
            yield from whole_turns(child, (*actions, action))
        else:
            yield (*actions, action), child


@pytest.mark.parametrize(
    ("theirs", "slug", "settings", "games", "endings"),
    [
        ("tic_tac_toe", "tic-tac-toe", {}, 200, {"line", "board-full"}),
        ("gomoku", "gomoku", {}, 15, {"line"}),
        ("gomoku(size=9,connect=6)", "gomoku", {"size": 9, "line": 6}, 30, {"line", "board-full"}),
        ("mnk(m=13,n=13,k=4)", "gomoku", {"size": 13, "line": 4}, 20, {"line"}),
        ("mnk(m=19,n=19,k=5)", "gomoku", {"size": 19}, 5, {"line"}),
        ("gomoku(size=9,wrap=true)", "toroidal-five", {"size": 9}, 60, {"line"}),
        ("gomoku(size=13,anti=true)", "misere-five", {"size": 13}, 15, {"trap"}),
        ("hex", "hex", {}, 20, {"connection"}),
        ("hex(board_size=19)", "hex", {"size": 19}, 2, {"connection"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_games_of_placed_stones_agree(pyspiel, theirs, slug, settings, games, endings):
    chooser, seen = Random(theirs), set()
    for _ in range(games):
        game = Twins(pyspiel.load_game(theirs), slug, **settings)
        game.play_out(chooser, game.grid.names.__getitem__)
        seen.add(game.agreed_ending())

    assert seen == endings


@pytest.mark.parametrize(("size", "rows"), [(7, 6), (7, None), (9, None), (10, None)])
def test_connect_four_agrees(pyspiel, size, rows):
    theirs = pyspiel.load_game("connect_four", {"columns": size, "rows": rows or size})
    chooser = Random(f"{size}/{rows}")
    for _ in range(100):
        game = Twins(theirs, "drop-four", size=size, rows=rows)
        game.play_out(chooser, game.grid.letters.__getitem__)
        game.agreed_ending()


@pytest.mark.parametrize(
    ("theirs", "slug"), [("othello", "reversi"), ("misere(game=othello())", "anti-reversi")]
)
def test_othello_agrees_and_its_passes_are_our_skips(pyspiel, theirs, slug):
    chooser, passes, their_pass = Random(slug), 0, 64
    for _ in range(40):
        game = Twins(pyspiel.load_game(theirs), slug)
        while game.going_on:
            actions = game.theirs.legal_actions()
            if actions == [their_pass]:
                assert game.ours.passes == ((game.theirs.current_player(), "no-move"),)
                game.theirs.apply_action(their_pass)
                passes += 1
            else:
                game.play_one(chooser.choice, {game.grid.names[a]: [a] for a in actions})
        game.agreed_ending()

    assert passes


def test_go_agrees_until_a_board_repeats_which_openspiel_calls_a_draw(pyspiel):
    chooser, endings = Random("go"), Counter()
    for size in (*[9] * 40, 13, 13, 19):
        terms = {"board_size": size, "komi": 6.5, "max_game_length": 8 * size**2}
        game = Twins(pyspiel.load_game("go", terms), "go", size=size)
        # Its actions count rows from the bottom, and end with the pass.
        rows = range(1, size + 1)
        spelt = [*(f"{letter}{row}" for row in rows for letter in game.grid.letters), "pass"]
        boards = []
        while game.going_on:
            boards.append(game.ours.position.stones)
            game.play_one(chooser.choice, {spelt[a]: [a] for a in game.theirs.legal_actions()})
        if game.outcome is None:
            assert game.ours.position.stones in boards[:-1]
            assert game.theirs.returns() == [0, 0]
            endings["repeated"] += 1
        else:
            endings[game.agreed_ending()] += 1

    assert endings["territory"] > endings["repeated"]


def makes_five(stones, row, column):
    return any(
        all((row + down * n, column + right * n) in stones for n in range(first, first + 5) if n)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for first in range(-4, 1)
    )


def test_pentago_agrees_except_that_here_a_five_wins_before_the_twist(pyspiel):
    chooser, endings = Random("pentago"), set()
    twists = [f"{quadrant}{way}" for quadrant in (0, 1, 3, 2) for way in ("ccw", "cw")]
    for _ in range(60):
        game = Twins(pyspiel.load_game("pentago"), "twist-five")
        while game.going_on:
            mover, turns = game.mover, {}
            rows = [line[4:15].split() for line in str(game.theirs).splitlines()[2:8]]
            own = {(r, c) for r, c in product(range(6), repeat=2) if rows[r][c] == "O@"[mover]}
            winning = [makes_five(own, *divmod(cell, 6)) for cell in range(36)]
            for action in game.theirs.legal_actions():
                cell, twist = divmod(action, 8)
                name = game.grid.names[cell]
                turns[name if winning[cell] else f"{name}/{twists[twist]}"] = [action]
            move = game.play_one(chooser.choice, turns)
        if "/" in move:
            endings.add(game.agreed_ending())
        else:
            assert game.outcome.winners == (mover,)
            endings.add("placed")

    assert endings >= {"placed", "line", "board-full"}


def test_english_checkers_agrees_until_openspiel_draws_after_40_plies_with_no_capture(pyspiel):
    chooser, endings = Random("checkers"), set()
    for _ in range(60):
        # Its first player starts at the bottom, which is white's end.
        game, quiet = Twins(pyspiel.load_game("checkers"), "checkers", opener="white"), 0
        squares = game.ours.stage.board.squares
        number = {game.grid.names[cell]: squares.names[at] for cell, at in squares.at.items()}
        while game.going_on:
            turns = {}
            for actions, _ in whole_turns(game.theirs):
                hops = [game.theirs.action_to_string(action) for action in actions]
                route = [hops[0][:2], *(hop[2:] for hop in hops)]
                sign = "x" if abs(int(route[0][1]) - int(route[1][1])) == 2 else "-"
                turns[sign.join(number[point] for point in route)] = actions
            quiet = 0 if "x" in game.play_one(chooser.choice, turns) else quiet + 1
        if game.outcome is None:
            assert (quiet, game.theirs.returns()) == (40, [0, 0])
            endings.add("quiet")
        else:
            endings.add(game.agreed_ending())

    assert endings == {"blocked", "quiet"}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_chinese_checkers_agrees_at_the_tables_where_the_players_sit_alike(pyspiel, seats):
    """Its four sit on other points than ours. It has no rule against staying at home."""
    chooser = Random(seats)
    theirs = pyspiel.load_game("chinese_checkers", {"players": seats, "max_moves": 5000})
    game = Twins(theirs, "chinese-checkers-party", seats=seats)
    holes, board = list(game.grid.points), game.ours.stage.board

    def one_of_the_best(moves):
        # Moves chosen blindly would never bring anybody home.
        def gain(move):
            origin, end = (board.to_go[game.mover][cell] for cell in game.grid.mentioned(move))
            return (origin - end) * origin + 8 * chooser.random()

        return max(moves, key=gain)

    while game.going_on:
        turns = {}
        for actions, _ in whole_turns(game.theirs):
            hops = re.findall(r"\d+", " ".join(map(game.theirs.action_to_string, actions)))
            turns[f"{holes[int(hops[0])]}-{holes[int(hops[-1])]}"] = actions
        game.play_one(one_of_the_best, turns)

    assert game.agreed_ending() == "camp"


def test_chess_agrees_and_its_automatic_draws_can_be_claimed_here(pyspiel):
    chooser, endings = Random("chess"), set()
    for _ in range(16):
        game = Twins(pyspiel.load_game("chess"), "chess", players=(1, 0))
        while game.going_on:
            assert not game.legal().options
            board, actions = game.theirs.board(), game.theirs.legal_actions()
            turns = {pyspiel.chess.action_to_move(a, board).to_lan(): [a] for a in actions}
            game.play_one(chooser.choice, turns)
        if game.outcome is None:
            assert game.rules.legal(game.ours, 0).options == [{"type": "claim_draw"}]
            assert game.theirs.returns() == [0, 0]
            endings.add("claimed")
        else:
            endings.add(game.agreed_ending())

    assert endings >= {"checkmate", "insufficient-material", "claimed"}


def checkers_of(state):
    """Each player's checkers on its own points 1 to 24, and on the bar."""
    on_the_bar = state.observation_tensor(0)[192:196:3]
    cells = (range(23, -1, -1), range(24))
    return tuple(
        bytes([*(state.board(player, cell) for cell in cells[player]), int(on_the_bar[player])])
        for player in (0, 1)
    )


def test_backgammon_agrees_on_where_each_roll_can_lead_and_on_gammons(pyspiel):
    """A play has many spellings, and its doubles come in two halves, so boards are compared."""
    chooser, points = Random(1), set()
    theirs = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"})
    for _ in range(6):
        game = Twins(theirs, "backgammon")
        while not game.theirs.is_terminal():
            game.theirs.apply_action(chooser.choice(game.theirs.legal_actions()))
            dice = tuple(map(int, game.theirs.observation_tensor(0)[198:200]))
            sides = (dict(enumerate(side, 1)) for side in checkers_of(game.theirs))
            start = xgid(*sides, dice=dice, turn=game.theirs.current_player(), length=25)
            game.ours = referee(game.rules, start=start).state
            turns = {checkers_of(state): actions for actions, state in whole_turns(game.theirs)}
            moves = {}
            for move in game.legal().moves or [""]:
                (played, *_) = game.rules.refereed(game.ours, game.mover, move, TABLE)
                board = game.rules.evolve(game.ours, played).game.board
                moves[tuple(side[1:] for side in board)] = move
            assert moves.keys() == turns.keys(), start
            result = chooser.choice(sorted(moves))
            game.play(moves[result], turns[result])
            assert any(game.ours.score) == game.theirs.is_terminal()
        assert list(game.ours.score) == [max(0, gain) for gain in game.theirs.returns()]
        points.add(max(game.ours.score))

    assert points == {1, 2, 3}
