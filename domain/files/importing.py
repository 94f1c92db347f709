"""Referees a transcript move by move, as the commands that make a match of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from domain.catalogue import Catalogue
from domain.files.decoding import decoded
from domain.files.format import FileFormat, Step
from domain.files.transcript import Declared, FaultError, Heading, Transcript
from domain.match.commands import Circumstances
from domain.match.state import IMPORTED, UNFINISHED, Match
from domain.match.transcribing import FORFEITS
from domain.record.layout import Submission
from domain.record.sheet import CREATE, Sheet
from domain.referee import played_on
from domain.refusals import Refused
from domain.rules import Outcome
from scoresheet.record.canonical import Json

MAX_GAMES = 10_000
"""In one file, bad ones included. Five MiB of real games is fewer."""

Send = Callable[[Json, Json], Match]
"""Carries out a command with its given facts, and returns the match. The first creates it."""


def games_in(reader: FileFormat, data: bytes) -> Iterator[Transcript | FaultError]:
    """There is always at least one: a file with no game in it is a fault of its own."""
    try:
        text = decoded(data)
    except FaultError as fault:
        yield fault
        return
    count = 0
    for count, game in enumerate(reader.read(text), 1):
        if count > MAX_GAMES:
            detail = f"A file holds at most {MAX_GAMES:,} games. Split it before line {game.line}."
            raise Refused("too_many_games", detail, limit=MAX_GAMES)
        yield game
    if not count:
        expected = f"a game of {reader.rules.name} as .{reader.suffix}"
        found = "Nothing here reads as" if text.strip() else "The file is empty. It should hold"
        yield FaultError(1, f"{found} {expected}.", "no_game")


def transcribe(reader: FileFormat, transcript: Transcript, send: Send) -> Match:
    """The match, ended. Raises `FaultError` at the first thing that the rules do not allow."""
    with _at(transcript.start_line or transcript.line):
        match = send(*_creation(reader, transcript))
    last = transcript.moves[-1] if transcript.moves else None
    for written in transcript.moves:
        with _at(written.line):
            for step in reader.steps(match.state, written):
                if match.outcome is not None:
                    detail = f"The game is over ({match.outcome.reason}), but the moves go on."
                    raise Refused("match_over", detail)
                seat = match.turn[0] if step.seat is None else step.seat
                body = {"type": "transcribe", "seat": seat, "move": step.move}
                if written is last:
                    body |= _overruling(reader, transcript, match, seat, step)
                match = send(body, step.given)
    declared = reader.declared(transcript, match.state)
    if match.outcome is None:
        with _at(declared.line if declared else transcript.line):
            return send({"type": "transcribe"} | _ending(reader, declared, match), {})
    if declared:
        _check_agrees(reader, declared, match.state, match.outcome)
    return match


def refereed(catalogue: Catalogue, reader: FileFormat, transcript: Transcript) -> Match:
    """The match that an import would make, with nothing signed or kept."""
    nobody = str(UUID(int=0))
    sheet = Sheet(catalogue, nobody)

    def send(body: Json, given: Json) -> Match:
        by = nobody if body["type"] == CREATE else None
        match = sheet.rule(Submission(body, Circumstances(by, 0, given))).match
        sheet.accept((), match)
        return match

    return transcribe(reader, transcript, send)


def heading_of(reader: FileFormat, transcript: Transcript, match: Match) -> Heading:
    names = [transcript.names[side] for side in reader.sides(match.state)]
    players = [name if name.strip("?") else None for name in names]
    return Heading(players, transcript.tags.as_given())


def _creation(reader: FileFormat, transcript: Transcript) -> tuple[Json, Json]:
    rules = reader.rules
    body = {
        "type": CREATE,
        "game": rules.slug,
        "settings": transcript.settings,
        "seats": ["me"] * rules.seat_counts[0],
        "clock": None,
    }
    start = {"start": transcript.start} if transcript.start else {}
    return body, {"origin": {"kind": IMPORTED, **start}}


def _overruling(
    reader: FileFormat, transcript: Transcript, match: Match, seat: int, step: Step
) -> Json:
    """The declared result has to come with the last move, which would else end the match."""
    rules, table = match.rules, match.table(match.at, step.given)
    if not rules.customs.disputable_endings:
        return {}
    events = rules.transcribed(match.state, seat, step.move, table)
    state = played_on(rules, match.state, events, table)
    found = rules.outcome(state)
    if found is None or found.reason not in rules.customs.disputable_endings:
        return {}
    declared = reader.overruling(transcript, state, found)
    return {"result": _by_seat(reader, declared, state)} if declared else {}


def _ending(reader: FileFormat, declared: Declared | None, match: Match) -> Json:
    rules, state, seats = match.rules, match.state, len(match.seats)
    standing = rules.as_it_stands(state, UNFINISHED).score
    score = standing and list(standing)
    if declared is None:
        return {"result": {"winners": [], "reason": UNFINISHED, "score": score}}
    result = _by_seat(reader, declared, state)
    if declared.reason in FORFEITS and declared.winners and declared.score is None:
        losers = (seat for seat in range(seats) if seat not in result["winners"])
        loser = min(losers, key=lambda seat: seat not in match.duties)
        # The rules might call it otherwise, as a flag against a bare king. The file has the say.
        ruled = rules.forfeit(state, loser, seats, declared.reason).outcome
        if ruled and list(ruled.winners) == result["winners"]:
            return {"seat": loser, "forfeit": declared.reason}
    return {"result": result | {"score": result["score"] or score}}


def _by_seat(reader: FileFormat, declared: Declared, state: Any) -> Json:
    sides = reader.sides(state)
    return {
        "winners": [seat for seat, side in enumerate(sides) if side in declared.winners],
        "reason": declared.reason,
        "score": declared.score and [declared.score[side] for side in sides],
    }


def _check_agrees(reader: FileFormat, declared: Declared, state: Any, found: Outcome) -> None:
    if _by_seat(reader, declared, state)["winners"] == list(found.winners):
        return
    rules = reader.rules
    winner = rules.side(rules.view(state, ()), found.winners[0]) if found.winners else None
    gives = f"a win for {winner}" if winner else "a draw"
    detail = f"The moves end in {gives} ({found.reason}), but the file gives another result."
    raise FaultError(declared.line, f"{detail} Correct whichever is wrong.", "wrong_result")


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise FaultError(line, refusal.detail, refusal.code) from None
