"""The rules that every table game builds on: moves as text, sealing, giving up and the result.

A move is one event and does only what its player chose. All that comes of it, such as a card
drawn, a trick won or the next deal, `next_events` gives as events of their own.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from domain.commands import Command, Move
from domain.customs import Customs
from domain.events import Event, MovePlayed, Secret
from domain.refusals import Refused, illegal_move
from domain.rules import Forfeit, Legal, Outcome, Rules, SettingsT, Table
from domain.tables.events import TABLE_EVENTS, SeatRetired
from domain.tables.sitting import Sitting

SittingT = TypeVar("SittingT", bound=Sitting)


class TableRules(Rules[SettingsT, SittingT]):
    """One table game. Its `events` are `TABLE_EVENTS` and its own."""

    customs = Customs(rated=False, needs_a_person=True, wins_earn_xp=False)
    has_secrets = True
    events = TABLE_EVENTS
    lowest_wins: bool = False
    in_pairs: bool = False
    """Seats 0 and 2 play against 1 and 3."""

    # What a game supplies, beside `start`, `duties`, `view` and `draw`

    @abstractmethod
    def moves(self, state: SittingT, seat: int) -> Sequence[str]:
        """Of a seat that has a duty. They may depend on nothing that it cannot see."""

    @abstractmethod
    def read(self, text: str) -> str:
        """A move in its one spelling, whatever the position, or `unreadable_move`."""

    def fault(self, state: SittingT, seat: int, move: str) -> Refused | None:
        """The rule that a move breaks, if any. It too rests on what the seat sees.

        A game whose moves are too many to list for every one that is made checks them here.
        """
        return None if move in self.moves(state, seat) else self.objection(state, seat, move)

    def objection(self, state: SittingT, seat: int, move: str) -> Refused:
        """Why a move that can be read is not among `moves`."""
        return illegal_move("not_offered", "Make one of the moves that are listed for you.")

    def witnesses(self, state: SittingT, seat: int, move: str) -> tuple[int, ...] | None:
        """Who may know a secret move. The others get its first word, so that must be a verb."""
        return None

    @abstractmethod
    def after_move(self, state: SittingT, seat: int, move: str) -> SittingT: ...

    def next_events(self, state: SittingT, table: Table) -> Sequence[Event]:
        """What happens with nobody acting. Whether anything does must be public knowledge."""
        return ()

    def after(self, state: SittingT, event: Event) -> SittingT:
        """The state after one of the game's own events."""
        return state

    @abstractmethod
    def ending(self, state: SittingT) -> str | None:
        """The reason why the game is over, if it is."""

    def standing(self, state: SittingT, seat: int) -> tuple[int, ...]:
        """The greatest wins, and equals share."""
        return (-state.scores[seat] if self.lowest_wins else state.scores[seat],)

    def contenders(self, state: SittingT) -> list[int]:
        """The seats that can still win."""
        return [seat for seat in range(state.seats) if seat not in state.retired]

    def idle_move(self, state: SittingT, seat: int, table: Table) -> str:
        """The server's move for a seat that has given up. By lot, so that it favours nobody."""
        moves = self.moves(state, seat)
        return table.chance(f"idle/{state.idle_moves + 1}").choice(moves)

    # The match's protocol

    def legal(self, state: SittingT, seat: int) -> Legal:
        return Legal(self.moves(state, seat) if seat in self.duties(state) else ())

    def decide(self, state: SittingT, seat: int, command: Command, table: Table) -> Sequence[Event]:
        assert isinstance(command, Move)
        move = self.read(command.move)
        if refusal := self.fault(state, seat, move):
            raise refusal
        return [self._played(state, seat, move)]

    def audience(self, state: SittingT, seat: int, command: Command) -> tuple[int, ...] | None:
        if not isinstance(command, Move):
            return None
        return self.witnesses(state, seat, self.read(command.move))

    def follow_up(self, state: SittingT, table: Table) -> Sequence[Event]:
        if (events := self.next_events(state, table)) or not state.retired:
            return events
        for seat in self.duties(state):
            if seat in state.retired:
                return [self._played(state, seat, self.idle_move(state, seat, table), forced=True)]
        return ()

    def evolve(self, state: SittingT, event: Event) -> SittingT:
        if isinstance(event, SeatRetired):
            return replace(state, retired=(*state.retired, event.seat))
        if not isinstance(event, MovePlayed):
            return self.after(state, event)
        if event.forced:
            state = replace(state, idle_moves=state.idle_moves + 1)
        move = event.secrets[0].data["move"] if event.secrets else event.move
        return self.after_move(state, event.seat, move)

    def outcome(self, state: SittingT) -> Outcome | None:
        reason = self.ending(state)
        return None if reason is None else self.as_it_stands(state, reason)

    def as_it_stands(self, state: SittingT, reason: str) -> Outcome:
        standings = {seat: self.standing(state, seat) for seat in self.contenders(state)}
        best = max(standings.values(), default=None)
        winners = tuple(seat for seat, standing in standings.items() if standing == best)
        # A win that everybody shares is a draw.
        return Outcome(winners if len(winners) < state.seats else (), reason, state.scores)

    def forfeit(self, state: SittingT, seat: int, seats: int, reason: str) -> Forfeit:
        """A pair loses together. Otherwise play goes on while two seats can still win."""
        side = (seat, state.left_of(seat, 2)) if self.in_pairs else (seat,)
        left = tuple(other for other in self.contenders(state) if other not in side)
        if len(left) > len(side):
            return Forfeit(None, [SeatRetired(seat=seat)])
        return Forfeit(Outcome(left, reason, state.scores))

    def opened_view(self, state: SittingT, seats: Sequence[int]) -> Mapping[str, Any]:
        return self.view(state, range(state.seats))

    def _played(self, state: SittingT, seat: int, move: str, *, forced: bool = False) -> MovePlayed:
        if (witnesses := self.witnesses(state, seat, move)) is None:
            return MovePlayed(seat=seat, move=move, forced=forced)
        secret = Secret(witnesses, {"move": move})
        return MovePlayed(seat=seat, move=f"{move.split()[0]} ?", forced=forced, secrets=(secret,))
