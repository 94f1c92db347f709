"""`scoresheet play`, with its lines piped in."""

import asyncio
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from domain.catalogue import standard_catalogue
from scoresheet.client import Client
from scoresheet.terminal.table import Table
from tests.support.corpus import ROOT
from tests.support.sites import Process, clean_environment, scoresheet


def play(data, *flags, typed=(), env=None):
    return scoresheet(
        "play", "--data", data, *flags, input="".join(f"{line}\n" for line in typed), env=env
    )


@pytest.fixture
def env(tmp_path):
    return {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}


@contextmanager
def seated(*flags, env=None):
    with subprocess.Popen(
        [sys.executable, "-m", "scoresheet", "play", *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        env=clean_environment() | (env or {}),
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as player:
        try:
            yield player
        finally:
            player.kill()


def invitation_from(host):
    line = next(line for line in host.stdout if "joins with" in line)
    return shlex.split(line.partition("scoresheet ")[2].replace("NAME", "friend"))


def type_in(player, *lines):
    print(*lines, sep="\n", file=player.stdin, flush=True)


def test_two_share_a_keyboard_and_a_slip_costs_nothing(tmp_path):
    run = play(tmp_path, "chess", typed=["f3", "e9", "e4", "E5", "g4", "help", "Qh4#"])

    assert run.returncode == 0, run.stderr
    assert "'e9' is not a move" in run.stdout
    assert "resign, offer draw, moves, quit" in run.stdout
    assert run.stdout.endswith("Won by Black: checkmate.\n")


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
        "Won by Black (X): line.\n"
    )


def test_at_one_keyboard_the_players_go_by_the_marks_on_the_board(tmp_path):
    run = play(tmp_path, "backgammon", "--bot", "none", typed=["#1", "quit"])

    assert re.search(r"^[XO] plays ", run.stdout, re.MULTILINE)
    assert "Seat " not in run.stdout


def test_a_player_is_told_their_side_once(tmp_path):
    run = play(tmp_path, "backgammon", "--bot", "easy", typed=["#1", "quit"])

    assert run.stdout.count("You are X.") == 1


def test_a_grade_is_asked_for_by_its_name_and_answers(tmp_path):
    run = play(tmp_path, "tic-tac-toe", "--bot", "strongest", typed=["a1", "quit"])

    assert "Strongest Bot" in run.stdout
    assert "b2" in run.stdout  # The one answer to a corner that does not lose.


async def test_the_keyboard_still_answers_after_a_reconnect(plain_site, monkeypatch):
    monkeypatch.setattr(Table, "_read_keyboard", lambda *_: None)
    async with Client(plain_site.url) as client:
        match = await client.create("chess", seats=["me", "me"])
        table = Table(match, standard_catalogue().game("chess"))
        playing = asyncio.create_task(table.play())
        await asyncio.sleep(0)

        # Resuming brings the same version again, in a view of its own.
        match.take({"op": "watching", "view": dict(match.view)})
        for line in ("help", "e4", "quit"):
            table._lines.put_nowait(line)

        await asyncio.wait_for(playing, 20)
        assert match.view["moves"] == 1


@pytest.mark.slow
def test_the_code_for_a_friend_names_the_data_folder_that_the_match_is_in(tmp_path):
    with seated("tic-tac-toe", "--friend", "--data", tmp_path / "my games") as host:
        command = invitation_from(host)
        type_in(host, "a1", "a2", "a3")

        assert scoresheet(*command, input="b1\nb2\n").stdout.endswith("Won by Guest 0: line.\n")


def test_ctrl_c_at_the_prompt_leaves_quietly_and_says_how_to_come_back(tmp_path, capfd):
    with seated("chess", "--data", tmp_path) as player:
        shown = ""
        while not shown.endswith("> "):
            shown += player.stdout.read(1) or pytest.fail(shown)
        player.send_signal(signal.SIGINT)

        assert player.wait(30) == 0
        assert "--join" in player.stdout.read()
    assert capfd.readouterr().err == ""


def test_somebody_who_finds_no_seat_watches(tmp_path):
    played = play(tmp_path, "chess", "--name", "pair", typed=["f3", "e5", "g4", "Qh4"])

    run = play(tmp_path, "--join", re.search(r"Match (\S+)\.", played.stdout)[1])

    assert "pair is White; pair is Black." in run.stdout
    assert run.stdout.endswith("Won by pair: checkmate.\n")


def test_a_profile_that_the_server_no_longer_knows_is_named(tmp_path):
    play(tmp_path, "chess")
    for file in tmp_path.glob("*.sqlite*"):
        file.unlink()

    run = play(tmp_path, "chess")

    assert run.returncode == 2
    assert str(next((tmp_path / "profiles").iterdir())) in run.stderr


def test_a_friend_joins_by_the_printed_code(default_settings, env):
    with (
        Process(default_settings) as server,
        seated(
            "tic-tac-toe", "--friend", "--name", "host", "--server", server.url, env=env
        ) as host,
    ):
        command = invitation_from(host)
        type_in(host, "a1", "a2", "a3")
        friend = scoresheet(*command, input="b1\nb2\n", env=env)
        assert host.wait(30) == 0
        assert "friend plays b2." in host.stdout.read()
    assert "You are White (O)." in friend.stdout
    assert friend.stdout.endswith("Won by host: line.\n")


@pytest.mark.parametrize(
    ("flags", "clue"),
    [
        ([], "Name a game"),
        (["backgamon"], "Did you mean 'backgammon'?"),
        (["backgammon", "--bot", "harder"], "backgammon-hard"),
        (["hex", "--bot", "specialist"], "grade-5"),
        (["gomoku", "--set", "size=8"], "settings.size"),
        (["--join", "nonsense"], "not the id of a match"),
    ],
)
def test_a_wish_that_cannot_be_met_gets_one_line(tmp_path, flags, clue):
    run = play(tmp_path, *flags)

    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert clue in run.stderr


def test_one_bot_fills_a_table_of_the_size_asked_for_and_its_seats_are_told_apart(tmp_path):
    run = play(tmp_path, "hearts", "--seats", "4", typed=["#1", "resign"])

    assert run.returncode == 0, run.stderr
    assert "Won by Table Bot (1) and Table Bot (2) and Table Bot (3): resigned" in run.stdout


def test_a_shared_keyboard_shows_a_hand_only_to_whoever_has_claimed_the_turn(tmp_path):
    run = play(tmp_path, "hearts", "--bot", "none", typed=["", "#1", "", "#1", "quit"])

    assert run.returncode == 0, run.stderr
    screens = re.split(r"Seat \d, press Enter", run.stdout.partition("\n")[2])
    cards = [set(re.findall(r"\b[2-9TJQKA][SHDC]\b", screen)) for screen in screens]
    assert list(map(len, cards)) == [0, 17, 17, 0]
    assert not cards[1] & cards[2]
