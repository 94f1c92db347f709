"""Reversi and its kin, in which a disc turns the enemy discs that it flanks."""

from domain.boards.rules import BoardRules
from domain.games.flips.rows import ROWS
from domain.games.flips.transcripts import BareTranscript, TaggedTranscript

GAMES = tuple(BoardRules(row) for row in ROWS)
FORMATS = tuple(
    kind(rules)
    for rules in GAMES
    if rules.game.layout.shape == "square"
    for kind in (TaggedTranscript, BareTranscript)
)
