"""The moments of a replay, in words and drawings."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import cast

from schemas.presenting import match_view
from scoresheet.audit.replay import Moment, Replay
from scoresheet.client import MatchView
from scoresheet.terminal import words

_EPOCH = datetime.fromtimestamp(0, UTC)


def stops(replay: Replay) -> list[Moment]:
    """Where stepping halts: at the start, each move, each act worth telling, and the end."""
    found: list[Moment] = []
    news = started = False
    for moment in replay.moments:
        started |= moment.event["type"] == "match_started"
        news |= started and (not found or _told(moment) is not None)
        if moment.is_move or (news and "next" in moment.event) or moment is replay.moments[-1]:
            found.append(moment)
            news = False
    return found


def scene(replay: Replay, moment: Moment, *, since: int, seat: int = 0) -> str:
    """The board at a moment, from one seat's side, with what happened after version `since`."""
    match, view, called = moment.match, _view(moment), _names(moment)
    place = [f"Version {moment.version} of {len(replay.moments)}"]
    if replay.games > 1:
        place.append(f"game {moment.game}")
    if moment.is_move and (mover := moment.event["seat"]) is not None:
        place.append(f"move {moment.move} (seat {mover}'s move {moment.own_move})")
    elif moment.move:
        place.append(f"after move {moment.move}")
    if moment.is_move and replay.games > 1:
        place.append(f"move {match.moves} of the match")
    clocks = words.clocks(view, called)
    lines = [
        f"── {', '.join(place)} ── {_time(moment):%Y-%m-%d %H:%M:%S} UTC",
        *map(_told, replay.moments[since : moment.version]),
        match.rules.draw(view["state"], seat),
        clocks and f"Clocks: {clocks}",
        words.result(view, called),
    ]
    return "\n".join(filter(None, lines))


def listing(replay: Replay, game: int | None = None) -> Iterator[str]:
    """The scoresheet: a line for each event that there is something to say of."""
    yield f"Version  {'Game  ' * (replay.games > 1)}Move  Of seat  Time (UTC)"
    for moment in replay.of_game(game):
        ended = moment.match.outcome and words.result(_view(moment), _names(moment))
        if told := ended or _told(moment):
            game_column = f"{moment.game:>4}  " * (replay.games > 1)
            move, own = (moment.move, moment.own_move) if moment.is_move else ("", "")
            time = f"{_time(moment):%m-%d %H:%M:%S}"
            yield f"{moment.version:>7}  {game_column}{move:>4}  {own:>7}  {time}  {told}"


def _told(moment: Moment) -> str | None:
    if moment.event["type"] == "seat_taken":
        return f"Player {moment.event['data']['player']} takes seat {moment.event['seat']}."
    return words.narrate(moment.event, _names(moment))


def _view(moment: Moment) -> MatchView:
    """An auditor sees all that the record has opened, so this is every seat's view at once."""
    match = moment.match
    view = match_view(match, "", "", {}, match.at)
    state = match.rules.opened_view(match.state, range(len(match.seats)))
    return cast(MatchView, view | {"state": state})


def _names(moment: Moment) -> list[str]:
    rules, seats = moment.match.rules, range(len(moment.match.seats))
    view = rules.view(moment.match.state, seats)
    sides = [rules.side(view, seat) for seat in seats]
    return [f"{side} (seat {n})" if side else f"Seat {n}" for n, side in enumerate(sides)]


def _time(moment: Moment) -> datetime:
    return _EPOCH + timedelta(milliseconds=moment.match.at)
