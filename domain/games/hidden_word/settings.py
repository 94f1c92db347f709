"""The lists, levels and modes of the hidden word, and which of them go together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from domain.forms import narrowed
from domain.rules import bad_settings
from domain.runs.pricing import Difficulty
from domain.runs.settings import Daily, Timed, is_daily
from domain.words.lists import LENGTHS

ListName = Literal["en", "fr", "de", "ja", "pop"]
Level = Difficulty
ModeName = Literal["classic", "two-words", "four-words", "dodge", "backwards"]

KANA_LIST = "ja"


@dataclass(frozen=True, slots=True)
class Mode:
    rows: Mapping[Level, int]
    words: int = 1
    """How many are hidden at the start."""
    is_a_hunt: bool = True
    """The aim is to find words that stay put, so a free row or a head start can help."""


MODES: Mapping[ModeName, Mode] = {
    "classic": Mode({"easy": 8, "medium": 7, "hard": 6}),
    "two-words": Mode({"easy": 9, "medium": 8, "hard": 7}, words=2),
    "four-words": Mode({"easy": 11, "medium": 10, "hard": 9}, words=4),
    "dodge": Mode({"easy": 8, "medium": 8, "hard": 7}, words=0, is_a_hunt=False),
    "backwards": Mode({"easy": 6, "medium": 7, "hard": 8}, is_a_hunt=False),
}


def usual_level(list_name: str) -> Level:
    return "easy" if list_name == KANA_LIST else "medium"


def modes_of(list_name: str) -> Sequence[ModeName]:
    return [name for name, mode in MODES.items() if mode.is_a_hunt or list_name != "pop"]


_NO_HEAD_START = {"head_start": [False]}


class HiddenWordSettings(Daily, Timed):
    model_config = narrowed(
        *(
            ({"list": [name]}, {"length": LENGTHS[name], "mode": modes_of(name)})
            for name in LENGTHS
        ),
        ({"daily": [True]}, {"level": [None]}),
        ({"seats": [2]}, _NO_HEAD_START),
        ({"mode": [name for name, mode in MODES.items() if not mode.is_a_hunt]}, _NO_HEAD_START),
        ({"level": ["medium", "hard"]}, _NO_HEAD_START),
        (
            {"level": [None], "list": [n for n in LENGTHS if usual_level(n) != "easy"]},
            _NO_HEAD_START,
        ),
    )

    list: ListName = "en"
    """English, French, German, kana, or names and terms from popular culture."""
    length: Annotated[int, Field(ge=3, le=7)] = 5
    """4 to 6; in kana 3 to 5, and in `pop` 3 to 7."""
    level: Level | None = None
    """Left out, it is easy in kana and otherwise medium. A daily word is always at that level."""
    mode: ModeName = "classic"
    """`pop` has neither `dodge` nor `backwards`."""
    strict: bool = False
    """Each guess must use what the earlier ones have shown."""
    head_start: bool = False
    """On easy: be told of letters that are not in the word, for 50 points."""

    @property
    def played_level(self) -> Level:
        return self.level or usual_level(self.list)


def settled(asked: HiddenWordSettings) -> tuple[HiddenWordSettings, Sequence[str]]:
    if asked.length not in (lengths := LENGTHS[asked.list]):
        detail = f"The list {asked.list} has words of length {lengths[0]} to {lengths[-1]}."
        raise bad_settings("settings.length", detail)
    if asked.mode not in (modes := modes_of(asked.list)):
        detail = f"The list {asked.list} has no {asked.mode}. Use: {', '.join(modes)}."
        raise bad_settings("settings.mode", detail)
    level, notices = asked.played_level, []
    if is_daily(asked) and level != usual_level(asked.list):
        level = usual_level(asked.list)
        notices.append(f"The daily word of this list is played at level {level}.")
    if asked.head_start and not MODES[asked.mode].is_a_hunt:
        raise bad_settings("settings.head_start", f"There is no head start in {asked.mode}.")
    if asked.head_start and level != "easy":
        detail = f"A head start is for level easy, and this run is at {level}."
        raise bad_settings("settings.head_start", detail)
    return asked.model_copy(update={"level": level}), notices
