"""Everything that the gateway is handed, and the one way in which it shows a match."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field

import orjson

from commands.bus import Bus
from commands.checkpoints.published import Checkpoints
from commands.embeds import Embeds
from commands.keys import Keys
from commands.live_match import Update
from commands.live_matches import LiveMatches
from commands.mail.queue import MailQueue
from commands.matches import Matches
from commands.players import Players
from commands.presence import Presence
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.uptime import Uptime
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.match.evolve import credited
from domain.match.respite import credit
from domain.record.opening import is_open, shown
from domain.refusals import Refused
from domain.rulings import RULING
from gateway.accounts import Accounts
from gateway.aids import Aids
from gateway.company import Company
from gateway.files import Files
from gateway.later_parts import LEFT_OUT, fill_in
from gateway.lobby import Lobby
from gateway.lrgp.adapter import Lrgp
from gateway.progress import Progress
from gateway.runs import Runs
from gateway.sockets.crowd import Crowd
from gateway.standings import Standings
from gateway.vitals import Vitals
from projections.builds import Build
from projections.database import ReadDatabase
from projections.game_list.queries import GameListQueries
from projections.projection import Projection
from projections.stats.queries import StatsQueries
from schemas.presenting import match_view
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    now: Now
    public_url: str | None
    """The address that people reach the site at, if it is not simply that of their request."""
    catalogue: Catalogue
    store: EventStore
    bus: Bus
    streams: Streams
    keys: Keys
    checkpoints: Checkpoints = LEFT_OUT
    players: Players
    accounts: Accounts
    live: LiveMatches
    matches: Matches
    uptime: Uptime
    presence: Presence
    mail: MailQueue
    company: Company
    read_database: ReadDatabase
    projections: Sequence[Projection]
    game_list: GameListQueries
    standings: Standings
    progress: Progress
    runs: Runs = LEFT_OUT
    stats: StatsQueries
    lobby: Lobby
    files: Files = LEFT_OUT
    bot_engine: Callable[[], str]
    board_engines: Callable[[], dict[str, str]] = dict
    vitals: Vitals = LEFT_OUT
    crowd: Crowd = field(default_factory=Crowd)
    embeds: Embeds = LEFT_OUT
    aids: Aids = LEFT_OUT
    lrgp: Lrgp = LEFT_OUT

    def __post_init__(self) -> None:
        fill_in(self)

    async def check_reachable(self, min_position: int) -> None:
        """Refuse at once to wait for a position that no write has had."""
        if min_position and min_position > (head := await self.store.position()):
            detail = f"The log has no position {min_position} yet. The latest is {head}."
            raise Refused("beyond_head", detail, position=head)

    async def builds(self) -> list[Build]:
        """The live build of each of this program's read models."""
        live = await self.read_database.builds()
        return [live[projection.name] for projection in self.projections]

    async def view(self, update: Update, reader: str, *, as_then: bool = False) -> Json:
        """A match with its clocks as they stand now, or else as they stood at its last event."""
        match = update.match
        now = match.at if as_then else max(match.at, self.now())
        respite = None if as_then else await self.matches.respites.of(match)
        given = respite.given(match, now) if respite else {}
        if owed := credit(match, given, now):
            # The next command will record it, so the clocks already show that time as given.
            match = credited(match, owed.credit_ms, owed.away_ms)
        named = await self.players.named_in(match)
        latest = self.live.get(match.id).sheet if as_then else None
        opened = is_open(latest.match if latest and latest.version else match, reader, self.now())
        view = match_view(match, update.head, reader, named, now, given, opened=opened)
        if match.terms.imported:
            view["imported"] = asdict(await self.files.heading_of(match))
        # Nothing can have been projected yet of entries that are only now being handed over.
        if update.entries or match.status != "finished":
            return view
        if (reason := (await self.streams.load(RULING, match.id)).state.voided) is not None:
            told = {"notices": [*view["notices"], f"Voided: {reason}"]} if view["you"] else {}
            return view | {"rated": False, "unrated_because": "voided", **told}
        return view | await self.standings.earned_in(match)


def entries_for(update: Update, reader: str, now: int | None = None) -> list[orjson.Fragment]:
    """An update's entries, in the very bytes that were stored."""
    return [orjson.Fragment(shown(entry, update.match, reader, now)) for entry in update.entries]
