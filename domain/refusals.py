"""Refusals. The code is a contract for programs; the sentence tells a person what to do."""

from collections.abc import Iterable


class Refused(Exception):
    """Understood, but against the rules."""

    def __init__(self, code: str, detail: str, **facts: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.facts = facts


class Unreadable(Refused):
    """Not understood."""


class Forbidden(Refused):
    """Somebody else's to do."""


class NotFound(Refused):
    """Names something that does not exist."""


class Conflict(Refused):
    """Might have stood, had something else not happened first."""


class Unavailable(Refused):
    """Nothing is wrong with the request: the server cannot answer it just now."""


class Stale(Conflict):
    """Decided on a board that has changed since."""

    def __init__(self, version: int) -> None:
        detail = f"The match has moved on to version {version}. Look at it again, then decide."
        super().__init__("stale", detail, version=version)
        self.version = version


class OutOfTime(Conflict):
    """Came after a deadline that has yet to be recorded."""

    def __init__(self, late_ms: int) -> None:
        late = f" {late_ms} ms ago" if late_ms else ""
        super().__init__("out_of_time", f"Time ran out{late}. The match is ending.")


def not_seated() -> Forbidden:
    return Forbidden("not_seated", "You have no seat in this match. You can only watch it.")


def not_your_seat(seat: int) -> Forbidden:
    return Forbidden("not_your_seat", f"Seat {seat} is not yours.")


def not_your_turn(waited_for: int) -> Refused:
    return Refused("not_your_turn", f"The match is waiting for seat {waited_for}.")


def not_started() -> Conflict:
    return Conflict("not_started", "The match is still waiting for its players.")


def match_over(reason: str) -> Conflict:
    return Conflict("match_over", f"The match is over ({reason}).")


def beyond_head(expect: int, version: int) -> Refused:
    detail = f"There is no version {expect} yet. The latest is {version}."
    return Refused("beyond_head", detail, version=version)


def illegal_move(reason: str, detail: str) -> Refused:
    """Every game refuses a move under one code; `reason` names the rule that it breaks."""
    return Refused("illegal_move", detail, reason=reason)


def ambiguous_move(detail: str, candidates: Iterable[str]) -> Refused:
    """`candidates` are the legal moves that it could mean."""
    return Refused("ambiguous_move", detail, candidates=list(candidates))


def unreadable_move(text: str, advice: str) -> Unreadable:
    return Unreadable("unreadable_move", f"{quoted(text)} is not a move. {advice}")


def bad_start(detail: str) -> Refused:
    """A start position that cannot be read, or that the game could never hold."""
    return Refused("bad_start", detail)


def quoted(text: object) -> str:
    """A user's text, fit to stand in a sentence however long or strange it is."""
    shown = repr(text)
    return shown if len(shown) <= 60 else f"{shown[:57]}..."
