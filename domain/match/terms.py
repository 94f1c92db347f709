"""Settles the terms that a host asks for: the settings, the clock, resigning and rating."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.forms import Form
from domain.match.commands import AskedTerms
from domain.match.conventions import USUAL, Conventions, check_conventions, departures, warnings_of
from domain.match.state import IMPORTED, Match, SeatKind
from domain.refusals import Refused, quoted
from domain.rules import AnyRules
from domain.time_controls import Deadline, TimeControl
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Settled:
    settings: Form
    clock: TimeControl | None
    resigning: bool
    unrated: str | None
    notices: tuple[str, ...]
    conventions: Conventions = USUAL

    def data(self) -> Json:
        """As an event holds them."""
        return {
            "settings": self.settings.model_dump(mode="json"),
            "clock": self.clock.model_dump(mode="json") if self.clock else None,
            "resigning": self.resigning,
            "unrated": self.unrated,
            "notices": self.notices,
            **departures(self.conventions),
        }


def settle_terms(
    rules: AnyRules, asked: AskedTerms, seats: Sequence[SeatKind], origin: Json | None
) -> Settled:
    kind = origin["kind"] if origin else None
    from_a_file = origin is not None and (kind == IMPORTED or IMPORTED in origin)
    settings, notices = (rules.settle_as_played if from_a_file else rules.settle)(asked.settings)
    settings, seat_notices = rules.seated(settings, seats)
    clock, clock_notices = _clock(rules, settings, asked, seats)
    never_rated = kind in ("fork", IMPORTED)
    unrated = kind if never_rated else _why_unrated(rules, settings, asked, seats, clock)
    notices = [*notices, *seat_notices, *clock_notices]
    if asked.rated and unrated:
        notices.append(f"This match cannot be rated: {unrated}.")
    resigning = asked.resigning or rules.is_endless(settings)
    if resigning != asked.resigning:
        notices.append("This match lasts until somebody leaves it, so resigning is allowed.")
    check_conventions(rules, asked.conventions, len(seats))
    notices += warnings_of(asked.conventions, seats, has_clock=clock is not None)
    return Settled(settings, clock, resigning, unrated, tuple(notices), asked.conventions)


def asked_again(match: Match) -> Json:
    """What to ask for to get a match's terms. One that is unrated stays so."""
    terms = match.terms
    # A preset goes by its name, so that it follows any change of the settings that it depends on.
    presets = match.rules.clock_presets(terms.settings)
    preset = next((name for name, clock in presets.items() if clock == terms.clock), None)
    return {
        "game": match.rules.slug,
        "settings": terms.settings.model_dump(mode="json"),
        "clock": terms.clock and (preset or terms.clock.model_dump(mode="json")),
        "resigning": terms.resigning,
        "rated": False if terms.unrated else None,
        **departures(terms.conventions),
    }


def _clock(
    rules: AnyRules, settings: Form, asked: AskedTerms, seats: Sequence[SeatKind]
) -> tuple[TimeControl | None, list[str]]:
    chosen = "clock" in asked.model_fields_set
    clock = asked.clock if chosen else rules.customs.default_clock
    if rules.customs.keeps_own_time and clock not in (None, "none"):
        detail = f"{rules.name} takes no `clock`. It keeps its own time, as its settings say."
        raise Refused("unknown_clock", detail)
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
    asked: AskedTerms,
    seats: Sequence[SeatKind],
    clock: TimeControl | None,
) -> str | None:
    customs = rules.customs
    if len(seats) != 2 or not customs.rated:
        return "not a two-seat result"
    if all(seat == "me" for seat in seats):
        return "one screen"
    if not customs.rated_against_bots and "bot" in seats:
        return f"{rules.slug} bot"
    custom = (
        clock is not None and clock.live and clock not in rules.clock_presets(settings).values()
    )
    if custom and not customs.rated_with_custom_clock:
        return "custom clock"
    return rules.why_unrated(settings) or ("friendly" if asked.rated is False else None)
