"""Other programs read what we write."""

import io
import re
import subprocess
from random import Random

import chess.pgn
import pytest
from sgfmill import sgf, sgf_moves

from domain.events import MovePlayed
from domain.files.story import Story
from domain.files.transcript import Heading
from domain.games.backgammon.gnubg import read_position_id
from tests.support.absent import installed
from tests.support.choosing import resignations
from tests.support.files import exported, one
from tests.support.playing import Playing

# Short, because a long name overflows a buffer where GNU Backgammon writes its boards as text.
NAMES = ['Zoë "Z": 7', "Ю, [1] \\"]


def played(slug, settings, seed, most, patience=1.0):
    """With little `patience`, most cube decisions are left unmade, so games reach the bear-off."""
    game, chooser = Playing(slug, settings, seed=seed), Random(seed)
    while game.match.status == "playing" and game.match.version < most:
        legal = game.legal(seat := game.on_turn)
        offers = resignations(game, seat)
        if offers and chooser.random() < 0.006:
            game.send(seat, **chooser.choice(offers))
        elif {"type": "double"} in legal.decisions and chooser.random() > patience:
            game.send(seat, "roll")
        else:
            game.play_one_at_random(chooser)
    return game


def test_python_chess_reads_our_pgn():
    game = played("chess", None, 1, 120)
    game.send(0, "resign")

    theirs = chess.pgn.read_game(io.StringIO(exported(game, players=["Zoë", "Ю"])))

    assert (theirs.errors, theirs.end().board().fen()) == ([], game.view()["fen"])
    assert [theirs.headers[tag] for tag in ("White", "Black", "Result")] == ["Zoë", "Ю", "0-1"]


def test_sgfmill_reads_our_sgf_to_the_same_count():
    game = played("go", {"size": 9, "head_start": {"colour": "black", "odds": 2}}, 1, 100)
    game.play("pass", "pass")

    theirs = sgf.Sgf_game.from_bytes(exported(game, players=NAMES).encode())

    board, moves = sgf_moves.get_setup_and_moves(theirs)
    for colour, point in moves:
        if point:
            board.play(*point, colour)
    lead = board.area_score() - theirs.get_komi()
    assert theirs.get_root().get("RE") == f"{'B' if lead > 0 else 'W'}+{abs(lead)}"
    assert [theirs.get_player_name(colour) for colour in "bw"] == NAMES
    assert (theirs.get_handicap(), len(moves)) == (2, game.match.moves)


def gnubg(folder, *commands):
    program = installed("gnubg")
    (folder / "commands").write_text("\n".join(["set display off", *commands, ""]))
    done = subprocess.run(
        [program, "--tty", "--quiet", "--no-rc", "--commands", "commands"],
        cwd=folder,
        env={"HOME": str(folder), "LANG": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=60,
        check=True,
    )
    return (done.stdout + done.stderr).decode(errors="replace")


def boards_before_each_play(game):
    story = Story.of(game.match, game.entries, Heading([]), "")
    steps = ((state, event) for state, event, _ in story.steps() if isinstance(event, MovePlayed))
    return [state.game.seen_by(event.seat) for state, event in steps]


@pytest.mark.parametrize(
    ("settings", "seed", "patience"),
    [
        ({"length": 1}, 1, 0),
        ({"length": 5}, 2, 0.02),
        ({"length": 7}, 3, 0.02),
        ({"length": 21}, 4, 0.1),
        ({"length": 0}, 5, 0.01),
        ({"length": 0, "beavers": True}, 6, 0.1),
    ],
    ids=str,
)
def test_gnu_backgammon_reads_our_mat_to_the_same_positions_and_score(
    tmp_path, settings, seed, patience
):
    game = played("backgammon", settings, seed, 900, patience)
    (tmp_path / "ours.mat").write_text(exported(game, players=NAMES))

    said = gnubg(
        tmp_path,
        "import mat ours.mat",
        "show score",
        "export match text theirs.txt",
        "export match mat theirs.mat",
    )

    assert not re.search("warning|unrecogni[sz]ed|invalid|illegal", said, re.IGNORECASE), said
    score = re.search(r"The score .* is: .* (\d+), .* (\d+) \(", said).groups()
    cap = settings["length"] or float("inf")
    assert [min(int(points), cap) for points in score] == game.view()["score"]
    games = "".join(path.read_text() for path in sorted(tmp_path.glob("theirs*.txt")))
    shown = re.findall(
        r"Position ID: (\S+)(?:(?!Position ID).)*?\* [^\n]* (?:moves|cannot)", games, re.S
    )
    ours = boards_before_each_play(game)
    assert list(map(read_position_id, shown))[: len(ours)] == ours
    assert (
        one("backgammon", (tmp_path / "theirs.mat").read_bytes()).view["score"]
        == game.view()["score"]
    )
