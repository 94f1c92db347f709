"""Turns what a host asks for into the terms of a match."""

from collections.abc import Sequence

from domain.bots import bot_for
from domain.events import Event
from domain.forms import Form
from domain.match.commands import BotSeat, Circumstances, NewMatch, PlayerSeat, SeatChoice
from domain.match.events import MatchCreated, SeatTaken
from domain.match.seating import seat_taken
from domain.refusals import Refused, quoted
from domain.rules import AnyRules, StillSealedError
from domain.time_controls import Deadline, TimeControl
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance


def decide_terms(
    rules: AnyRules, asked: NewMatch, host: str, circumstances: Circumstances
) -> tuple[MatchCreated, list[Event]]:
    """The first event of a match, and the seats that are taken at once."""
    settings, notices = rules.settle(asked.settings)
    seats = _seat_order(rules, asked, host, circumstances.given)
    one_device = len(seats) > 1 and all(seat == "me" for seat in seats)
    settings, device_notices = rules.fit(settings, one_device=one_device)
    clock, clock_notices = _clock(rules, settings, asked, seats)
    unrated = _why_unrated(rules, settings, asked, seats, clock)
    notices = [*notices, *device_notices, *clock_notices]
    if asked.rated and unrated:
        notices.append(f"This match cannot be rated: {unrated}.")
    created = MatchCreated(
        game=rules.slug,
        rules=rules.version,
        settings=settings.model_dump(mode="json"),
        host=host,
        seats=tuple(map(_plan, seats)),
        clock=clock.model_dump(mode="json") if clock else None,
        unrated=unrated,
        notices=tuple(notices),
    )
    taken: list[Event] = []
    for number, seat in enumerate(seats):
        if seat == "me":
            taken.append(seat_taken(number, host, asked.custody, clock, circumstances.given))
        elif isinstance(seat, BotSeat):
            bot = bot_for(rules, seat.bot)
            taken.append(
                SeatTaken(seat=number, player=bot.player, key=None, custody="server", bot=bot.slug)
            )
    return created, taken


def _seat_order(rules: AnyRules, asked: NewMatch, host: str, given: Json) -> list[SeatChoice]:
    seats = asked.seats
    if seats is None:
        seats = ["open" if number else "me" for number in range(rules.seat_counts[0])]
    rules.check_seats(len(seats))
    invited = [seat.player for seat in seats if isinstance(seat, PlayerSeat)]
    if host in invited:
        raise Refused("offer_to_self", 'You cannot offer yourself a seat. Write "me" for it.')
    if len(set(invited)) < len(invited):
        raise Refused("offered_twice", "A player can be offered only one seat in a match.")
    if not asked.shuffle:
        return seats
    if "seed" not in given:
        raise StillSealedError
    return Chance(bytes.fromhex(given["seed"]), "seats").shuffled(seats)


def _plan(seat: SeatChoice) -> Json:
    if isinstance(seat, PlayerSeat):
        return {"kind": "player", "player": seat.player}
    return {"kind": "bot" if isinstance(seat, BotSeat) else seat}


def _clock(
    rules: AnyRules, settings: Form, asked: NewMatch, seats: Sequence[SeatChoice]
) -> tuple[TimeControl | None, list[str]]:
    chosen = "clock" in asked.model_fields_set
    clock = asked.clock if chosen else rules.customs.default_clock
    if isinstance(clock, str):
        presets = rules.clock_presets(settings)
        if clock not in presets:
            detail = f"{rules.name} has no clock {quoted(clock)}. Use: {', '.join(presets)}."
            raise Refused("unknown_clock", detail)
        clock = presets[clock]
    one_device = all(seat == "me" for seat in seats)
    if clock and one_device and not (rules.customs.clock_at_one_device and clock.live):
        return None, ["At one device this match has no clock."] if chosen else []
    if isinstance(clock, Deadline) and clock.penalty == "turn":
        if clock.mode == "game":
            return clock.model_copy(update={"penalty": "game"}), []
        if not rules.customs.turns_can_be_lost:
            notice = (
                f"A turn cannot be skipped in {rules.name}, so a missed deadline loses the game."
            )
            return clock.model_copy(update={"penalty": "game"}), [notice]
    return clock, []


def _why_unrated(
    rules: AnyRules,
    settings: Form,
    asked: NewMatch,
    seats: Sequence[SeatChoice],
    clock: TimeControl | None,
) -> str | None:
    customs = rules.customs
    if len(seats) != 2 or not customs.rated:
        return "not a two-seat result"
    if all(seat == "me" for seat in seats):
        return "one screen"
    if not customs.rated_against_bots and any(isinstance(seat, BotSeat) for seat in seats):
        return f"{rules.slug} bot"
    custom = (
        clock is not None and clock.live and clock not in rules.clock_presets(settings).values()
    )
    if custom and not customs.rated_with_custom_clock:
        return "custom clock"
    return rules.why_unrated(settings) or ("friendly" if asked.rated is False else None)
