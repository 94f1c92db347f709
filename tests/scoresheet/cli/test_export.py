import asyncio
import csv
import json
import sys
from functools import partial

import duckdb
import pytest
from pyarrow import parquet

from projections.export import snapshot
from projections.export.csv_file import write_csv
from projections.flat.fold import FlatTables
from scoresheet.exporting import export_installation
from scoresheet.installation import open_installation
from scoresheet.settings import CannotStartError
from tests.support.analysis import rows_of
from tests.support.log import void
from tests.support.matches import duel, play_backgammon
from tests.support.sites import scoresheet


def exporter(settings, warn=pytest.fail):
    async def export(folder, *views, format="parquet", after=0):
        return await export_installation(settings, folder, views, format, after, warn=warn)

    return export


def read(folder, view):
    return parquet.read_table(folder / f"{view}.parquet").to_pylist()


async def resign_without_a_worker(settings, matches=1):
    async with open_installation(settings, serving=False) as installation:
        services = installation.services
        player, *_ = await services.players.sign_up(None, None)
        for _ in range(matches):
            made = await services.matches.create(player, {"game": "gomoku", "seats": ["me", "me"]})
            await services.matches.send(made.update.match.id, player, {"type": "resign", "seat": 0})
        return await services.store.position()


async def test_both_formats_hold_every_view_with_the_same_types(site, callers, settings, tmp_path):
    export = exporter(settings)
    empty = await export(tmp_path / "empty")
    await play_backgammon([await callers.sign_up(site) for _ in range(2)], 24)

    done = await export(tmp_path)
    await export(tmp_path, format="csv")

    assert done.rows.keys() == empty.rows.keys() >= {"matches", "moves", "ratings", "ip_awards"}
    for view, count in done.rows.items():
        table = parquet.read_table(tmp_path / f"{view}.parquet")
        assert table.schema == parquet.read_schema(tmp_path / "empty" / f"{view}.parquet")
        assert table.num_rows == count
        in_order = partial(
            sorted, key=lambda row: [(value is None, value) for value in row.values()]
        )
        assert in_order(table.to_pylist()) == in_order(await rows_of(site, view, "1"))
        text = duckdb.read_csv(str(tmp_path / f"{view}.csv"), allow_quoted_nulls=False)
        assert text.fetchall() == [tuple(row.values()) for row in table.to_pylist()]
    types = {
        (view, column): str(parquet.read_schema(tmp_path / f"{view}.parquet").field(column).type)
        for view, column in (
            ("moves", "forced"),
            ("moves", "move"),
            ("ratings", "games"),
            ("ip_awards", "share"),
        )
    }
    assert list(types.values()) == ["bool", "string", "int64", "double"]


