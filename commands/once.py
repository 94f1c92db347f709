"""`Idempotency-Key`: a request's own stream, appended with whatever the request makes."""

from dataclasses import dataclass
from hashlib import sha256

from commands.streams import Changes, Stream, Streams
from domain.events import Event
from domain.refusals import Refused
from domain.streams import Aggregate, stream_name
from scoresheet.record.canonical import canonical


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestDone(Event):
    name = "request_done"

    fingerprint: str
    made: str


def _evolve(_: RequestDone | None, event: Event, __: int) -> RequestDone | None:
    return event if isinstance(event, RequestDone) else None


REQUEST = Aggregate[RequestDone | None]("request", None, (RequestDone,), _evolve)


@dataclass(frozen=True, slots=True)
class Once:
    """One request by one caller. With no key, every request is a new one."""

    caller: str
    key: str | None
    request: object
    """The route and the body, which a repeat must match."""

    async def earlier(self, streams: Streams) -> tuple[str, int] | None:
        """The id of what the first such request made, and its log position."""
        if self.key is None:
            return None
        stream = await streams.load(REQUEST, self._stream_key)
        if stream.state is None:
            return None
        if stream.state.fingerprint != self._fingerprint:
            detail = "You have sent another body under this Idempotency-Key. Use a new one."
            raise Refused("id_reused", detail)
        return stream.state.made, stream.position

    def note(self, changes: Changes, made: str) -> None:
        """Call it in the same `decide` as `earlier`, so that of two at once only one commits."""
        if self.key is not None:
            done = RequestDone(fingerprint=self._fingerprint, made=made)
            changes.add(Stream(stream_name(REQUEST.kind, self._stream_key), 0, 0, None), done)

    @property
    def _stream_key(self) -> str:
        return sha256(canonical([self.caller, self.key])).hexdigest()

    @property
    def _fingerprint(self) -> str:
        # The key is stored only as a hash, so it also salts a private body against guessing.
        return sha256(canonical([self.key, self.request])).hexdigest()
