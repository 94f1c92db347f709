"""Writes a match as GNU Backgammon does, which is the spelling that every program reads."""

import re
from collections.abc import Iterator, Sequence

from domain.dice import DiceRolled
from domain.events import Event, MovePlayed
from domain.files.story import Story
from domain.files.tag_pairs import merged, write_tag
from domain.games.backgammon import events as happened
from domain.games.backgammon.board import OFF
from domain.games.backgammon.notation import steps_of
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import Backgammon

_COLUMN = 33
_LONGEST_NAME = 24
"""In bytes, over a column. GNU Backgammon has room for 31."""

_Cell = tuple[int, str]
"""A seat, and what is written in its column."""


def write_match(story: Story) -> str:
    names = [_plain(story.name_of(seat), seat) for seat in (0, 1)]
    if names[0].lower() == names[1].lower():
        names = [f"{name} {number}" for number, name in enumerate(names, 1)]
    lines = [f"; {write_tag(name, value)}" for name, value in _tags(story).items()]
    lines += ["", f" {story.start.stakes.length} point match", ""]
    for number, steps in enumerate(_games(story), 1):
        left, right = (f"{n} : {s}" for n, s in zip(names, steps[0][0].score, strict=True))
        lines += [f" Game {number}", f" {left:<{_COLUMN + 2}}  {right}"]
        lines += [*_rows(steps), ""]
    return "\n".join(lines) + "\n"


def _plain(name: str, seat: int) -> str:
    """Other programs split the line of names at colons and commas. The tags have them in full."""
    plain = " ".join(re.sub(r"[:,;#\[\]()]", " ", name).split())
    cut = plain.encode()[:_LONGEST_NAME].decode(errors="ignore").strip()
    return cut or f"Player {seat + 1}"


def _tags(story: Story) -> dict[str, str]:
    state: Backgammon = story.match.state
    usual = {}
    if day := story.day:
        usual = {"Site": story.site, "Match ID": story.match.id, "EventDate": f"{day:%Y.%m.%d}"}
    facts: dict[str, str | None] = {f"Player {s + 1}": story.name_of(s) or "?" for s in (0, 1)}
    if state.stakes.length == MONEY:
        facts["Jacoby"] = "On" if state.stakes.jacoby else "Off"
        facts["Beaver"] = "On" if state.stakes.beavers else "Off"
    elif day:
        usual["Crawford"] = "On"
    outcome = story.match.outcome
    if outcome and state.games and state.games[-1].reason == "forfeit":
        facts["Forfeit"] = f"Player {2 - state.games[-1].winner}: {outcome.reason}"
    return merged(usual, story.heading.tags, facts)


def _games(story: Story) -> Iterator[Sequence[tuple[Backgammon, Event]]]:
    """Each game in which anything was played, as its events with the state before each."""
    steps: list[tuple[Backgammon, Event]] = []
    for before, event, _ in story.steps():
        steps.append((before, event))
        if isinstance(event, happened.GameEnded):
            if event.reason != "forfeit" or before.game.begun:
                yield steps
            steps = []
    state: Backgammon = story.match.state
    # The next game of a money session starts by itself, and is no game if somebody leaves then.
    left_before_it = story.match.outcome and state.games and state.game.last_play is None
    if steps and state.game.begun and not left_before_it:
        yield steps


def _rows(steps: Sequence[tuple[Backgammon, Event]]) -> Iterator[str]:
    for _, event in steps:
        if isinstance(event, happened.CubeTurned):
            yield f"; {write_tag('Automatic doubles', str(event.value))}"
    rows: list[list[str]] = []
    for seat, text in _cells(steps):
        if not (rows and seat and not rows[-1][1]):
            rows.append(["", ""])
        rows[-1][seat] = text
    for number, (left, right) in enumerate(rows, 1):
        closes = "Wins" in (left or right)
        label = "" if closes else f"{number})"
        yield f"{label:>4} {left:<{_COLUMN - 1}} {right}".rstrip()


def _cells(steps: Sequence[tuple[Backgammon, Event]]) -> Iterator[_Cell]:
    rolled: _Cell | None = None
    for place, (state, event) in enumerate(steps):
        match event:
            case DiceRolled(dice=dice, seat=seat) | happened.DiceNamed(dice=dice, seat=seat):
                opener = int(dice[0] < dice[1])
                rolled = opener if seat is None else seat, f"{max(dice)}{min(dice)}:"
            case MovePlayed(seat=seat, move=move) if rolled:
                yield seat, f"{rolled[1]} {_play(state, seat, move)}"
                rolled = None
            case happened.DoubleOffered(seat=seat, value=value):
                yield seat, f" Doubles => {value}"
            case happened.BeaverOffered(seat=seat, value=value):
                # After `Beavers` and then `Drops`, GNU Backgammon misreads the next game.
                answers = (e for _, e in steps[place:] if not isinstance(e, happened.BeaverOffered))
                taken = isinstance(next(answers, None), happened.DoubleTaken)
                yield seat, f" {'Beavers' if taken else 'Doubles'} => {value}"
            # `Beavers` says by itself that it was taken.
            case happened.DoubleTaken(seat=seat) if state.game.cube.offers == 1:
                yield seat, " Takes"
            case happened.DoublePassed(seat=seat):
                yield seat, " Drops"
            case happened.GameEnded(winner=winner, points=points) if event.reason != "forfeit":
                if rolled:
                    yield rolled[0], f"{rolled[1]} ???"
                    rolled = None
                won = " and the match" if max(event.score) == state.stakes.length else ""
                yield winner, f" Wins {points} point{'s' * (points != 1)}{won}"
    if rolled:
        yield rolled[0], f"{rolled[1]} ???"


def _play(state: Backgammon, seat: int, move: str) -> str:
    board, hops = state.game.seen_by(seat), []
    for start, end in steps_of(move):
        hops.append(f"{start}/{end}{'*' if end != OFF and board.facing(end) else ''}")
        board = board.after([(start, end)])
    return " ".join(hops)
