"""How a command reaches a server: at an address, or one of its own on the data folder."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import Path

import typer

from domain.members import name_key
from scoresheet.settings import Settings


def profile_folder(url: str | None, name: str | None, settings: Settings) -> Path:
    """A player for each name on each server, kept so that a match can be taken up again."""
    home = Path(typer.get_app_dir("scoresheet")) if url else settings.data
    server = (url or settings.database or "").rstrip("/")
    key = sha256(f"{server} {name_key(name or '')}".encode(errors="replace")).hexdigest()
    return home / "profiles" / key[:16]


@asynccontextmanager
async def server_at(url: str | None, settings: Settings) -> AsyncIterator[str]:
    if url is not None:
        yield url
        return
    from scoresheet.process import serving

    # The player's own errors must come out as they are, not wrapped by the server's task group.
    failure: Exception | None = None
    async with serving(settings.model_copy(update={"host": "127.0.0.1", "port": 0})) as address:
        try:
            yield address
        except Exception as error:
            failure = error
    if failure:
        raise failure
