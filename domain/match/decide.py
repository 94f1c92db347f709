"""Decides a command: the events that it gives, or the refusal. It changes nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from domain.commands import Answer, Command
from domain.events import Event
from domain.match import amending, claims, draws, forfeits, seating
from domain.match import commands as sent
from domain.match.commands import Circumstances
from domain.match.creation import decide_terms
from domain.match.events import MatchEnded, MatchStarted, SeatLeft, SeatReturned
from domain.match.evolve import charged, created, evolve
from domain.match.lapses import lapse_events, minds_absence, next_lapse
from domain.match.pauses import resume_clock
from domain.match.respite import credit
from domain.match.stand_ins import seat_bot
from domain.match.state import MAX_EVENTS, Match
from domain.match.transcribing import transcribe
from domain.refusals import (
    Conflict,
    Forbidden,
    OutOfTime,
    Refused,
    Stale,
    Unreadable,
    beyond_head,
    match_over,
    not_seated,
    not_started,
    not_your_seat,
    not_your_turn,
)
from domain.rules import AnyRules, Table

_BeforePlay = sent.Join | sent.Decline | sent.Cancel | sent.ChangeTerms


@dataclass(slots=True)
class Ruling:
    """The events of one command so far, and the match as they leave it."""

    match: Match
    at: int
    events: list[Event] = field(default_factory=list)
    audience: tuple[int, ...] | None = None
    """Who may read the command, if it is a secret."""

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.match = evolve(self.match, event, self.at)
            self.events.append(event)


def create(
    match_id: str, rules: AnyRules, asked: sent.NewMatch, circumstances: Circumstances
) -> Ruling:
    return _played_on(founded(match_id, rules, asked, circumstances), circumstances)


def founded(
    match_id: str, rules: AnyRules, asked: sent.NewMatch, circumstances: Circumstances
) -> Ruling:
    """The terms, and the seats that are taken at once."""
    if circumstances.by is None:
        raise Forbidden("no_host", "Only a player can create a match.")
    first, seats_taken = decide_terms(rules, asked, circumstances.by, circumstances)
    at = circumstances.at
    ruling = Ruling(created(match_id, rules, first, at, circumstances.given), at, [first])
    ruling.add(seats_taken)
    return ruling


def decide(match: Match, command: Command, circumstances: Circumstances) -> Ruling:
    """A ruling with no events means that what was asked for is already so."""
    _check_expect(match, command)
    ruling = Ruling(match, circumstances.at)
    if owed := credit(match, circumstances.given, circumstances.at):
        ruling.add([owed])
    if match.rules.customs.keeps_own_time:
        ruling.match = charged(ruling.match, circumstances.at)
    player = circumstances.by
    if player is None and isinstance(command, sent.Transcribe):
        _check_still_on(match, circumstances.at)
        ruling.add(transcribe(match, command, match.table(circumstances.at, circumstances.given)))
    elif match.terms.imported and match.outcome is None:
        raise Forbidden("imported", "An imported match holds what its file says, and no play.")
    elif player is None:
        ruling.add(_from_server(ruling.match, command, circumstances.at, match.version))
    elif isinstance(command, _BeforePlay):
        events = _before_play(ruling.match, player, command, circumstances)
        if not events:
            return Ruling(match, circumstances.at)
        ruling.add(events)
    else:
        seat, events = _from_player(ruling.match, player, command, circumstances, match.version)
        ruling.audience = match.rules.audience(match.state, seat, command)
        # A player who acts is there, whatever became of their socket.
        ruling.add(_presence(ruling.match, player, away=False))
        ruling.add(amending.acceptance(ruling.match, player))
        ruling.add(events)
    return _played_on(ruling, circumstances)


def _played_on(ruling: Ruling, circumstances: Circumstances) -> Ruling:
    """Add all that follows with nobody acting, up to the next wait or the end."""
    rules = ruling.match.rules
    if ruling.match.status == "waiting" and all(seat.player for seat in ruling.match.seats):
        ruling.add([MatchStarted()])
    table = ruling.match.table(circumstances.at, circumstances.given)
    while ruling.match.status == "playing":
        state = ruling.match.state
        if outcome := rules.outcome(state):
            ruling.add([MatchEnded.of(outcome)])
        elif ruling.match.version + 1 >= MAX_EVENTS:
            ruling.add([MatchEnded.of(rules.as_it_stands(state, "length"))])
        elif events := rules.follow_up(state, table):
            ruling.add(events)
        else:
            break
    return ruling


def _check_expect(match: Match, command: Command) -> None:
    if command.expect is None:
        if command.needs_expect or command.sig:
            detail = f"Say in 'expect' which version you decided on. The latest is {match.version}."
            raise Unreadable("missing_field", detail, field="expect")
    elif command.expect > match.version:
        raise beyond_head(command.expect, match.version)
    elif command.expect < match.terms.changed_in:
        raise Stale(match.version)


def _check_still_on(match: Match, now: int) -> None:
    if match.outcome is not None:
        raise match_over(match.outcome.reason)
    # The deadline binds by itself, so a timekeeper that lags lets no late move in.
    if (lapse := next_lapse(match)) and lapse.at <= now:
        raise OutOfTime(now - lapse.at)


def _from_server(match: Match, command: Command, now: int, head: int) -> Sequence[Event]:
    if isinstance(command, sent.Presence):
        _check_still_on(match, now)
        return _presence(match, command.player, away=command.away)
    if isinstance(command, sent.Withdraw):
        return seating.withdraw(match)
    if isinstance(command, sent.Expire):
        return forfeits.expire(match)
    if isinstance(command, sent.SeatBot):
        _check_still_on(match, now)
        return seat_bot(match, command.bot, now)
    if not isinstance(command, sent.Timeout):
        raise Forbidden("not_seated", f"Only a player can send `{command.type}`.")
    if command.expect != head:
        raise Stale(head)
    if (lapse := next_lapse(match)) and lapse.at <= now:
        return lapse_events(match, lapse)
    return []


def _presence(match: Match, player: str, *, away: bool) -> list[Event]:
    if not minds_absence(match):
        return []
    return [
        SeatLeft(seat=seat) if away else SeatReturned(seat=seat)
        for seat in match.seats_of(player)
        if seat not in match.retired and away != (match.standings[seat].away_since is not None)
    ]


def _before_play(
    match: Match,
    player: str,
    command: _BeforePlay,
    circumstances: Circumstances,
) -> Sequence[Event]:
    _check_still_on(match, circumstances.at)
    if isinstance(command, sent.Join):
        return seating.join(match, player, command, circumstances.given)
    if isinstance(command, sent.Decline):
        return seating.decline(match, player)
    _check_device(match, match.seats_of(player), command)
    if isinstance(command, sent.Cancel):
        return seating.cancel(match, player)
    changed = amending.change_terms(match, player, command)
    return changed and [*_presence(match, player, away=False), *changed]


def _from_player(
    match: Match, player: str, command: Command, circumstances: Circumstances, head: int
) -> tuple[int, Sequence[Event]]:
    """Find the one seat of the player's for which the command stands."""
    held = match.seats_of(player)
    if not held:
        raise not_seated()
    if command.seat is not None and command.seat not in held:
        raise not_your_seat(command.seat)
    _check_device(match, held, command)
    seats = held if command.seat is None else [command.seat]
    table = match.table(circumstances.at, circumstances.given)
    standing: list[tuple[int, Sequence[Event]]] = []
    refusals: list[Refused] = []
    # The seat on turn goes first, because its refusal is the one that helps.
    for seat in sorted(seats, key=lambda seat: seat not in match.duties):
        try:
            if _is_stale(match, seat, command):
                raise Stale(head)
            standing.append((seat, _from_seat(match, seat, command, table)))
        except Stale:
            # `match` may hold a credit that this refusal discards, so its version is not the head.
            refusals.append(Stale(head))
        except Refused as refusal:
            refusals.append(refusal)
    if len(standing) > 1:
        raise Refused("seat_needed", "Several of your seats could send this. Name one in 'seat'.")
    if not standing:
        raise refusals[0]
    return standing[0]


