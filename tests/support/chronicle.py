"""A log written to order and folded straight into XP, so that a year of play takes no time."""

from collections import Counter
from datetime import UTC, datetime
from itertools import count

from eventsourcing.sqlite import SQLiteDatastore

from domain.catalogue import standard_catalogue
from domain.events import MovePlayed
from domain.match import events as happened
from domain.members import BOT_PLAYERS, PlayerJoined
from domain.offering import CatalogueChanged
from domain.profiles import TimeZoneSet
from domain.results import Finale
from domain.rulings import ResultVoided
from domain.runs.events import RunEnded
from domain.streams import Logged
from domain.time_off import local_time
from domain.visits import Visited
from projections.dialects import Dialect
from projections.xp.fold import Xp
from scoresheet.record.canonical import canonical

BOT = next(iter(BOT_PLAYERS))
HOUR_MS = 3_600_000
MONDAY_NOON = int(datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()) * 1000


class Chronicle:
    """Players are known by any word. It begins on a Monday, at noon in UTC."""

    def __init__(self, games=None):
        self.now = MONDAY_NOON
        self.log = []
        self._streams = {}
        self._zones = {}
        self._matches = count(1)
        self.offer(games)

    # Writing

    def wait(self, days=0, hours=0, ms=0):
        self.now += (24 * days + hours) * HOUR_MS + ms

    def note(self, stream, event, turn=None, edition=None, **data):
        fields = {"type": event.name, "schema": event.schema, "at": self.now, "seat": event.seat}
        fields |= {"data": event.data() | data} | ({} if turn is None else {"next": {"turn": turn}})
        fields |= {"given": {"edition": edition}} if edition else {}
        story = self._streams.setdefault(stream, [])
        place = (len(self.log) + 1, stream, len(story) + 1, event.name)
        logged = Logged(*place, canonical({"event": fields}))
        story.append(logged)
        ends = isinstance(event, happened.MatchEnded)
        self.log.append(Finale(*place, logged.stored, story) if ends else logged)

    def offer(self, games=None):
        """Each game's family by its slug. Left out, they are the real ones."""
        listed = (
            {"slug": slug, "family": family, "puzzle": family == "Puzzles"}
            for slug, family in (games or {}).items()
        )
        changed = CatalogueChanged(games=tuple(listed))
        self.note(
            "catalogue/games", changed if games else CatalogueChanged.to(standard_catalogue())
        )

    def join(self, player, name=None):
        self.note(f"player/{player}", PlayerJoined(player_name=name, public_key=None))

    def does(self, player, kind, /, **fields):
        self.note(f"deeds/{player}", kind(player=player, **fields))

    def move_to(self, player, zone):
        self._zones[player] = zone
        self.does(player, TimeZoneSet, time_zone=zone)

    def visit(self, player):
        today = local_time(self.now, self._zones.get(player)).date()
        self.does(player, Visited, day=today.isoformat())

    def create(self, *players, game="gomoku", rated=True, offered=False, **terms):
        match = f"match-{next(self._matches)}"
        kept = (
            {"kind": "player", "player": p} if offered else {"kind": "open"} for p in players[1:]
        )
        created = happened.MatchCreated(
            game=game,
            rules=1,
            settings={},
            host=players[0],
            seats=({"kind": "me"}, *kept),
            clock=None,
            unrated=None if rated else "friendly",
        )
        self.note(f"match/{match}", created, **terms)
        return match

    def start(self, *players, **terms):
        match = self.create(*players, **terms)
        for seat, player in enumerate(players):
            bot = BOT_PLAYERS[player].bot if player in BOT_PLAYERS else None
            taken = happened.SeatTaken(
                seat=seat, player=player, key=None, custody="server", bot=bot
            )
            self.note(f"match/{match}", taken)
        self.note(f"match/{match}", happened.MatchStarted(), [0])
        return match

    def move(self, match, seat, forced=False):
        self.note(f"match/{match}", MovePlayed(seat=seat, move="a1", forced=forced), [1 - seat])

    def end(self, match, winners=(0,), reason="line"):
        ended = happened.MatchEnded(winners=winners, reason=reason, score=None)
        self.note(f"match/{match}", ended, [])

    def play(self, *players, winners=(0,), plies=0, reason="line", times=1, **terms):
        """Whole matches, won by the first player unless `winners` says otherwise."""
        for _ in range(times):
            match = self.start(*players, **terms)
            for ply in range(plies):
                self.move(match, ply % 2)
            self.end(match, winners, reason)
        return match

    def run(self, player, game="hidden-word", reason="solved", entries=1, day=None):
        edition = {"variety": "any", "made_with": {}} | ({"day": day} if day else {})
        match = self.start(player, game=game, edition=edition)
        ended = RunEnded(seat=0, reason=reason, elapsed_ms=0, entries=entries, points=0)
        self.note(f"match/{match}", ended)
        self.end(match, (0,) if ended.solved else (), reason)
        return match

    def void(self, match):
        self.note(f"ruling/{match}", ResultVoided(match=match, by="operator", reason="a test"))

    # Reading

    def tables(self, batch=None):
        """Every table and view, after folding so many events at a time."""
        xp, batch = Xp(standard_catalogue()), batch or len(self.log)
        datastore = SQLiteDatastore(":memory:")
        with Dialect(datastore).transaction(commit=True) as tx:
            for statement in xp.tables():
                tx.run(statement)
            xp.foresee(tx, [logged for logged in self.log if logged.type in xp.foresees])
            for start in range(0, len(self.log), batch):
                xp.fold(tx, self.log[start : start + batch])
            selects = {
                table.removeprefix("xp__"): f"SELECT * FROM {table}"
                for table in tx.tables_from("xp__")
            }
            tables = {
                name: sorted(map(dict, tx.run(select)), key=repr)
                for name, select in (selects | xp.views()).items()
            }
        datastore.close()
        return tables

    def ledger(self, player):
        rows = [row for row in self.tables()["ledger"] if row["player"] == player]
        return sorted(rows, key=lambda row: row["position"])

    def paid(self, player, award):
        """The points of each time that an award was paid."""
        return [row["points"] for row in self.ledger(player) if row["award"] == award]

    def subjects(self, player, award):
        return [row["subject"] for row in self.ledger(player) if row["award"] == award]

    def earned(self, player, prefix=""):
        """The points of each award, added up."""
        points = Counter()
        for row in self.ledger(player):
            points[row["award"]] += row["points"]
        return {award: xp for award, xp in points.items() if award.startswith(prefix)}

    def totals(self, player):
        rows = (row for row in self.tables()["xp_totals"] if row["player"] == player)
        return {(row["scope"], row["period"]): row["points"] for row in rows}
