"""Runs and races in the terminal, and their records in an auditor's hands."""

import asyncio
import json

import pytest

from domain.catalogue import standard_catalogue
from scoresheet.client import Client
from scoresheet.terminal.sitting import Wishes, _terms
from scoresheet.terminal.table import Table
from tests.support.runs import DAILY, secret_of
from tests.support.sites import scoresheet


@pytest.fixture
def typed_at(monkeypatch, capsys):
    monkeypatch.setattr(Table, "_read_keyboard", lambda *_: None)

    async def type_lines(match, *lines):
        table = Table(match, standard_catalogue().game(match.view["game"]))
        for line in (*lines, "quit"):
            table._lines.put_nowait(line)
        await asyncio.wait_for(table.play(), 60)
        return capsys.readouterr().out

    return type_lines


async def test_a_word_is_guessed_paused_and_found(plain_site, typed_at):
    async with Client(plain_site.url, name="ann") as client:
        run = await client.create("hidden-word", settings=DAILY)
        secret = await secret_of(plain_site, run.view)
        miss = "start" if secret == "pause" else "pause"

        shown = await typed_at(run, "moves", f'"{miss}"', "pause", "resume", secret)

    assert "Your move> moves\nA move is a guess." in shown
    assert f"ann plays {miss}." in shown
    assert shown.index("ann pauses.") > shown.index(f"ann plays {miss}.")
    assert "2/7\n" in shown
    assert "🟩🟩🟩🟩🟩\nWon by ann: solved" in shown


async def test_a_crossword_given_up_is_no_draw_and_shows_a_solution(plain_site, typed_at):
    async with Client(plain_site.url) as client:
        shown = await typed_at(await client.create("tile-crossword"), "help", "resign")

    assert "`place cat 0,0 across`" in shown
    assert shown.count("One way to lay them all:") == 1
    assert shown.endswith("No winner: resigned, 0.\n")


async def test_a_friend_makes_it_a_race_and_learns_none_of_my_guesses(plain_site, typed_at):
    unset = dict.fromkeys(("bot", "join", "name", "clock", "server"))
    terms = _terms(Wishes(game="hidden-word", friend=True, settings=(), **unset))
    async with Client(plain_site.url, name="ann") as ann, Client(plain_site.url) as friend:
        mine = await ann.create(**terms)
        theirs = await friend.join(mine.id, link=mine.links[1])
        await mine.reach(theirs.view["version"])
        for command in ({"type": "start"}, "fjord", {"type": "resign"}):
            await mine.send(command)
        await theirs.reach(mine.view["version"])

        shown = await typed_at(theirs)

    assert "ann makes a move." in shown
    assert "fjord" not in shown
    assert "Start> " in shown


async def test_a_sealed_daily_record_does_not_call_its_seat_empty(plain_site, callers, tmp_path):
    player, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    run = await player.create("hidden-word", settings=DAILY)
    await player.send(run, "resign")
    file = tmp_path / "record.json"
    file.write_text(json.dumps(await other.get(f"/v1/matches/{run['id']}/record")))
    key = (await other.get("/v1/keys"))["items"][0]["public_key"]

    report = await asyncio.to_thread(scoresheet, "verify", file, "--key", key, "--partial")

    assert "Seat 0     unchecked, behind a sealed part" in report.stdout
