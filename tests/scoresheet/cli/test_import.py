"""`scoresheet import`, and the client's methods beneath it."""

import asyncio
import json

import pytest

from scoresheet.client import Client, RefusedError
from tests.support.sites import scoresheet

PGN = '[White "Anna"]\n[Black "Boris"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
SGF = "(;GM[4]SZ[15]RU[Renju]PB[Kei]PW[Mei\x1b[2J]RE[W+R];B[hh])"


@pytest.fixture
def files(tmp_path):
    contents = {"a.pgn": PGN, "b.txt": SGF, "bad.pgn": "\n1. e4 e4 *", "notes.txt": "Buy milk"}
    for name, content in contents.items():
        (tmp_path / name).write_text(content)
    return [str(tmp_path / name) for name in (*contents, "missing.mat")]


def test_files_go_into_the_data_folder_and_each_problem_has_its_line(files, tmp_path):
    run = scoresheet("import", *files, "--data", tmp_path / "data")

    assert [line.split("  ", 1)[-1] for line in run.stdout.splitlines()] == [
        "chess  Anna v Boris  4 moves  Boris won (checkmate)",
        "renju  Kei v Mei [2J  1 move  Mei [2J won (resign)",
        "2 matches imported, and 3 problems.",
    ]
    places = [line.partition(": ")[0] for line in run.stderr.splitlines()]
    assert (places, run.returncode) == ([f"{files[2]}:2", f"{files[3]}:1", f"{files[4]}:1"], 1)


def test_a_check_stores_nothing_and_reads_the_input(tmp_path):
    run = scoresheet("import", "-", "--check", "--json", "--data", tmp_path / "data", input="f5d6")

    (item,) = json.loads(run.stdout)["items"]
    assert (item["game"], item["moves"], run.returncode) == ("reversi", 2, 0)
    assert not (tmp_path / "data").exists()


async def test_a_member_imports_on_a_server_by_their_token(plain_site, callers, files):
    member = await callers.sign_up(plain_site)
    flags = ["--server", plain_site.url, "--token", member.token, "--json"]

    run = await asyncio.to_thread(scoresheet, "import", files[0], *flags)

    assert [item["host"] for item in json.loads(run.stdout)["items"]] == [member.id]


async def test_the_client_imports_and_exports(plain_site):
    async with Client(plain_site.url) as client:
        (match,) = (await client.import_file("chess", PGN))["items"]

        assert '[White "Anna"]' in await client.export(match["id"])
        with pytest.raises(RefusedError, match="written as pgn"):
            await client.export(match["id"], "mat")
        with pytest.raises(RefusedError) as caught:
            await client.import_file("go", PGN)
        assert caught.value.problem["problems"][0]["code"] == "no_game"
