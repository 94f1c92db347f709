"""The commands on the operator's page, run as a reader would run them."""

import asyncio

from tests.support.manual import block, pasted


async def test_the_page_signs_in_and_prints_an_invite_that_works(plain_site, callers, tmp_path):
    script = block("docs/operator.md", "sh", "operator.token")
    script = script.replace("scoresheet-data", str(plain_site.settings.data))

    printed = await asyncio.to_thread(pasted, script, tmp_path, plain_site.url)

    stranger = callers.stranger(plain_site)
    assert (await stranger.post("/v1/players", {}, 403))["notice"] == "Club members only."
    await stranger.post("/v1/players", {"invite": printed.rpartition("}")[2]}, 201)
