import asyncio
import json
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from domain.record.verify import verify
from scoresheet.backups.restoring import restore_from
from scoresheet.backups.saving import back_up
from scoresheet.installation import open_installation
from scoresheet.settings import CannotStartError, Settings
from tests.support.auction import WITH_AUCTION
from tests.support.backends import LocalPostgres, fresh_database
from tests.support.sites import changed, flags_of, running_site, scoresheet


def run(command, folder, settings):
    # Debian keeps each version's client programs beside its server.
    tools = [str(Path(LocalPostgres.initdb).resolve().parent)] if LocalPostgres.initdb else []
    env = {"PATH": os.pathsep.join([*tools, os.environ["PATH"]])}
    return scoresheet(command, folder, *flags_of(settings), env=env)


@pytest.fixture
def elsewhere(settings, tmp_path):
    """An empty place of the same kind."""
    with ExitStack() as made:
        database = settings.database and made.enter_context(fresh_database(settings.database))
        yield changed(settings, data=tmp_path / "restored", database=database)


async def test_a_backup_taken_during_play_is_restored_and_played_on(
    site, elsewhere, callers, tmp_path
):
    folder = tmp_path / "backups" / "it's 100% friday?"
    winner, loser, finished = await callers.seated(site, "chess")
    await loser.send(finished, "resign")
    await site.services.keys.rotate(site.time.ms)
    host, guest, running = await callers.seated(site)
    running = await host.move(running, "h8")
    keys, log = await host.get("/v1/keys"), await site.services.store.follow(0)

    await callers.sign_up(site)
    backing_up = asyncio.create_task(asyncio.to_thread(run, "backup", folder, site.settings))
    while not backing_up.done():
        await callers.sign_up(site)
        await asyncio.sleep(0.02)
    assert (made := await backing_up).returncode == 0, made.stderr
    restored = await asyncio.to_thread(run, "restore", folder, elsewhere)

    position = json.loads((folder / "backup.json").read_text())["position"]
    assert restored.stdout == f"Restored to position {position}\n", restored.stderr
    assert position > log[-1].position
    assert folder.stat().st_mode & 0o077 == elsewhere.signing_key.stat().st_mode & 0o077 == 0
    async with running_site(elsewhere, site.time) as again:
        then = [e for e in await site.services.store.follow(0, 10**6) if e.position <= position]
        assert await again.services.store.follow(0, 10**6) == then
        assert await host.at(again).get("/v1/keys") == keys
        await callers.operator(again)
        assert (
            elsewhere.operator_token_path.read_text()
            == site.settings.operator_token_path.read_text()
        )
        running = await guest.at(again).move(running, "h9")
        await host.at(again).send(running, "abandon")
        record = await host.at(again).get(f"/v1/matches/{running['id']}/record")
        assert verify(record["entries"], [keys["items"][0]["public_key"]], WITH_AUCTION).whole
        await again.project()
        assert (await winner.at(again).get("/v1/ladders/chess"))["items"][0]["player"][
            "id"
        ] == winner.id

    second = await asyncio.to_thread(run, "restore", folder, elsewhere)
    assert second.returncode == 2
    assert "holds a log" in second.stderr


@pytest.fixture
async def backup(default_settings, tmp_path):
    async with open_installation(default_settings):
        back_up(default_settings, tmp_path / "backup")
    return tmp_path / "backup"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_backup_replaces_nothing_and_a_failed_one_leaves_nothing(backup, default_settings):
    before = contents(backup)
    for taken in (backup, backup / "backup.json"):
        with pytest.raises(CannotStartError, match="is there already"):
            back_up(default_settings, taken)
    (default_settings.data / "events.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(CannotStartError, match=r"cannot copy .*events\.sqlite"):
        back_up(default_settings, backup / "next")
    default_settings.signing_key.unlink()
    with pytest.raises(CannotStartError, match="there is no key"):
        back_up(default_settings, backup / "next")

    assert contents(backup) == before


def test_a_restore_refuses_what_is_damaged_or_in_its_way(backup, tmp_path):
    target = Settings(data=tmp_path / "restored")

    def refused(why, settings=target):
        before = contents(tmp_path)
        with pytest.raises(CannotStartError, match=why):
            restore_from(backup, settings)
        assert contents(tmp_path) == before

    refused("a backup of sqlite", Settings(data=target.data, database="postgresql:///unused"))
    target.signing_key.parent.mkdir(parents=True)
    for name, why in (
        ("keys/signing.key", "is not the backup's"),
        ("events.sqlite-wal", "holds a log"),
        ("read-models.sqlite", "holds read models"),
    ):
        (target.data / name).write_text("another installation's")
        refused(why)
        (target.data / name).unlink()
    with (backup / "events.sqlite").open("ab") as log:
        log.write(b"\0")
    refused(r"events\.sqlite is missing or has changed")
    manifest = backup / "backup.json"
    manifest.write_text(manifest.read_text().replace("keys/operator", "keys/../../operator"))
    refused("is damaged")
    manifest.unlink()
    refused("is not a backup")
