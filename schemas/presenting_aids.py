"""Builds the answers that `schemas.aids` describes."""

from domain.aids.hints import Help, Suggested, policy_of, turn_of
from domain.games.lines.advice import EVEN_PERCENT, chance_of_winning
from domain.games.lines.reading import Outlook
from domain.games.lines.review import compared_with, notes_on
from domain.games.lines.story import Laid, Story
from domain.match.state import Match
from domain.refusals import Refused
from schemas.aids import ReadingQuery
from scoresheet.record.canonical import Json

_BY_RESULT: dict[int, Outlook] = {100: "winning", EVEN_PERCENT: "even", 0: "lost"}


def reading_view(match: Match, story: Story, version: int, asked: ReadingQuery) -> Json:
    """It reads the position, so it belongs off the event loop."""
    reading, colours = story.reading, story.play.seating.colours
    outlook = [reading.outlook_of(colour) for colour in colours]
    lost = [stone for stone in story.losing_moves if reading.outlook_of(stone.colour) == "lost"]
    warning, forced, chance = None, story.board.grid.named(reading.finding.forced), None
    # A resignation, a flag or a limit ends a game that the board alone would call open.
    ended = match.outcome if version == match.version and match.status == "finished" else None
    if ended:
        chance = [
            100 * (seat in ended.winners) if ended.winners else EVEN_PERCENT for seat in (0, 1)
        ]
        outlook, forced = [_BY_RESULT[percent] for percent in chance], []
    elif reading.needs_an_answer:
        warning = "answer_this"
    elif reading.is_forming and match.terms.settings.early_warning:
        warning = "forming"
    if asked.chance and not ended:
        movers = chance_of_winning(story.board, story.play.position)
        chance = [movers if colour == reading.turn else 100 - movers for colour in colours]
    return {
        "version": version,
        "outlook": outlook,
        "decided": bool(ended) or reading.finding.decided,
        "warning": warning,
        "warned": colours.index(reading.turn) if warning else None,
        "forced": forced if asked.awareness == "full" else None,
        "losing_move": _stone_view(story, lost[-1]) if lost else None,
        "threats_ignored": story.ignored,
        "chance": chance if asked.chance else None,
    }


def review_view(match: Match, story: Story) -> Json:
    """It replays the game several times, so it belongs off the event loop."""
    winner = None
    for seat in match.outcome.winners if match.outcome else ():
        own = sum(stone.seat == seat for stone in story.losing_moves)
        winner = {"seat": seat, "losing_moves": own, "run_of_wins": None}
    return {
        "compared": [row.slug for row in compared_with(story)],
        "notes": [
            _stone_view(story, stone) | {"rules": rules, "note": difference, "shape": shape}
            for rules, difference, stone, shape in notes_on(story)
        ],
        "losing_moves": [_stone_view(story, stone) for stone in story.losing_moves],
        "threats_ignored": story.ignored,
        "winner": winner,
    }


def hints_view(match: Match, had: Help, reader: str, position: int) -> Json:
    now, policy, yours = had.at(turn_of(match)), policy_of(match), match.seats_of(reader)
    asked = None
    if now.asked and not now.advice:
        asked = {"seat": now.asked.to, "moves": match.rules.legal(match.state, now.asked.to).moves}
    mover = next((seat for seat in yours if seat in match.turn), None)
    both_people = bool(match.turn) and not any(seat.bot for seat in match.seats)
    may = {
        "take": mover is not None and not now.hint and had.left(mover, policy) != 0,
        "give": both_people and any(had.may_give(seat, policy) for seat in yours),
        "ask": both_people and mover is not None and not now.asked,
        "advise": now.asked and not now.advice and 1 - now.asked.to in yours,
    }
    return {
        "version": match.version,
        "policy": policy,
        "left": [had.left(seat, policy) for seat in (0, 1)],
        "taken": had.taken,
        "received": had.received,
        "may": [act for act, allowed in may.items() if allowed],
        "hint": _suggestion(match, now.hint) if now.hint and now.hint.to in yours else None,
        "asked": asked,
        "advice": now.advice and _suggestion(match, now.advice),
        "position": position,
    }


def _suggestion(match: Match, suggested: Suggested) -> Json:
    board = match.state.stage.board
    try:
        point = board.grid.names[board.parse(match.state.position, suggested.move)]
    except Refused:
        point = None
    return {"seat": suggested.to, "move": suggested.move, "point": point}


def _stone_view(story: Story, stone: Laid) -> Json:
    return {
        "ply": stone.ply,
        "version": stone.version,
        "seat": stone.seat,
        "colour": story.board.colours[stone.colour],
        "move": stone.move,
        "point": story.point_of(stone),
    }
