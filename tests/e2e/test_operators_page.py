"""The commands on the operator's page, run as a reader would run them."""

import asyncio
import re
import shutil

from tests.support.absent import absent
from tests.support.corpus import ROOT


async def test_the_page_signs_in_and_prints_an_invite_that_works(plain_site, callers):
    if not (shutil.which("curl") and shutil.which("jq")):
        absent("curl and jq")
    (block,) = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/operator.md").read_text(), re.DOTALL)
    block = block.replace("http://127.0.0.1:8000", plain_site.url)
    block = block.replace("scoresheet-data", str(plain_site.settings.data))

    shell = await asyncio.create_subprocess_shell(
        f"export no_proxy=127.0.0.1\n{block}", stdout=asyncio.subprocess.PIPE
    )
    code = (await shell.communicate())[0].decode().rpartition("}")[2]

    stranger = callers.stranger(plain_site)
    assert (await stranger.post("/v1/players", {}, 403))["notice"] == "Club members only."
    await stranger.post("/v1/players", {"invite": code}, 201)
