"""Records from other sites on the wire."""

from typing import Literal

from domain.kept_records import KeptSource, KeptTally, Snapshot, added_up, by_game
from domain.members import Player
from domain.progress.imported import imported_xp
from schemas.presenting import player_view
from schemas.queries import PageQuery, PositionQuery, Word
from schemas.views import PlayerView, View
from scoresheet.record.canonical import Json

NOTICE = (
    "Figures from other sites are snapshots, entered by the operator. Games add up across sites,"
    " but ratings are never combined or converted, and only games played here earn IP."
)


class KeptListQuery(PageQuery):
    alone: bool | None = None
    """Only the records that stand alone, or only those that belong to a member."""
    sort: Word = "entered:desc"


class PlayerRecordsQuery(PositionQuery):
    here_only: bool = False
    """Leave the other sites out."""


class KeptTotals(View):
    played: int
    won: int
    lost: int
    drawn: int


class KeptClassView(KeptTotals):
    kind: str


class KeptGameView(KeptTotals):
    game: str


class KeptSourceView(View):
    site: str
    joined: str | None
    last_active: str | None
    totals: KeptTotals
    classes: list[KeptClassView]
    games: list[KeptGameView]


class KeptRecordView(View):
    id: str
    name: str
    member: PlayerView | None
    """Null if it stands alone."""
    snapshot: Literal[True]
    entered_at: int
    """When these figures were entered. They do not follow later play on those sites."""
    sources: list[KeptSourceView]
    totals: KeptTotals
    games: list[KeptGameView]
    """Added up across its sites."""
    xp: int
    """What it is worth as it stands."""
    notice: str


class KeptRecordWritten(KeptRecordView):
    position: int


class KeptRecordRemoved(View):
    position: int


class KeptRecordPage(View):
    items: list[KeptRecordView]
    next: str | None
    position: int


class PlayerRecords(View):
    here: KeptTotals
    elsewhere: KeptRecordView | None
    combined: KeptTotals
    position: int


def kept_record_view(id: str, snapshot: Snapshot, member: Player | None) -> Json:
    record = snapshot.record
    return {
        "id": id,
        "name": record.name,
        "member": player_view(member) if member else None,
        "snapshot": True,
        "entered_at": snapshot.entered_at,
        "sources": list(map(_source, record.sources)),
        "totals": _totals(added_up(c for source in record.sources for c in source.classes)),
        "games": [{"game": name, **_totals(t)} for name, t in by_game(record.sources).items()],
        "xp": imported_xp(record),
        "notice": NOTICE,
    }


def _source(source: KeptSource) -> Json:
    return source.model_dump(include={"site", "joined", "last_active"}) | {
        "totals": _totals(added_up(source.classes)),
        "classes": [{"kind": tally.kind, **_totals(tally)} for tally in source.classes],
        "games": [{"game": tally.game, **_totals(tally)} for tally in source.games],
    }


def _totals(tally: KeptTally) -> Json:
    return {"played": tally.played, "won": tally.won, "lost": tally.lost, "drawn": tally.drawn}
