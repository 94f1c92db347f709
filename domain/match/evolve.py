"""Folds events into a match. Nothing here refuses: the event has happened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from domain.by_seat import T as T
from domain.by_seat import at_seat
from domain.clocks import DeadlineClock
from domain.events import Event, MovePlayed, Tempo
from domain.match import events as happened
from domain.match.conventions import USUAL, Conventions
from domain.match.inheritance import starting_state
from domain.match.pauses import pauses_at
from domain.match.state import DrawOffer, Match, Seat, Standing, Terms, status_after
from domain.rules import AnyRules, Outcome
from domain.time_controls import read_time_control
from scoresheet.record.canonical import Json


def created(
    match_id: str, rules: AnyRules, event: happened.MatchCreated, at: int, given: Json
) -> Match:
    """A match after its first event, and the facts that were given with it."""
    terms = Terms(
        id=match_id,
        rules=rules,
        host=event.host,
        created_at=at,
        seed=bytes.fromhex(given["seed"]) if "seed" in given else None,
        origin=event.origin,
        inheritance=given.get("inheritance"),
        provisions={name: given[name] for name in ("edition", "puzzle") if name in given} or None,
        **_terms_set(rules, event),
    )
    return Match(
        terms=terms,
        seats=tuple(Seat(seat["kind"], seat.get("player")) for seat in event.seats),
        standings=(Standing(),) * len(event.seats),
        state=starting_state(terms, len(event.seats)),
        duties={},
        status="waiting",
        version=1,
        at=at,
        retired=tuple(terms.inheritance["retired"]) if terms.inheritance else (),
    )


def evolve(match: Match, event: Event, at: int) -> Match:
    if isinstance(event, happened.ClocksCredited):
        match = credited(match, event.credit_ms, event.away_ms)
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
    # Playing on is an answer to the other seat's offer.
    if (
        moved
        and offer
        and (offer.seat != event.seat or match.terms.conventions.any_move_ends_offer)
    ):
        offer = None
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
        draw_offer=offer,
        last_game_offer=version if event.is_offer else match.last_game_offer,
        outcome=match.outcome,
        retired=match.retired,
        begun=match.begun or event.fixes_terms,
        free_to_leave=match.free_to_leave,
    )


def charged(match: Match, now: int) -> Match:
    """The match with its running clocks brought up to `now`."""
    if now <= match.at:
        return match
    if match.terms.clock is None:
        if match.status != "playing" or not match.rules.customs.keeps_own_time:
            return match
        return replace(match, state=match.rules.elapse(match.state, now - match.at), at=now)
    thought_ms = min(now, pauses_at(match) or now) - match.at
    standings = tuple(
        replace(standing, clock=clock.spent(thought_ms))
        if (clock := match.running_clock(seat))
        else standing
        for seat, standing in enumerate(match.standings)
    )
    return replace(match, standings=standings, at=now)


def credited(match: Match, credit_ms: int, away_ms: Sequence[int] = ()) -> Match:
    """The match with every wait begun that much later, which puts off every deadline."""
    standings = tuple(
        replace(
            standing,
            asked_at=standing.asked_at + credit_ms,
            away_since=None if standing.away_since is None else standing.away_since + credit_ms,
        )
        for standing in match.standings
    )
    for seat, back_ms in enumerate(away_ms):
        if clock := standings[seat].clock:
            longer = replace(clock, reserve_ms=clock.reserve_ms + back_ms)
            standings = at_seat(standings, seat, replace(standings[seat], clock=longer))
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
        offers_at_move=standing.offers_at_move,
    )


def _after_match_event(match: Match, event: happened.MatchEvent, at: int) -> Match:
    match event:
        case happened.SeatTaken(moved_from=int()):
            return replace(match, seats=match.seats[::-1])
        case happened.SeatTaken(seat=seat):
            taken = replace(
                match.seats[seat],
                player=event.player,
                key=event.key,
                custody=event.custody,
                guest=event.guest,
                kept_name=event.kept_name,
                bot=event.bot,
            )
            return replace(match, seats=at_seat(match.seats, seat, taken))
        case happened.MatchStarted():
            return _with_fresh_clocks(replace(match, status="playing"))
        case happened.TermsChanged():
            return _under_new_terms(match, event, at)
        case happened.TermsAccepted(seat=seat):
            return replace(match, free_to_leave=tuple(n for n in match.free_to_leave if n != seat))
        case happened.DrawOffered(seat=seat):
            match = replace(match, draw_offer=DrawOffer(seat, match.version + 1))
            standing, offers = match.standings[seat], match.offers_by(seat) + 1
            standing = replace(standing, offered_at_move=match.moves, offers_at_move=offers)
            return _stand(match, seat, standing)
        case happened.DrawDeclined():
            return replace(match, draw_offer=None)
        case happened.Resigned(seat=seat) | happened.Forfeited(seat=seat):
            return replace(match, retired=(*match.retired, seat))
        case happened.TurnForfeited(seat=seat):
            standing = match.standings[seat]
            return _stand(match, seat, replace(standing, lost_turns=standing.lost_turns + 1))
        case happened.TimeGiven(to=seat) if isinstance(
            clock := match.standings[seat].clock, DeadlineClock
        ):
            longer = clock.gifted(event.gift_ms, event.put_off_ms)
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


def _terms_set(rules: AnyRules, event: happened.TermsSet) -> dict[str, Any]:
    return {
        "settings": rules.settings_form.model_validate(event.settings),
        "clock": None if event.clock is None else read_time_control(event.clock),
        "unrated": event.unrated,
        "resigning": event.resigning,
        "notices": event.notices,
        "conventions": Conventions(**event.conventions) if event.conventions else USUAL,
    }


def _under_new_terms(match: Match, event: happened.TermsChanged, at: int) -> Match:
    version, changes = match.version + 1, match.terms.changes + 1
    terms = replace(
        match.terms, changes=changes, changed_in=version, **_terms_set(match.rules, event)
    )
    seats = list(match.seats)
    for seat in event.opened:
        seats[seat] = Seat("open", opened_at=at)
    for seat in event.linked:
        seats[seat] = Seat("link", linked_in=version)
    live = terms.clock is None or terms.clock.live
    match = replace(
        match,
        terms=terms,
        seats=tuple(seats),
        standings=tuple(
            Standing(asked_at=at, away_since=standing.away_since if live else None)
            for standing in match.standings
        ),
        state=starting_state(terms, len(seats)),
        draw_offer=None,
        free_to_leave=tuple(
            n
            for n, seat in enumerate(seats)
            if seat.player not in (None, terms.host) and not seat.bot
        ),
    )
    return _with_fresh_clocks(match) if match.status == "playing" else match


def _with_fresh_clocks(match: Match) -> Match:
    control = match.terms.clock
    standings = tuple(
        replace(standing, clock=control.start() if control and not seat.bot else None)
        for seat, standing in zip(match.seats, match.standings, strict=True)
    )
    return replace(match, standings=standings)


def _stand(match: Match, seat: int, standing: Standing) -> Match:
    return replace(match, standings=at_seat(match.standings, seat, standing))
