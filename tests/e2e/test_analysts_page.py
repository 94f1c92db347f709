"""The demo, and the analysts' pages held to what it gives."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import duckdb
import psycopg
import pytest
from pyarrow import parquet

from commands.wall_clock import wall_clock
from domain.catalogue import standard_catalogue
from domain.progress.ratings import ladder_name
from domain.record.verify import verify
from domain.time_controls import DAY_MS, HOUR_MS
from projections.points import month_of
from scoresheet.demo.filling import fill
from scoresheet.demo.fixtures import Member, Planner, members_for
from scoresheet.exporting import export_installation
from scoresheet.installation import open_installation
from scoresheet.settings import CannotStartError, Settings
from scoresheet.wiring import analysts as wiring
from tests.support.analysis import feed, rows_of
from tests.support.callers import Caller
from tests.support.corpus import ROOT
from tests.support.manual import block, pasted
from tests.support.playing import START
from tests.support.sites import Process, running_site, scoresheet
from tests.support.waiting import eventually

DICTIONARY = (ROOT / "docs" / "data-dictionary.md").read_text()
QUERIES = re.findall(
    r"^-- \d+\..*?;$", block("docs/queries.md", "sql", "-- 1."), re.MULTILINE | re.DOTALL
)
MATCHES = 70


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    settings = Settings(data=folder / "data")
    run = scoresheet("demo", "--matches", MATCHES, "--data", settings.data, timeout=600)
    assert run.returncode == 0, run.stderr
    asyncio.run(
        export_installation(settings, folder / "export", [], "parquet", 0, warn=pytest.fail)
    )
    token = re.search(r"TOKEN=(\S+)", run.stdout)[1]
    return SimpleNamespace(folder=folder, settings=settings, token=token, output=run.stdout)


def column(demo, view, name):
    return parquet.read_table(demo.folder / "export" / f"{view}.parquet")[name].to_pylist()


@pytest.mark.slow
def test_the_demo_has_something_for_every_ladder_and_table(demo):
    ladders = {
        ladder_name(rules.slug, speed)
        for rules in standard_catalogue()
        for speed in rules.speeds or [None]
        if rules.customs.rated and 2 in rules.seat_counts
    }
    rows = json.loads((demo.folder / "export" / "export.json").read_text())["rows"]
    ended = column(demo, "matches", "ended_at")

    assert set(column(demo, "ratings", "ladder")) == {"overall", *ladders}
    on_request = {"rulings", "analyses", "analysed_decisions", "analysed_rolls"}
    assert {view for view, count in rows.items() if not count} == on_request
    solos = set(column(demo, "runs", "match_id"))
    assert column(demo, "matches", "status") == ["finished"] * (MATCHES + len(solos))
    assert set(column(demo, "runs", "game")) >= {"hidden-word", "tile-crossword"}
    assert set(column(demo, "runs", "race")) == {True, False}
    assert {"line", "resign", "time"} <= set(column(demo, "matches", "reason"))
    assert any(column(demo, "seats", "bot"))
    assert ended == sorted(ended)
    assert ended[-1] - ended[0] > 21 * DAY_MS
    assert 0 < wall_clock() - ended[-1] < HOUR_MS


@pytest.mark.slow
async def test_its_token_opens_the_pages_that_it_names_and_every_record_verifies(demo, callers):
    with Process(demo.settings, "--no-rate-limits") as server:
        visitor = Caller(callers, server.url, None, demo.token)
        for page in re.search(r"for page in (.*); do", demo.output)[1].split():
            found = await visitor.get(f"/v1/{page}")
            assert found.get("items") or found["rolls"], page
        for page in ("boards/points", "me/solves", "me/runs", "games/tile-crossword/fastest"):
            assert (await visitor.get(f"/v1/{page}"))["items"], page
        day = (await visitor.get("/v1/daily/en"))["items"][1]
        table = (await visitor.get(f"/v1/daily/en/{day['day']}"))["items"][1]
        found = await visitor.get(f"/v1/matches/{table['fastest'][0]['match']}")
        assert found["state"]["words"] == day["words"]["5"]
        assert (await visitor.get("/v1/me/daily/en"))["items"][1]["streak"]["best"] > 1
        latest = month_of(max(column(demo, "ip_awards", "ended_at")))
        assert (await visitor.get("/v1/boards/ip", period=latest))["items"]
        for status in ("playing", "waiting"):
            assert len((await visitor.get("/v1/matches", status=status))["items"]) >= 4
        keys = [key["public_key"] for key in (await visitor.get("/v1/keys"))["items"]]
        matches = {line["event"]["match"] for line in (await feed(visitor))[0]}
        me = (await visitor.get("/v1/me"))["player"]["id"]
        today = (await visitor.get("/v1/me/daily/en"))["day"]
        visitor.checks_schemas = False
        records = [await visitor.get(f"/v1/matches/{match}/record") for match in matches]

    audits = [verify(record["entries"], keys, standard_catalogue()) for record in records]
    # Today's daily words, and Number Link's fixed levels, are sealed from all but their players.
    runs = parquet.read_table(demo.folder / "export" / "runs.parquet").to_pylist()
    sealed = {
        run["match_id"] for run in runs if run["day"] == today or run["game"] == "number-link"
    }
    sealed -= {run["match_id"] for run in runs if run["player"] == me}
    whole = {match for match, audit in zip(matches, audits, strict=True) if audit.whole}
    assert whole == set(column(demo, "matches", "match_id")) - sealed


@pytest.mark.slow
def test_the_dictionary_names_every_column_of_every_view_and_no_other(demo):
    described = {
        view: sorted(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", rows, re.M))))
        for view, rows in re.findall(r"^## `(\w+)`\n(.*?)(?=^#|\Z)", DICTIONARY, re.M | re.S)
    }

    files = (demo.folder / "export").glob("*.parquet")
    assert described == {file.stem: sorted(parquet.read_schema(file).names) for file in files}


@pytest.mark.slow
def test_the_first_question_is_answered_from_the_export(demo):
    question = block("docs/analysts.md", "sh", "demo").splitlines()[-1]

    assert "backgammon" in pasted(question, demo.folder)


@pytest.mark.slow
def test_the_ten_queries_find_rows_in_duckdb_and_as_many_in_sqlite(demo, monkeypatch):
    monkeypatch.chdir(demo.folder)
    exec(block("docs/queries.md", "python", "create_view"), {})

    assert len(QUERIES) == 10
    with closing(sqlite3.connect(demo.settings.data / "read-models.sqlite")) as read_models:
        for query in QUERIES:
            found = duckdb.sql(query).fetchall()
            assert len(found) == len(read_models.execute(query).fetchall()) > 0, query


async def until_checkpointed(checkpoints):
    """A checkpoint is an event too, and the next one is due ten seconds after the workers start."""
    ended = await checkpoints.tree.grow()

    async def covers_every_ending():
        await checkpoints.publish()
        return (await checkpoints.current()).size == ended

    await eventually(covers_every_ending, "a checkpoint of the whole demo")


@pytest.mark.slow
async def test_a_demo_beside_working_timekeepers_loses_no_match_to_them(production_settings):
    async with running_site(production_settings, workers=True) as site:
        async with open_installation(production_settings, serving=False, now=site.time) as beside:
            await fill(beside, matches=3, seed=2)
            await until_checkpointed(beside.services.checkpoints)
            head = await beside.services.store.position()
            with pytest.raises(CannotStartError, match="already has players"):
                await fill(beside, matches=3, seed=3)
        await site.keep_time()

        assert await site.services.store.position() == head
        solos = {run["match_id"] for run in await rows_of(site, "runs")}
        ended = [match["ended_at"] < START for match in await rows_of(site, "matches")]
        assert ended == [True] * (3 + len(solos))
        with psycopg.connect(
            production_settings.database, options="-c search_path=scoresheet"
        ) as db:
            assert sum(bool(db.execute(query).fetchall()) for query in QUERIES) >= 7


def test_the_seed_fixes_the_fixtures_and_the_stronger_member_is_seldom_the_underdog():
    def plan(seed):
        chance = Random(seed)
        members = members_for(400, chance)
        return Planner(standard_catalogue(), members, START, chance).fixtures(400)

    fixtures = plan(1)

    assert fixtures == plan(1) != plan(2)
    duels = [f for f in fixtures if [type(side) for side in f.sides] == [Member] * 2]
    upsets = sum(f.sides[f.underdog].strength > f.sides[1 - f.underdog].strength for f in duels)
    assert 0 < upsets < len(duels) / 3
    assert len({member.handle for member in members_for(100_000, Random(1))}) == 500


async def test_the_example_projection_folds_the_past_and_is_exported(
    settings, callers, tmp_path, monkeypatch
):
    async with running_site(settings) as site:
        for move in ("h8", "a1", "h8"):
            host, guest, match = await callers.seated(site)
            await guest.send(await host.move(match, move), "resign")
    exec(block("docs/projections.md", "python", "class FirstMoves"), example := {})

    def with_the_example(*parts):
        queries, projections = wiring.wire_analysts(*parts)
        return queries, [*projections, example["FirstMoves"]()]

    monkeypatch.setattr("scoresheet.wiring.services.wire_analysts", with_the_example)
    await export_installation(settings, tmp_path, ["first_moves"], "csv", 0, warn=pytest.fail)

    assert (tmp_path / "first_moves.csv").read_text().splitlines() == [
        "game,move,matches",
        '"gomoku","a1",1',
        '"gomoku","h8",2',
    ]
