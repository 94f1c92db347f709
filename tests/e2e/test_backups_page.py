"""The commands on the page about backups, run as a reader would run them."""

import asyncio

import pytest

from tests.support.manual import block, pasted


@pytest.mark.slow
async def test_the_restored_site_has_the_ended_match_the_running_one_and_the_checkpoint(
    plain_site, callers, tmp_path
):
    host, guest, match = await callers.seated(plain_site)
    await guest.send(await host.move(match, "h8"), "resign")
    await callers.seated(plain_site)
    await plain_site.services.checkpoints.publish()
    head = await plain_site.services.store.position()
    script = block("docs/backups.md", "sh", "restore")
    script = script.replace("scoresheet-data", str(plain_site.settings.data))

    printed = await asyncio.to_thread(pasted, script, tmp_path)

    assert (
        f"Backed up to position {head} in backups/friday\nRestored to position {head}\n" in printed
    )
    assert "\nVALID: the log " in printed
    assert "1 ending signed for" in printed
    assert "\nVALID SO FAR: 2 records\n  Found      1 valid, 1 valid so far\n" in printed
