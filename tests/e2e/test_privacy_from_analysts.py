"""Private things are done with marked values, and everything that an analyst gets is searched."""

import json
from hashlib import sha256

import pytest
from pyarrow import parquet

from domain.rulings import ResultVoided
from scoresheet.exporting import export_installation
from tests.support.analysis import feed, rows_of
from tests.support.log import rule
from tests.support.matches import duel
from tests.support.sites import changed, running_site

MARK = "marked-private"


async def seen_by_an_analyst(site, reader, folder):
    """Each source's rows or lines."""
    seen = {"feed": (await feed(reader))[0]}
    for format in ("parquet", "csv"):
        settings = site.settings
        done = await export_installation(settings, folder, [], format, 0, warn=pytest.fail)
    for view in done.rows:
        seen[view] = sorted(await rows_of(site, view, "1"), key=str)
        seen[f"{view}.parquet"] = parquet.read_table(folder / f"{view}.parquet").to_pylist()
        seen[f"{view}.csv"] = (folder / f"{view}.csv").read_text().splitlines()
    return seen


async def keep_company(one, other, finished, running):
    for method, path, body in (
        ("PATCH", "me/mail", {"address": f"{MARK}@example.org", "notices": ["game_over"]}),
        ("PATCH", "me/profile", {"time_zone": "Pacific/Chatham", "days_off": ["sunday"]}),
        ("POST", f"me/conversations/{other.id}/messages", {"text": MARK}),
        ("POST", f"matches/{running['id']}/reactions", {"emoji": "👏", "message": MARK}),
        ("PATCH", f"matches/{finished['id']}/opinion", {"verdict": "down", "hidden": True}),
        ("PUT", f"me/buddies/{other.id}", None),
        ("PUT", f"me/ignores/{other.id}", None),
    ):
        response = await one.request(method, f"/v1/{path}", json=body)
        assert response.is_success, response.text


async def test_nothing_private_is_in_the_feed_a_view_or_an_export(settings, callers, tmp_path):
    # No worker runs, so nothing is ever sent to this server.
    mailing = {"smtp": "smtp://127.0.0.1:1", "mail_from": "site@example.org"}
    async with running_site(changed(settings, **mailing)) as site:
        one, other, auction = await callers.seated(site, "auction", seats=["me", "open"])
        await one.move(auction, (await one.view(auction))["legal"]["moves"][0])
        finished = (await duel(one, other))["match"]
        await rule(site, (await duel(one, other))["match"], ResultVoided, MARK)
        linked = await one.create("backgammon", seats=["me", "link"])
        before = await seen_by_an_analyst(site, other, tmp_path)

        await keep_company(one, other, finished, auction)

        after = await seen_by_an_analyst(site, other, tmp_path)
        log = await site.services.store.follow(0)

    # Ties and verdicts have no text to mark, so they must change nothing but sums of XP.
    moved = {source.partition(".")[0] for source in after if after[source] != before[source]}
    assert moved == {"xp_by_month", "xp_totals"}
    parts = [part for e in log for part in json.loads(e.stored.partition(b"\n")[2] or "[]")]
    assert {name for part in parts for name in part["data"]} == {"given", "purse", "command", "bid"}
    secrets = [
        *(MARK, "Chatham", '"purse"', '"bid"', '"opened"', '"seed"'),
        *(part["salt"] for part in parts),
        *(part["data"]["given"]["seed"] for part in parts if "given" in part["data"]),
        *(text for c in (one, other) for text in (c.token, sha256(c.token.encode()).hexdigest())),
        linked["seats"][1]["link"],
    ]
    assert all(after[source] for source in ("feed", "players", "matches.csv", "rulings.parquet"))
    for source, rows in after.items():
        text = json.dumps(rows)
        assert [secret for secret in secrets if secret in text] == [], source
