"""`scoresheet play`, with its lines piped in."""

import re
import subprocess
import sys

import pytest

from tests.support.corpus import ROOT
from tests.support.sites import Process, clean_environment, scoresheet


def play(data, *flags, typed=(), env=None):
    return scoresheet(
        "play", "--data", data, *flags, input="".join(f"{line}\n" for line in typed), env=env
    )


def test_two_share_a_keyboard_and_a_slip_costs_nothing(tmp_path):
    run = play(tmp_path, "chess", typed=["f3", "e9", "e4", "E5", "g4", "help", "Qh4#"])

    assert run.returncode == 0, run.stderr
    assert "'e9' is not a move" in run.stdout
    assert "resign, offer draw, moves, quit" in run.stdout
    assert run.stdout.endswith("Won by Seat 1 (checkmate).\n")


def test_enter_rolls_but_never_answers_a_double(tmp_path):
    typed = ["#1", "", "#1", "double", "", "", "quit"]

    run = play(tmp_path, "backgammon", "--bot", "none", "--set", "length=0", typed=typed)

    assert " rolls " in run.stdout
    assert run.stdout.count("Take or pass> ") == 3
    assert "The match goes on" in run.stdout


def test_a_match_that_was_quit_is_taken_up_again(tmp_path):
    first = play(tmp_path, "tic-tac-toe", typed=["a1", "b1", "a2"])
    match = re.search(r"--join (\S+)", first.stdout)[1]

    assert play(tmp_path, "--join", match, typed=["b2", "a3"]).stdout.endswith(
        "Won by Seat 0 (line).\n"
    )


def test_a_friend_joins_by_the_printed_code(default_settings, tmp_path):
    env = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with Process(default_settings) as server:
        flags = ["play", "tic-tac-toe", "--friend", "--name", "host", "--server", server.url]
        with subprocess.Popen(
            [sys.executable, "-m", "scoresheet", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=clean_environment() | env,
        ) as host:
            try:
                invitation = next(line for line in host.stdout if "joins with" in line)
                host.stdin.write("a1\na2\na3\n")
                host.stdin.flush()
                command = invitation.partition("scoresheet ")[2].replace("NAME", "friend").split()
                friend = scoresheet(*command, input="b1\nb2\n", env=env)
                assert host.wait(30) == 0
            finally:
                host.kill()
            assert "friend plays b2." in host.stdout.read()
    assert friend.stdout.endswith("Won by host (line).\n")


@pytest.mark.parametrize(
    ("flags", "clue"),
    [
        ([], "Name a game"),
        (["backgamon"], "Did you mean 'backgammon'?"),
        (["backgammon", "--bot", "harder"], "backgammon-hard"),
        (["gomoku", "--set", "size=8"], "settings.size"),
        (["--join", "nonsense"], "not the id of a match"),
    ],
)
def test_a_wish_that_cannot_be_met_gets_one_line(tmp_path, flags, clue):
    run = play(tmp_path, *flags)

    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert clue in run.stderr
