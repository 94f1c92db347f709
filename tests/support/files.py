"""Imports and exports with no server around them."""

from typing import NamedTuple

from domain.catalogue import standard_catalogue
from domain.files.formats import format_for
from domain.files.importing import games_in, heading_of, refereed, transcribe
from domain.files.story import Story
from domain.files.transcript import FaultError, Heading
from domain.match.commands import Circumstances
from domain.match.state import Match
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from tests.support.playing import Playing, player_id

CATALOGUE = standard_catalogue()


class Imported(NamedTuple):
    match: Match
    heading: Heading

    @property
    def view(self):
        return self.match.rules.view(self.match.state, ())

    @property
    def result(self):
        return self.match.outcome.winners, self.match.outcome.reason


def read(slug, content):
    """Each game of a file, refereed: an `Imported`, or its `FaultError`."""
    reader, found = format_for(CATALOGUE.game(slug)), []
    for game in games_in(reader, content.encode() if isinstance(content, str) else content):
        try:
            if isinstance(game, FaultError):
                raise game
            match = refereed(CATALOGUE, reader, game)
            found.append(Imported(match, heading_of(reader, game, match)))
        except FaultError as fault:
            found.append(fault)
    return found


def one(slug, content):
    (game,) = read(slug, content)
    assert isinstance(game, Imported), game
    return game


def fault_in(slug, content):
    (fault,) = read(slug, content)
    assert isinstance(fault, FaultError), fault
    return fault


class Transcribed(Playing):
    """The one game of a file as a signed record."""

    def __init__(self, slug, content):
        super().__init__(slug)
        self.sheet, self.entries = Sheet(CATALOGUE, self.sheet.id), []
        reader = format_for(CATALOGUE.game(slug))
        (game,) = games_in(reader, content.encode() if isinstance(content, str) else content)
        self.heading = heading_of(reader, game, transcribe(reader, game, self._send))

    def _send(self, body, given):
        by = None if self.entries else player_id(0)
        self._submit(Submission(body, Circumstances(by, self.now, given)))
        return self.match


def exported(game, name=None, players=None):
    """A `Playing` as a file."""
    match = game.match
    usual = Heading(players or [f"player-{seat}" for seat in range(len(match.seats))])
    story = Story.of(match, game.entries, getattr(game, "heading", usual), "https://example.org")
    return format_for(match.rules, name).write(story)
