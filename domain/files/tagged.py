"""What the formats modelled on PGN have in common, beyond their syntax."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import fill

from domain.files.format import FileFormat
from domain.files.movetext import Dialect, games_of
from domain.files.story import Story
from domain.files.tag_pairs import merged, write_tag
from domain.files.transcript import Declared, FaultError, Transcript
from domain.refusals import Refused, quoted

LINE_WIDTH = 79

FIRST_WINS, SECOND_WINS, DRAWN, UNDECIDED = "1-0", "0-1", "1/2-1/2", "*"
_RESULTS = {
    **dict.fromkeys((FIRST_WINS, "+--", "+/-"), FIRST_WINS),
    **dict.fromkeys((SECOND_WINS, "--+", "-/+"), SECOND_WINS),
    **dict.fromkeys((DRAWN, "½-½", "1/2", "½", "0.5-0.5", "="), DRAWN),
    **dict.fromkeys((UNDECIDED, "", "?", "0-0"), UNDECIDED),
}
RESULT = r"1[-–]0|0[-–]1|1/2[ ]?[-–][ ]?1/2|½[-–]½|0\.5-0\.5|1/2"

_TERMINATIONS = {
    "time": "time forfeit",
    "away": "abandoned",
    "declared": "adjudication",
}
"""By our reason: the words of the PGN standard."""
_REASONS = {
    "time": ("time",),
    "away": ("abandon",),
    "declared": ("adjudicat", "infraction", "death", "emergency"),
}


class TaggedFormat(FileFormat):
    dialect: Dialect
    side_tags: tuple[str, str]
    """By side: the tag that names its player."""
    first_side: int = 0
    """The side that a result names first."""

    # Reading

    def read(self, text: str) -> Iterator[Transcript | FaultError]:
        for found in self.split(text):
            if isinstance(found, FaultError):
                yield found
                continue
            try:
                if not found.moves and "Result" not in found.tags:
                    raise FaultError(
                        found.line, "These tags have no moves and no result.", "no_game"
                    )
                found.names = [found.tags.get(tag) for tag in self.side_tags]
                found.declared = self._declared(found)
                self.set_up(found)
            except FaultError as fault:
                yield fault
            except Refused as refusal:
                yield FaultError(found.start_line or found.line, refusal.detail, refusal.code)
            else:
                yield found

    def split(self, text: str) -> Iterator[Transcript | FaultError]:
        return games_of(text, self.dialect)

    @abstractmethod
    def set_up(self, game: Transcript) -> None:
        """Fill in the settings and the start from the tags, and mend the spelling of the moves."""

    def result_in(self, text: str, line: int) -> Declared | None:
        if (result := _RESULTS.get(text)) is None:
            detail = f"{quoted(text)} is not a result. Write 1-0, 0-1, 1/2-1/2 or *."
            raise FaultError(line, detail)
        if result == UNDECIDED:
            return None
        if result == DRAWN:
            return Declared(line, (), "agreement")
        return Declared(line, (self.first_side ^ (result == SECOND_WINS),), "resigned")

    def _declared(self, game: Transcript) -> Declared | None:
        said = [(game.tags.get("Result"), game.tags.line_of("Result", game.line))]
        if game.moves and game.moves[-1].kind == "result":
            closing = game.moves.pop()
            said.append((closing.text, closing.line))
        tidy = (
            (text.replace(" ", "").replace("–", "-").replace(":", "-"), at) for text, at in said
        )
        results = [result for text, line in tidy if (result := self.result_in(text, line))]
        if not results:
            return None
        if results[0].winners != results[-1].winners:
            detail = f"The moves close with {said[-1][0]}, but the Result tag says {said[0][0]}."
            raise FaultError(results[-1].line, f"{detail} Correct one of them.", "wrong_result")
        # Some sites write a sentence here, with the winner's name in it.
        how = game.tags.get("Termination").lower()
        for name in game.names:
            how = how.removeprefix(f"{name.lower()} ")
        reasons = (reason for reason, signs in _REASONS.items() if any(s in how for s in signs))
        return results[0]._replace(reason=next(reasons, results[0].reason))

    # Writing

    def result_of(self, story: Story) -> str:
        outcome = story.match.outcome
        if outcome is None or not story.has_result:
            return UNDECIDED
        if not outcome.winners:
            return DRAWN
        side = self.sides(story.match.state)[outcome.winners[0]]
        return FIRST_WINS if side == self.first_side else SECOND_WINS

    def tag_section(self, story: Story, facts: Mapping[str, str | None]) -> str:
        sides, outcome, day = self.sides(story.match.state), story.match.outcome, story.day
        order = (self.first_side, 1 - self.first_side)
        names = {self.side_tags[side]: story.name_of(sides.index(side)) or "?" for side in order}
        known = names | {"Result": self.result_of(story)}
        usual = {
            "Event": "?" if day is None else f"{story.match.rules.name} on Scoresheet",
            "Site": "?" if day is None else story.site,
            "Date": "????.??.??" if day is None else f"{day:%Y.%m.%d}",
            "Round": "?" if day is None else "-",
            **known,
        }
        if outcome and outcome.reason in _TERMINATIONS:
            usual["Termination"] = _TERMINATIONS[outcome.reason]
        # A name of several words is read, but is no tag to other programs.
        kept = {"_".join(name.split()): value for name, value in story.heading.tags.items()}
        tags = merged(usual, kept, {**known, **facts})
        return "".join(f"{write_tag(name, value)}\n" for name, value in tags.items())


def numbered(moves: Iterable[str], *, first: int = 1, second_begins: bool = False) -> list[str]:
    """Each move of the side that opens has its number joined to it."""
    words: list[str] = []
    for ply, move in enumerate(moves, second_begins):
        number = f"{first + ply // 2}{'...' if ply % 2 else '.'} "
        words.append(move if words and ply % 2 else number + move)
    return words


def wrapped(words: Sequence[str]) -> str:
    """As lines, in which no move is parted from its number."""
    text = " ".join(word.replace(" ", "\0") for word in words)
    return fill(text, LINE_WIDTH, break_on_hyphens=False).replace("\0", " ") + "\n"
