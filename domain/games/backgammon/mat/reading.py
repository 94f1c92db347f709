"""Reads the matches of a `.mat` file. What their rows mean is decided later, on the board."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from domain.files.tag_pairs import read_tag
from domain.files.transcript import Declared, FaultError, Transcript, Written, one_line
from domain.games.backgammon.board import CHECKERS
from domain.games.backgammon.mat.rows import (
    CLOSING,
    Action,
    Columns,
    actions_in,
    first_side,
    winner_of,
)
from domain.games.backgammon.settings import LONGEST, MONEY, Settings
from domain.games.backgammon.state import new_match
from domain.games.backgammon.xgid import write_xgid
from domain.match.state import MAX_EVENTS
from domain.match.transcribing import FORFEITS
from domain.refusals import quoted

MAX_LINE = 1000
"""A row is under 100 characters. Only a comment or a tag may be longer than this."""

_LINES = re.compile(r"[^\n]*\n?")
_LENGTH = re.compile(r"(\d{1,6})[\s-]*points?\s+match|(?:money|unlimited)\s+(?:game|session|match)")
_GAME = re.compile(r"game\s+\d{1,6}")
_SCORES = re.compile(r"(.*?):\s*+(\d{1,6})\s++(.*):\s*+(\d{1,6})")
_RATING = re.compile(r",\s*\d{3,4}(?:\.\d+)?$")
_POINTS = re.compile(r"\d{1,7}")
_BORNE_OFF = re.compile(r"/(?:0|off|o)\b(?:\(([1-4])\))?", re.IGNORECASE)
_FORFEIT = re.compile(rf"player ([12]): ({'|'.join(FORFEITS)})")


@dataclass(slots=True)
class _Game:
    line: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] | None = None
    cube: Written | None = None
    actions: list[Action] = field(default_factory=list)


@dataclass(slots=True)
class _Match:
    transcript: Transcript
    length: int | None = None
    games: list[_Game] = field(default_factory=list)
    rows: int = 0
    fault: FaultError | None = None


def matches_in(text: str) -> Iterator[Transcript | FaultError]:
    match = _Match(Transcript(1))
    for line, found in enumerate(_LINES.finditer(text), 1):
        if not (words := found[0].strip()):
            continue
        tag = read_tag(words.lstrip(";# \t"), 0)
        length = len(words) < MAX_LINE and _LENGTH.fullmatch(words.lower())
        if match.games and (length or (tag and _heads_a_match(tag[0], match))):
            yield _finished(match)
            match = _Match(Transcript(line))
        try:
            if tag:
                _take_tag(match, tag[0], tag[1], line)
            elif length:
                match.length, match.transcript.start_line = int(length[1] or MONEY), line
            elif words[0] not in ";#":
                _take_line(match, found[0].rstrip(), line)
        except FaultError as fault:
            match.fault = match.fault or fault
    if match.games or match.length is not None:
        yield _finished(match)


def _heads_a_match(name: str, match: _Match) -> bool:
    return name in match.transcript.tags or name.lower() in ("site", "event", "player 1")


def _take_tag(match: _Match, name: str, value: str, line: int) -> None:
    if match.games and name.lower() == "automatic doubles":
        match.games[-1].cube = Written(line, value, kind="cube")
    else:
        match.transcript.tags.add(name, value, line)


def _take_line(match: _Match, text: str, line: int) -> None:
    if match.fault and match.games:
        return
    if len(text) > MAX_LINE:
        if match.games:
            raise FaultError(line, "This line is too long to be a row. Begin a comment with `;`.")
        return
    if _GAME.fullmatch(text.strip().lower()):
        # A title may look like this too, and then no row follows it.
        if match.games and not (match.games[-1].actions or match.games[-1].score):
            match.games.pop()
        match.games.append(_Game(line))
        match.rows += 1
    elif not match.games:
        if re.match(r"\s*+1\)\s*+\d\d:", text):
            match.games.append(_Game(line))
            raise FaultError(line, "The plays begin before `Game 1` and the players' names.")
    elif (game := match.games[-1]).score is None and (found := _scores_in(text, game)):
        names = (one_line(_RATING.sub("", found[place].strip())) for place in (1, 3))
        game.line, game.names = line, (next(names), next(names))
        game.score = int(found[2]), int(found[4])
    else:
        game.actions += actions_in(text, line)
        match.rows += 1
    if match.rows > MAX_EVENTS:
        raise FaultError(line, f"A match has at most {MAX_EVENTS:,} events.", "too_long")


def _scores_in(text: str, game: _Game) -> re.Match[str] | None:
    is_row = game.actions or re.match(r"\s*+1\)\s", text) or text.count(":") > 20
    return None if is_row else _SCORES.fullmatch(text)


def _finished(match: _Match) -> Transcript | FaultError:
    try:
        return match.fault or _transcript(match)
    except FaultError as fault:
        return fault


def _transcript(match: _Match) -> Transcript:
    transcript, games = match.transcript, match.games
    if not games and "Player 1" not in transcript.tags:
        detail = "This match has no games. Each begins with a line such as `Game 1`."
        raise FaultError(transcript.start_line or transcript.line, detail, "no_game")
    names = games[0].names if games else None
    for game in games:
        if names and game.names and names[0] != names[1] and game.names == names[::-1]:
            detail = "The players have changed columns since the first game. Keep each to one."
            raise FaultError(game.line, detail)
    transcript.names = _names(transcript, names)
    columns = Columns([action for game in games for action in game.actions])
    for game, following in zip(games, [*games[1:], None], strict=False):
        for written in _written(game, following, columns):
            transcript.add(written)
    _set_up(match)
    if forfeit := _FORFEIT.fullmatch(transcript.tags.get("Forfeit").lower()):
        line = transcript.tags.line_of("Forfeit", transcript.line)
        transcript.declared = Declared(line, (2 - int(forfeit[1]),), forfeit[2])
    return transcript


def _names(transcript: Transcript, over_columns: tuple[str, str] | None) -> Sequence[str]:
    """The tags have the names in full, but not every program numbers the players from the left."""
    tagged = transcript.tags.get("Player 1"), transcript.tags.get("Player 2")
    if over_columns is None or over_columns == tagged[::-1]:
        return over_columns or tagged
    return [
        tag if f"Player {number}" in transcript.tags else name
        for number, (tag, name) in enumerate(zip(tagged, over_columns, strict=True), 1)
    ]


def _written(game: _Game, following: _Game | None, columns: Columns) -> Iterator[Written]:
    yield Written(game.line, " ".join(map(str, game.score or ())), kind="game")
    if game.cube:
        yield game.cube
    plays = [action for action in game.actions if action.kind not in CLOSING]
    for action in plays:
        side = first_side(game.actions, columns) if action is plays[0] else action.side
        if action.kind == "roll":
            # Only the last may have been resigned to, and never played.
            kind = "last roll" if action is plays[-1] else "roll"
            yield Written(action.line, f"{action.word}: {action.rest}", side, kind)
        else:
            yield Written(action.line, action.rest, side, action.kind)
    closing = [action for action in game.actions if action.kind in CLOSING]
    winner = winner_of(game.actions, columns)
    points = next((found[0] for a in closing if (found := _POINTS.match(a.rest))), "")
    if following and game.score and following.score:
        gains = [after - before for before, after in zip(game.score, following.score, strict=True)]
        # The next game's score is the best witness, since it is in nobody's column.
        if min(gains) == 0 < max(gains):
            winner, points = gains.index(max(gains)), str(max(gains))
            line = closing[-1].line if closing else following.line
            yield Written(line, points, winner, "wins" if plays else "unplayed")
            return
    if closing:
        ends_it = any("match" in action.rest.lower() for action in closing)
        kind = "unplayed" if not plays else "wins match" if ends_it else "wins"
        yield Written(closing[-1].line, points, winner, kind)


def _set_up(match: _Match) -> None:
    transcript, tags = match.transcript, match.transcript.tags
    line = transcript.start_line or transcript.line
    if match.length is None:
        detail = "The length is missing. Put `7 point match` above, or `0 point match` for money."
        raise FaultError(match.games[0].line, detail)
    if match.length > LONGEST:
        detail = f"A match is to at most {LONGEST} points, not {match.length}."
        raise FaultError(line, detail, "bad_settings")
    if (variation := tags.get("Variation")).lower() not in ("", "backgammon", "standard"):
        detail = f"The variation {quoted(variation)} is not played here, only backgammon."
        raise FaultError(tags.line_of("Variation", line), detail, "wrong_game")
    money = match.length == MONEY
    kinds = pairwise(written.kind for written in transcript.moves)
    beavered = any(first == "double" and then in ("beaver", "double") for first, then in kinds)
    beavers = money and (beavered or tags.get("Beaver").lower() == "on")
    settings = Settings(length=match.length, beavers=beavers)
    transcript.settings = settings.model_dump(exclude={"auto_doubles"})
    usual = state = new_match(settings, None)
    if money:
        said = tags.get("Jacoby").lower()
        jacoby = said == "on" if said else _shows_jacoby(transcript.moves)
        state = replace(state, stakes=replace(state.stakes, jacoby=jacoby))
    if match.games and (score := (first := match.games[0]).score) and any(score):
        # A file may begin in the middle of a match. Only a double shows that Crawford is past.
        doubled = any(action.kind == "double" for action in first.actions)
        crawford = score.count(match.length - 1) == 1 and not doubled
        state = replace(state, score=score, game=replace(state.game, crawford=crawford))
        transcript.start_line = first.line
    transcript.start = None if state == usual else write_xgid(state)


def _shows_jacoby(moves: Sequence[Written]) -> bool:
    """Whether a gammon with the cube unturned scored one point."""
    for is_heading, game in groupby(moves, lambda written: written.kind == "game"):
        *rolls, last = game
        if is_heading or last.text != "1" or not all("roll" in roll.kind for roll in rolls):
            continue
        plays = (" ".join(roll.text for roll in rolls[turn::2]) for turn in (0, 1))
        off = (sum(int(times or 1) for times in _BORNE_OFF.findall(play)) for play in plays)
        if sorted(off) == [0, CHECKERS]:
            return True
    return False
