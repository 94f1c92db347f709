"""Folds events into a match. Nothing here refuses: the event has happened."""

from dataclasses import replace
from typing import TypeVar

from domain.events import Event, MovePlayed, Tempo
from domain.match import events as happened
from domain.match.pauses import pauses_at
from domain.match.state import DrawOffer, Match, Seat, Standing, Terms, status_after
from domain.rules import AnyRules, Outcome
from domain.time_controls import read_time_control

T = TypeVar("T")


def created(
    match_id: str, rules: AnyRules, event: happened.MatchCreated, at: int, seed: bytes | None
) -> Match:
    """A match after its first event."""
    settings = rules.settings_form.model_validate(event.settings)
    clock = None if event.clock is None else read_time_control(event.clock)
    state = rules.start(settings, len(event.seats))
    return Match(
        terms=Terms(
            match_id, rules, settings, event.host, clock, event.unrated, event.notices, at, seed
        ),
        seats=tuple(Seat(seat["kind"], seat.get("player")) for seat in event.seats),
        standings=(Standing(),) * len(event.seats),
        state=rules.timed(state, clock) if clock else state,
        duties={},
        status="waiting",
        version=1,
        at=at,
    )


def evolve(match: Match, event: Event, at: int) -> Match:
    if isinstance(event, happened.ClocksCredited):
        match = credited(match, event.credit_ms)
    before = match = charged(match, at)
    if isinstance(event, happened.MatchEvent):
        match = _after_match_event(match, event, at)
        state = match.state
    else:
        state = match.rules.evolve(match.state, event)
    duties = match.rules.duties(state) if match.status == "playing" else {}
    version = match.version + 1
    offer = match.draw_offer
    moved = event.tempo is Tempo.MOVE
    standings = tuple(
        _standing_after(
            standing,
            event,
            own=seat == event.seat,
            changed=duties.get(seat) != before.duties.get(seat) and match.outcome is None,
            thinking=seat in duties and seat in before.duties,
            version=version,
            at=at,
        )
        for seat, standing in enumerate(match.standings)
    )
    return Match(
        terms=match.terms,
        seats=match.seats,
        standings=standings,
        state=state,
        duties=duties,
        status=match.status,
        version=version,
        at=at,
        moves=match.moves + moved,
        # Playing on is an answer to the other seat's offer.
        draw_offer=None if moved and offer and offer.seat != event.seat else offer,
        last_game_offer=version if event.is_offer else match.last_game_offer,
        outcome=match.outcome,
        retired=match.retired,
    )


def charged(match: Match, now: int) -> Match:
    """The match with its running clocks brought up to `now`."""
    if match.terms.clock is None or now <= match.at:
        return match
    thought_ms = min(now, pauses_at(match) or now) - match.at
    standings = tuple(
        replace(standing, clock=clock.spent(thought_ms))
        if (clock := match.running_clock(seat))
        else standing
        for seat, standing in enumerate(match.standings)
    )
    return replace(match, standings=standings, at=now)


def credited(match: Match, credit_ms: int) -> Match:
    """The match with every wait begun that much later, which puts off every deadline."""
    standings = tuple(
        replace(
            standing,
            asked_at=standing.asked_at + credit_ms,
            away_since=None if standing.away_since is None else standing.away_since + credit_ms,
        )
        for standing in match.standings
    )
    return replace(match, standings=standings, at=match.at + credit_ms)


def _standing_after(
    standing: Standing,
    event: Event,
    *,
    own: bool,
    changed: bool,
    thinking: bool,
    version: int,
    at: int,
) -> Standing:
    if event.tempo is Tempo.NOTE:
        return standing
    stepped = event.tempo is not Tempo.ASIDE
    clock = standing.clock
    # Where several seats act at once, one seat's step must not renew the delay of the others.
    if clock and stepped and (own or changed or not thinking):
        clock = clock.renewed()
        if own and event.tempo is Tempo.MOVE:
            clock = clock.moved()
    chose_a_move = own and isinstance(event, MovePlayed) and not event.forced
    return Standing(
        clock=clock,
        asked_at=at if changed or (own and stepped) else standing.asked_at,
        fresh_from=version if own or changed else standing.fresh_from,
        away_since=standing.away_since,
        lost_turns=0 if chose_a_move else standing.lost_turns,
        offered_at_move=standing.offered_at_move,
    )


def _after_match_event(match: Match, event: happened.MatchEvent, at: int) -> Match:
    match event:
        case happened.SeatTaken(seat=seat):
            taken = replace(
                match.seats[seat],
                player=event.player,
                key=event.key,
                custody=event.custody,
                guest=event.guest,
                bot=event.bot,
            )
            return replace(match, seats=_with(match.seats, seat, taken))
        case happened.MatchStarted():
            control = match.terms.clock
            standings = tuple(
                replace(standing, clock=control.start() if control and not seat.bot else None)
                for seat, standing in zip(match.seats, match.standings, strict=True)
            )
            return replace(match, status="playing", standings=standings)
        case happened.DrawOffered(seat=seat):
            match = replace(match, draw_offer=DrawOffer(seat, match.version + 1))
            return _stand(match, seat, replace(match.standings[seat], offered_at_move=match.moves))
        case happened.DrawDeclined():
            return replace(match, draw_offer=None)
        case happened.Resigned(seat=seat) | happened.Forfeited(seat=seat):
            return replace(match, retired=(*match.retired, seat))
        case happened.TurnForfeited(seat=seat):
            standing = match.standings[seat]
            return _stand(match, seat, replace(standing, lost_turns=standing.lost_turns + 1))
        case happened.TimeGiven(to=seat) if clock := match.standings[seat].clock:
            longer = replace(clock, reserve_ms=clock.reserve_ms + event.gift_ms)
            return _stand(match, seat, replace(match.standings[seat], clock=longer))
        case happened.SeatLeft(seat=seat):
            return _stand(match, seat, replace(match.standings[seat], away_since=at))
        case happened.SeatReturned(seat=seat):
            return _stand(match, seat, replace(match.standings[seat], away_since=None))
        case happened.MatchEnded():
            outcome = Outcome(event.winners, event.reason, event.score)
            return replace(
                match, status=status_after(event.reason), outcome=outcome, draw_offer=None
            )
    return match


def _stand(match: Match, seat: int, standing: Standing) -> Match:
    return replace(match, standings=_with(match.standings, seat, standing))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
