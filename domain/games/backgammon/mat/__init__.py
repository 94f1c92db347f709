"""Backgammon matches in the `.mat` files that Jellyfish began and every program now writes."""

import re
from collections.abc import Iterable, Iterator

from domain.files.format import FileFormat, Step
from domain.files.story import Story
from domain.files.transcript import Declared, FaultError, Transcript, Written
from domain.games.backgammon.mat.claims import steps_for
from domain.games.backgammon.mat.reading import matches_in
from domain.games.backgammon.mat.writing import write_match
from domain.games.backgammon.scoring import by_score
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import Backgammon

_SIGNS = re.compile(r"\d\s+point\s+match|\b[1-6]{2}:\s+\w+/\w", re.IGNORECASE)


class Mat(FileFormat):
    name = suffix = "mat"
    media_type = "text/plain"

    def likelihood(self, text: str) -> int:
        return 2 if _SIGNS.search(text) else 0

    def read(self, text: str) -> Iterator[Transcript | FaultError]:
        return matches_in(text)

    def steps(self, state: Backgammon, written: Written) -> Iterable[Step]:
        return steps_for(state, written)

    def declared(self, transcript: Transcript, state: Backgammon) -> Declared | None:
        """A money session has no target, so it is over when its file stops between games."""
        if transcript.declared or state.stakes.length != MONEY or state.game.begun:
            return transcript.declared
        standing = by_score(state, "declared")
        ended = Declared(transcript.line, standing.winners, standing.reason, standing.score)
        return ended if state.games else None

    def write(self, story: Story) -> str:
        return write_match(story)
