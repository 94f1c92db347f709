"""A typed async client that takes nothing on trust.

It signs its commands, holds its own dice links, checks every entry against the chain, and
reconnects and resumes by itself:

    async with Client("http://127.0.0.1:8000") as client:
        match = await client.seek("backgammon")
        async for turn in match.turns():
            await turn.play(random.choice(turn.choices))
"""

from scoresheet.client.client import Client
from scoresheet.client.errors import (
    ClientError,
    LinkAlreadySentError,
    RefusedError,
    UnreachableError,
)
from scoresheet.client.match import Match, Turn
from scoresheet.client.profile import Identity, Profile
from scoresheet.client.views import ImportAnswer, MatchView
from scoresheet.record.chain import BrokenRecordError

__all__ = [
    "BrokenRecordError",
    "Client",
    "ClientError",
    "Identity",
    "ImportAnswer",
    "LinkAlreadySentError",
    "Match",
    "MatchView",
    "Profile",
    "RefusedError",
    "Turn",
    "UnreachableError",
]