async def test_exports_taken_while_matches_end_add_up_to_the_whole(
    site, callers, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr(snapshot, "CHUNK_ROWS", 3)
    export, parts, after = exporter(settings), [], 0

    async def play():
        for _ in range(4):
            await play_backgammon([await callers.sign_up(site) for _ in range(2)], 6)

    playing, over = asyncio.create_task(play()), False
    while not over:
        over = playing.done()
        parts.append(tmp_path / f"part-{len(parts)}")
        after = (await export(parts[-1], after=after)).position
    await playing

    whole = await export(tmp_path)
    assert (whole.rows["matches"], whole.position) == (4, after)
    for view in whole.rows.keys() - {"ratings", "xp_totals", "xp_by_month"}:
        assert [row for part in parts for row in read(part, view)] == read(tmp_path, view)
    assert read(parts[-1], "ratings") == read(tmp_path, "ratings")


async def test_a_voiding_comes_as_a_ruling_and_names_the_views_that_it_outdates(
    plain_site, callers, default_settings, tmp_path
):
    export = exporter(default_settings)
    match = (await duel(*[await callers.sign_up(plain_site) for _ in range(2)]))["match"]
    first = await export(tmp_path / "1")
    await void(plain_site, match)

    second = await export(tmp_path / "2", after=first.position)
    third = await export(tmp_path / "3", after=second.position)

    (ruling,) = read(tmp_path / "2", "rulings")
    assert (ruling["match_id"], ruling["ruling"]) == (match["id"], "voided")
    assert second.rows["matches"] == second.rows["ratings"] == 0
    assert {"rating_changes", "ip_awards"} <= set(second.outdated)
    assert first.outdated == third.outdated == []
    assert json.loads((tmp_path / "2" / "export.json").read_text())["outdated"] == second.outdated


async def test_a_stuck_read_model_is_named_and_its_rows_come_later(
    default_settings, tmp_path, monkeypatch
):
    warnings = []
    export = exporter(default_settings, warnings.append)
    level = await resign_without_a_worker(default_settings)
    await export(tmp_path / "1")
    await resign_without_a_worker(default_settings)
    with monkeypatch.context() as patch:
        patch.setattr(FlatTables, "fold", lambda *_: 1 / 0)
        stuck = await export(tmp_path / "2")

    assert (stuck.position, stuck.rows["matches"]) == (level, 1)
    assert [f"flat is stuck at position {level}" in warning for warning in warnings] == [True]
    assert (await export(tmp_path / "3", after=level)).rows["matches"] == 1


def test_the_command_needs_no_worker_and_prints_the_next_position(default_settings, tmp_path):
    head = asyncio.run(resign_without_a_worker(default_settings, 2))
    out = tmp_path / "out"

    run = scoresheet("export", out, "matches", "--format", "csv", "--data", default_settings.data)

    assert run.returncode == 0, run.stderr
    assert run.stdout.splitlines()[-1].endswith(f"--after {head}")
    assert sorted(file.name for file in out.iterdir()) == ["export.json", "matches.csv"]
    assert len((out / "matches.csv").read_text().splitlines()) == 3


async def test_what_cannot_be_done_is_said_and_loses_nothing(
    default_settings, tmp_path, monkeypatch
):
    export, out = exporter(default_settings), tmp_path / "out"
    head = await resign_without_a_worker(default_settings)
    await export(out)
    before = {file: file.read_bytes() for file in out.iterdir()}

    for attempt, advice in (
        (export(out, "move"), "no view 'move'. Use: .*moves"),
        (export(out, after=head + 1), "beyond the log"),
        (export(out, after=head), "would lose its rows"),
        (export(out / "moves.parquet"), "cannot write to"),
    ):
        with pytest.raises(CannotStartError, match=advice):
            await attempt
    monkeypatch.delitem(sys.modules, "projections.export.parquet_file")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(CannotStartError, match=r"scoresheet\[parquet\]"):
        await export(out)

    assert {file: file.read_bytes() for file in out.iterdir()} == before
    assert (await export(out, format="csv")).rows["matches"] == 1


async def test_a_name_that_looks_like_a_formula_stays_text(plain_site, callers, tmp_path):
    await callers.sign_up(plain_site, name="=1+1")
    export = exporter(plain_site.settings)

    await export(tmp_path, "players", format="csv")
    await export(tmp_path, "players")

    assert ',"\'=1+1",' in (tmp_path / "players.csv").read_text()
    assert read(tmp_path, "players")[0]["name"] == "=1+1"


def test_csv_guards_formulas_and_leaves_moves_and_numbers_alone(tmp_path):
    formulas = ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "'=1", "-\n"]
    plain = ["-", "24/18 18/13", "a1-c3", 'x",=1', "a\nb", "'tis", "é"]
    rows = [(text, -3, -0.5) for text in formulas + plain]
    file = tmp_path / "out.csv"

    write_csv(
        file,
        {"text": str, "whole": int, "part": float},
        [rows, [("", None, None)], [(None, 1, 1.0)]],
    )

    with file.open(newline="", encoding="utf-8") as opened:
        texts = [row["text"] for row in csv.DictReader(opened)]
    assert texts[:-2] == [f"'{text}" for text in formulas] + plain
    assert file.read_text().splitlines()[-3:] == ['"é",-3,-0.5', '"",,', ",1,1.0"]
