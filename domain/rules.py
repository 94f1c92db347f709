"""The protocol through which a game's rules plug into a match.

A match asks the rules who owes what (`duties`), lets them `decide` a command into events, folds
the events with `evolve`, and then asks for `follow_up` events until there are none. Once there is
an `outcome`, it ends. States are immutable, and every method is pure.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from typing_extensions import TypedDict

from domain.commands import Command, Move
from domain.customs import Customs
from domain.events import Event, MovePlayed
from domain.forms import Form, read_form
from domain.refusals import Refused, bad_start
from domain.time_controls import PRESETS, TimeControl
from domain.wording import either
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

SettingsT = TypeVar("SettingsT", bound=Form)
StateT = TypeVar("StateT")

Custody = Literal["server", "player"]
Aid = Literal["reading", "hints", "review", "analysis"]


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    """Empty in a draw."""
    reason: str
    score: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Forfeit:
    """What becomes of a game when a seat gives up or runs out of time."""

    outcome: Outcome | None
    """None if the others play on without it."""
    events: Sequence[Event] = ()
    """Whatever the rules must record, so that a replay reaches the same score."""


@dataclass(frozen=True, slots=True)
class Duty:
    """What a seat is being waited for. When it changes, the seat has been asked anew."""

    name: str
    on_clock: bool = True
    limit_ms: int | None = None
    """How long the seat has when no clock is running for it."""
    binding: bool = False
    """The seat may already know something to its cost, so leaving forfeits and never aborts."""


MOVE = Duty("move")


@dataclass(frozen=True, slots=True)
class Legal:
    """A seat owes one of `moves` or `decisions`, and may also send any of `options`."""

    moves: Sequence[str] | None = ()
    """None where they cannot be listed, as in a word game."""
    decisions: Sequence[Json] = ()
    options: Sequence[Json] = ()


class StillSealedError(Exception):
    """Deciding needs a secret that this copy of the record does not open."""


@dataclass(frozen=True, slots=True)
class Table:
    """All that the rules may know of the match around them."""

    match: str
    custody: tuple[Custody, ...]
    """By seat: who holds its dice links."""
    sealed_seed: bytes | None
    now: int = 0
    given: Json = field(default_factory=dict)
    """Facts from outside that came with this command, and are recorded with it."""

    @property
    def seed(self) -> bytes:
        if self.sealed_seed is None:
            raise StillSealedError
        return self.sealed_seed

    def chance(self, label: str) -> Chance:
        """The stream of draws for one purpose. Use each label once, as in `deal/3`."""
        return Chance(self.seed, label)


class RulesText(TypedDict):
    """A game's rules for a person to read."""

    object: str
    board: str
    play: str
    house_rules: str


