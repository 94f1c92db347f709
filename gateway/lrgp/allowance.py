"""How many envelopes that change no match a player may have written to the log in a day.

A refusal by REST costs the log nothing. Here it leaves an error and a nonce, and for ever.
"""

from dataclasses import dataclass

from commands.streams import Changes, Streams
from domain.events import Event
from domain.streams import Aggregate
from domain.time_controls import DAY_MS
from gateway.lrgp.sessions import ErrorPosted

IDLE_A_DAY = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class IdleCounted(Event):
    name = "lrgp_idle_counted"

    since: int
    """When the first of them came, which began the day."""
    count: int


def _evolve(counted: IdleCounted, event: Event, _: int) -> IdleCounted:
    return event if isinstance(event, IdleCounted) else counted


IDLE = Aggregate(
    "lrgp-idle",
    IdleCounted(since=0, count=0),
    (ErrorPosted, IdleCounted),
    _evolve,
    latest_only=True,
)
"""By sender. Their errors are here too, so that no stranger writes to a session's stream."""


async def spend(streams: Streams, changes: Changes, sender: str, *errors: ErrorPosted) -> bool:
    """Count one, and post the error that answers it. False, and neither, if there is no room."""
    stream = await streams.load(IDLE, sender)
    since, count = stream.state.since, stream.state.count
    if changes.at >= since + DAY_MS:
        since, count = changes.at, 0
    if count >= IDLE_A_DAY:
        return False
    changes.add(stream, *errors, IdleCounted(since=since, count=count + 1))
    return True
