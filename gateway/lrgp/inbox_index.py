"""The read model behind the inboxes: where in the log each player's letters are.

It is not in `projections/`, because its fold has to know the protocol's games and terms, which
belong to this adapter.
"""

from collections.abc import Iterator, Sequence
from uuid import UUID

from domain.catalogue import Catalogue
from domain.match.events import MatchCreated
from domain.members import BOT_PLAYERS
from domain.streams import Logged, stream_name
from gateway.lrgp.letters import TOLD
from gateway.lrgp.sessions import ErrorPosted, Session
from gateway.lrgp.terms import app_expressing
from projections.projection import Projection, Row, Transaction

INBOX_SUBJECT = "scoresheet.lrgp"
"""An empty message on the bus, each time that the index has moved."""

_MATCH = stream_name("match", "")
_OPENINGS = (Session.name, MatchCreated.name)
_SESSION_COLUMNS = ("match_id", "id", "app", "challenger", "challenged")
_LETTER_COLUMNS = ("owner", "position", "match_id", "version", "sender", "envelope")


class InboxIndex(Projection):
    """A match's event is only pointed to, since its payload needs the whole game before it."""

    name = "lrgp"
    version = 1
    wants = (*TOLD, Session.name, ErrorPosted.name)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.sessions = self.table("sessions")
        self.letters = self.table("letters")

    def tables(self) -> Sequence[str]:
        return (
            f"""CREATE TABLE {self.sessions} (
                match_id TEXT PRIMARY KEY,
                id TEXT NOT NULL,
                app TEXT NOT NULL,
                challenger TEXT NOT NULL,
                challenged TEXT NOT NULL
            )""",
            # A row has a match and a version, or else the sender and the envelope of an error.
            f"""CREATE TABLE {self.letters} (
                owner TEXT NOT NULL,
                position BIGINT NOT NULL,
                match_id TEXT,
                version INTEGER,
                sender TEXT,
                envelope TEXT,
                PRIMARY KEY (owner, position)
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        return (
            f"CREATE INDEX {self.sessions}_id ON {self.sessions} (id)",
            f"CREATE INDEX {self.letters}_position ON {self.letters} (position)",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        opened: dict[str, Session] = {}
        openings = (logged for logged in events if logged.type in _OPENINGS)
        for session in filter(None, map(self._opened_by, openings)):
            opened.setdefault(session.match, session)
        # Nearly all are moves of other matches, so each of those is only looked at for its stream.
        streams = {logged.stream for logged in events}
        matches = {name.removeprefix(_MATCH) for name in streams if name.startswith(_MATCH)}
        found = tx.among(self.sessions, "match_id", matches | opened.keys())
        known = {row["match_id"]: session_in(row) for row in found}
        new = (session for match, session in opened.items() if match not in known)
        rows = [(s.match, s.id, s.app, s.challenger, s.challenged) for s in new]
        tx.insert(self.sessions, _SESSION_COLUMNS, rows)
        sessions = {_MATCH + match: session for match, session in (opened | known).items()}
        told = (e for e in events if e.stream in sessions or e.type == ErrorPosted.name)
        letters = (row for logged in told for row in _letters(logged, sessions))
        kept = [row for row in letters if row[0] not in BOT_PLAYERS]
        tx.insert(self.letters, _LETTER_COLUMNS, kept)

    def _opened_by(self, logged: Logged) -> Session | None:
        """A challenge's session is logged just before its match, and so outranks this one."""
        if logged.type == Session.name:
            return logged.read(Session)
        if b'"conventions"' not in logged.stored:
            return None
        created = logged.read(MatchCreated)
        if (app := app_expressing(created, self._catalogue)) is None:
            return None
        return Session(
            id=UUID(logged.key).hex[:16],
            app=app.name,
            match=logged.key,
            challenger=created.host,
            challenged=next(seat["player"] for seat in created.seats if "player" in seat),
        )


def session_in(row: Row) -> Session:
    fields = {name: row[name] for name in _SESSION_COLUMNS[1:]}
    return Session(match=row["match_id"], **fields)


def _letters(logged: Logged, sessions: dict[str, Session]) -> Iterator[Sequence[object]]:
    if logged.type == ErrorPosted.name:
        error = logged.read(ErrorPosted)
        yield error.to, logged.position, None, None, error.sender, error.envelope
    else:
        session = sessions[logged.stream]
        for player in (session.challenger, session.challenged):
            if player != logged.event.get("by"):
                yield player, logged.position, logged.key, logged.version, None, None
