"""A real match with no server around it: the same deciding, signing and verifying."""

from hashlib import sha256
from itertools import count
from uuid import UUID

import orjson
import pytest

from domain.catalogue import standard_catalogue
from domain.match.commands import Circumstances
from domain.match.evolve import charged
from domain.match.legal import legal_for
from domain.record.entry import Entry
from domain.record.layout import Submission
from domain.record.opening import shown
from domain.record.sheet import Sheet
from domain.record.verify import verify
from domain.refusals import Refused
from domain.runs.calendar import DailyLaunched
from domain.runs.puzzle import Commission
from domain.runs.rules import RunRules
from scoresheet.record.chance import Chance
from scoresheet.record.dice import own_link, promise
from scoresheet.record.signatures import Signer
from tests.support import tables

SERVER = Signer(bytes([3]) * 32)
START = 1_798_171_200_000
LAUNCHED = DailyLaunched(day="2026-12-01", secret="05" * 32)


def player_id(number):
    return str(UUID(int=0x1000 + number))


def player_key(number):
    return Signer(bytes([0x40 + number]) * 32)


class Playing:
    """Player n sits in seat n. With `seats` given as a list, nobody joins until told to.

    Seats whose `custody` is "player" sign every command and fill in their own dice links.
    `puzzle` replaces sealed facts of the one that a run is set.
    """

    def __init__(
        self,
        game,
        settings=None,
        *,
        seats=None,
        custody=(),
        seed=0,
        catalogue=None,
        puzzle=None,
        **terms,
    ):
        self.catalogue = catalogue or standard_catalogue()
        self.sheet = Sheet(self.catalogue, str(UUID(int=1)))
        self.entries = []
        self.now = START
        self.outages = []
        self._custody = dict(enumerate(custody))
        self._salts = (f"{n:032x}" for n in count())
        joiners = 0
        if not isinstance(seats, list):
            joiners = (seats or self.catalogue.game(game).seat_counts[0]) - 1
            seats = ["me"] + ["open"] * joiners
        body = {"type": "create", "game": game, "settings": settings or {}, "seats": seats, **terms}
        body["custody"] = self._custody.get(0, "server")
        given = {"seed": sha256(str(seed).encode()).hexdigest(), "key": player_key(0).public_key}
        if isinstance(rules := self.catalogue.game(game), RunRules):
            given |= self._puzzle(rules, body, given, puzzle)
        self._submit(Submission(body, Circumstances(player_id(0), self.now, given)))
        for number in range(1, joiners + 1):
            self.join(number)

    # Acting

    def join(self, number, given=None, **fields):
        body = {"type": "join", "custody": self._custody.get(number, "server"), **fields}
        given = {"key": player_key(number).public_key, **(given or {})}
        return self._submit(Submission(body, Circumstances(player_id(number), self.now, given)))

    def send(self, number, type, *, signed=None, **fields):
        """Send a command as player `number`, and return the events that it gave."""
        body = {"type": type, "expect": self.match.version}
        holds_links = self._custody.get(number) == "player"
        if holds_links:
            body |= self._links(fields.get("seat", number), type)
        body = {name: value for name, value in (body | fields).items() if value is not None}
        sig = None
        if holds_links if signed is None else signed:
            head = self.entries[body["expect"] - 1].hash
            sig = player_key(number).sign_command(self.sheet.id, head, body)
        return self._submit(Submission(body, self._circumstances(player_id(number)), sig))

    def refused(self, number, type, **fields):
        """Send a command that must be refused, and return the refusal."""
        with pytest.raises(Refused) as caught:
            self.send(number, type, **fields)
        return caught.value

    def play(self, *moves):
        """Play each move for whoever is on turn."""
        return [event for move in moves for event in self.send(self.on_turn, "move", move=move)]

    def wait(self, ms):
        self.now += ms

    def server(self, type, **fields):
        body = {"type": type, "expect": self.match.version, **fields}
        return self._submit(Submission(body, self._circumstances(None)))

    def timeout(self):
        return self.server("timeout")

    def leave(self, number, away=True):
        return self.server("presence", player=player_id(number), away=away)

    def play_one_at_random(self, chooser):
        """Act as a client that knows no rules, or as few as it takes to finish a table game."""
        number = self.player_in(seat := chooser.choice(self.match.turn))
        legal = self.legal(number)
        moves, rules = legal.moves, self.match.rules
        if rules in tables.GAMES and (playing := tables.about(rules, "playing")):
            moves = [playing(self.match.state, seat, moves, chooser)]
        if moves is None:
            board = self.match.state.by_seat[number].board
            moves = [self.match.rules.puzzle.next_move(board, Chance(chooser.randbytes(32), ""))]
        owed = [{"type": "move", "move": move} for move in moves] + list(legal.decisions)
        return self.send(number, **chooser.choice(owed))

    def play_out(self, chooser):
        while self.match.status == "playing":
            self.play_one_at_random(chooser)
        return self.match.outcome

    # Looking

    @property
    def match(self):
        return self.sheet.match

    @property
    def on_turn(self):
        return self.player_in(self.match.turn[0])

    def player_in(self, seat):
        return UUID(self.match.seats[seat].player).int - 0x1000

    def legal(self, number):
        return legal_for(self.match, player_id(number), self.now)

    def view(self, number=None):
        """The game's state as JSON, for a player or else for a spectator."""
        seats = [] if number is None else self.match.seats_of(player_id(number))
        state = charged(self.match, self.now).state
        return orjson.loads(orjson.dumps(self.match.rules.view(state, seats)))

    def record(self, number=None):
        reader = None if number is None else player_id(number)
        return [orjson.loads(shown(entry, self.match, reader, self.now)) for entry in self.entries]

    def events(self, type=None):
        return [entry.event for entry in self.entries if type in (None, entry.event["type"])]

    def replayed(self):
        """The match as a server would load it from the store."""
        sheet = Sheet(self.catalogue, self.sheet.id)
        sheet.replay(self.entries)
        return sheet.match

    def verify(self, number=None):
        return verify(self.record(number), [SERVER.public_key], self.catalogue)

    def _puzzle(self, rules, body, given, instead):
        asked = Submission(body, Circumstances(player_id(0), self.now, given))
        settings = self.sheet.foreseen(asked).terms.settings
        edition, commission = (
            rules.edition(settings, self.now),
            Commission(bytes.fromhex(given["seed"])),
        )
        if edition.day:
            commission = LAUNCHED.commission(rules.slug, edition.variety, edition.day)
        facts = rules.set_puzzle(settings, edition, commission)
        return facts | {"puzzle": facts["puzzle"] | (instead or {})}

    def _circumstances(self, by):
        outages = [span for span in self.outages if span[1] > self.match.at]
        return Circumstances(by, self.now, {"outages": outages} if outages else {})

    def _links(self, seat, type):
        if type not in ("sign", "roll", "reveal"):
            return {}
        roll, match = len(self.events("dice_rolled")) + 1, self.sheet.id
        link, following = (own_link(b"secret", match, seat, k) for k in (roll, roll + 1))
        if type == "sign":
            return {"commit": promise(match, seat, 1, own_link(b"secret", match, seat, 1))}
        return {"link": link.hex(), "commit": promise(match, seat, roll + 1, following)}

    def _submit(self, submission):
        draft = self.sheet.draft(submission, SERVER, lambda: next(self._salts))
        self.sheet.accept(draft.entries, draft.match)
        stored = [Entry.from_stored(entry.stored()) for entry in draft.entries]
        self.entries += stored
        return [entry.event for entry in stored]


def types(events):
    return [event["type"] for event in events]