def _is_stale(match: Match, seat: int, command: Command) -> bool:
    offered = match.last_game_offer if isinstance(command, Answer) else 0
    fresh_from = max(match.standings[seat].fresh_from, offered)
    return command.expect is not None and command.expect < fresh_from


def _check_device(match: Match, held: Sequence[int], command: Command) -> None:
    if command.sig is None and any(match.seats[seat].custody == "player" for seat in held):
        detail = "This seat is tied to the key that took it. Sign the command with that key."
        raise Conflict("other_device", detail)


def _from_seat(match: Match, seat: int, command: Command, table: Table) -> Sequence[Event]:
    _check_still_on(match, table.now)
    if match.status == "waiting":
        raise not_started()
    if seat in match.retired:
        raise Refused("retired", "You are out of this match, and can only watch the rest of it.")
    if command.gives_up and not match.terms.resigning:
        raise Refused("no_resigning", "The terms of this match allow no resigning. Play it out.")
    match command:
        case sent.Resign():
            return forfeits.resign(match, seat)
        case sent.Abandon():
            return forfeits.abandon(match, seat)
        case sent.ResumeClock() if seat in match.duties:
            return resume_clock(match, table.now)
        case sent.ResumeClock():
            raise Refused("not_your_turn", "Only the seat on turn has a clock to resume.")
        case sent.OfferDraw():
            return draws.offer_draw(match, seat)
        case sent.AcceptDraw() | sent.DeclineDraw():
            return draws.answer_draw(match, seat, command)
        case sent.ClaimTime():
            return claims.claim_time(match, seat, table)
        case sent.GiveTime():
            return claims.give_time(match, seat, table)
    if type(command) not in match.rules.commands:
        raise Refused("not_in_this_game", f"{match.rules.name} has no `{command.type}`.")
    if command.needs_turn and seat not in match.duties:
        raise not_your_turn(match.turn[0])
    return match.rules.decide(match.state, seat, command, table)
