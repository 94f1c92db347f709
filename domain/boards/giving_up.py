"""Resigning and forfeiting, at a table for two, in teams and in a group."""

from dataclasses import replace

from domain.boards.events import ColourRetired
from domain.boards.state import Play
from domain.refusals import Refused
from domain.rules import Forfeit, Outcome


def objection(play: Play, seat: int) -> Refused | None:
    has_partner = any(seat in team and len(team) > 1 for team in play.seating.holders)
    if has_partner and seat != play.mover:
        return Refused("not_your_turn", "Only the player to move can resign for their team.")
    return None


def forfeit(play: Play, seat: int, reason: str) -> Forfeit:
    """A group plays on for as long as two of its colours are left."""
    colours = play.seating.colours
    left = set(colours) - play.stage.board.retired(play.position) - {colours[seat]}
    if len(left) > 1:
        return Forfeit(None, [ColourRetired(seat=seat)])
    winners = tuple(other for other, colour in enumerate(colours) if colour in left)
    return Forfeit(Outcome(winners, "resign" if reason == "resigned" else reason))


def retired(play: Play, seat: int) -> Play:
    position = play.stage.board.retire(play.position, play.seating.colours[seat])
    # A colour that was stuck may have room now, and no take-back brings a player back.
    return replace(play, position=position, verdict=position.verdict, passes=(), earlier=None)