class Rules(ABC, Generic[SettingsT, StateT]):
    """One game in the catalogue."""

    slug: str
    name: str
    family: str
    version: int = 1
    """Recorded in every match. A fix that changes what is decided needs a new version."""
    seat_counts: Sequence[int] = (2,)
    """The sizes of table that it can be played at, the smallest first."""
    usual_seats: int | None = None
    """The size of a table whose host names no seats, if that is not the smallest."""
    customs: Customs = Customs()
    speeds: Sequence[str] = ()
    """For a game that has a ladder for each speed of match, and not one for all."""
    has_secrets: bool = False
    """A game with secrets has no stateless referee."""
    has_seeded_dice: bool = False
    """Its dice come from the match's seed, so whoever chose that would choose them too."""
    follows_up_a_start: bool = False
    """The referee plays on from a start position, as by a forced pass, before it answers."""
    aids: Sequence[Aid] = ()
    """What a player can ask for, to learn from a match."""

    settings_form: type[SettingsT]
    state_view: type
    """The `TypedDict` that `view` returns, which documents it in the API."""
    commands: tuple[type[Command], ...] = (Move,)
    events: tuple[type[Event], ...] = (MovePlayed,)

    @abstractmethod
    def text(self) -> RulesText: ...

    # Before play

    def settle(self, asked: Json) -> tuple[SettingsT, Sequence[str]]:
        """The settings that stand, with a notice for each that differs from what was asked."""
        return read_settings(self.settings_form, asked), ()

    def settle_as_played(self, asked: Json) -> tuple[SettingsT, Sequence[str]]:
        """The same for a game from a file, which may have had settings that are not on offer."""
        return self.settle(asked)

    def fit(self, settings: SettingsT, *, one_device: bool) -> tuple[SettingsT, Sequence[str]]:
        """Settled settings less any that need everyone at one device, with notices as above."""
        return settings, ()

    def seated(self, settings: SettingsT, kinds: Sequence[str]) -> tuple[SettingsT, Sequence[str]]:
        """The same for seats of these kinds, such as `me` and `link`, which it may refuse."""
        return self.fit(settings, one_device=len(kinds) > 1 and set(kinds) == {"me"})

    def check_seats(self, seats: int) -> None:
        if seats not in self.seat_counts:
            detail = f"{self.name} takes {either(self.seat_counts)} seats, not {seats}."
            raise Refused("wrong_seat_count", detail)

    def check_no_secrets(self) -> None:
        if self.has_secrets:
            raise Refused("game_has_secrets", f"{self.name} has secrets, so it needs a match.")

    def clock_presets(self, settings: SettingsT) -> Mapping[str, TimeControl | None]:
        return PRESETS

    def speed_of(self, settings: Json) -> str | None:
        """Which of `speeds` a match with these recorded settings has."""
        return None

    def default_speed(self) -> str | None:
        """That of a match whose host chose no settings."""
        return self.speed_of(self.settle({})[0].model_dump())

    def why_unrated(self, settings: SettingsT) -> str | None:
        """A reason, such as `handicap`, if these settings cannot be rated."""
        return None

    def is_endless(self, settings: SettingsT) -> bool:
        """Whether play goes on until somebody gives up."""
        return False

    @abstractmethod
    def start(self, settings: SettingsT, seats: int) -> StateT:
        """The state before anything has happened. Deals and lots come after, as follow-ups."""

    def provided(self, state: StateT, given: Json) -> StateT:
        """The starting state with what the server has set for it, such as a puzzle."""
        return state

    def timed(self, state: StateT, clock: TimeControl) -> StateT:
        """The starting state of a match that has a clock, for a game whose view describes it."""
        return state

    def resumed(self, state: StateT, settings: SettingsT) -> StateT:
        """A state from another match, made fit for a fork with these settings to start in."""
        return state

    def first_position(self, settings: SettingsT, seats: int) -> StateT:
        """Where the stateless referee begins when it is given no start position."""
        return self.start(settings, seats)

    def position(self, settings: SettingsT, seats: int, start: str) -> StateT:
        """The state that a start position describes, for the stateless referee."""
        raise bad_start(f"{self.name} has no notation for positions.")

    # Play

    @abstractmethod
    def duties(self, state: StateT) -> Mapping[int, Duty]:
        """The seats that owe something. It must depend on public facts alone."""

    @abstractmethod
    def legal(self, state: StateT, seat: int) -> Legal:
        """What a seat may send, whether or not it owes anything. `decide` accepts all of it."""

    @abstractmethod
    def decide(self, state: StateT, seat: int, command: Command, table: Table) -> Sequence[Event]:
        """The events that one of `commands` gives, or `Refused`.

        The match has already refused a `Decision` from a seat that owes nothing.
        """

    def follow_up(self, state: StateT, table: Table) -> Sequence[Event]:
        """What happens next with nobody acting: a deal, a forced play, the next game."""
        return ()

    @abstractmethod
    def evolve(self, state: StateT, event: Event) -> StateT:
        """The state after one of `events`. It never refuses: the event has happened."""

    def elapse(self, state: StateT, passed_ms: int) -> StateT:
        """The state after time has gone by, where `customs` say that the game keeps its own."""
        return state

    def time_left_ms(self, state: StateT, seat: int) -> int | None:
        """How long until a seat with a duty forfeits on the game's own time, if it ever does."""
        return None

    def audience(self, state: StateT, seat: int, command: Command) -> tuple[int, ...] | None:
        """The seats that may read a command that is itself a secret; None if it is public."""
        return None

    def lose_turn(self, state: StateT, seat: int, table: Table) -> Sequence[Event]:
        """What a turn lost on time does to the game, where `customs` allow one."""
        raise NotImplementedError

    def refereed(self, state: StateT, seat: int, move: str, table: Table) -> Sequence[Event]:
        """The events of one move sent to the stateless referee."""
        return self.decide(state, seat, Move(move=move), table)

    def partial_plays(self, state: StateT) -> Sequence[Json]:
        """Each stage of entering a move, where its steps may come in any order."""
        return ()

    def transcribed(self, state: StateT, seat: int, move: str, table: Table) -> Sequence[Event]:
        """The events of one move of an imported game. Its dice, if any, are `table.given`."""
        if seat not in self.duties(state):
            raise Refused("not_your_turn", f"It is not the turn of seat {seat}.")
        return self.refereed(state, seat, move, table)

    # Endings

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def sealed_until(self, state: StateT) -> int:
        """Before this time, the end of the match opens its secrets to its own players alone."""
        return 0

    def objection_to_giving_up(self, state: StateT, seat: int) -> Refused | None:
        """For a game in which that is not always a seat's own choice, as in a team."""
        return None

    def forfeit(self, state: StateT, seat: int, seats: int, reason: str) -> Forfeit:
        """`reason` is `resigned`, `time`, `away`, `withheld` or `expired`."""
        return Forfeit(Outcome(tuple(other for other in range(seats) if other != seat), reason))

    def as_it_stands(self, state: StateT, reason: str) -> Outcome:
        """The result of a match that has to stop here, through nobody's fault."""
        return Outcome((), reason)

    # Showing

    @abstractmethod
    def view(self, state: StateT, seats: Sequence[int]) -> Mapping[str, Any]:
        """What the holder of these seats sees. Add what they may know; never subtract."""

    def objection_to_looking_back(self, state: StateT, seats: Sequence[int]) -> Refused | None:
        """For a game that now withholds from these seats what an earlier version showed them."""
        return None

    def opened_view(self, state: StateT, seats: Sequence[int]) -> Mapping[str, Any]:
        """The same for a reader to whom every secret is open, at whichever version."""
        return self.view(state, seats)

    @abstractmethod
    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        """A view as plain text for a terminal, from one seat's side."""

    def notation(self) -> str | None:
        """How a move is written, in a game whose moves cannot be listed."""
        return None

    def side(self, view: Mapping[str, Any], seat: int) -> str | None:
        """What `draw` calls the side that a seat now plays, such as `White`, if it has a name."""
        return None


AnyRules = Rules[Any, Any]


def read_settings(form: type[SettingsT], asked: Json) -> SettingsT:
    return read_form(form, asked, within="settings", invalid=bad_settings)


def bad_settings(field: str, detail: str) -> Refused:
    return Refused("bad_settings", detail, field=field)
