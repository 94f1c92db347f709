"""The hidden word as a puzzle that a run can hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from domain.games.hidden_word import guessing, making, scoring, view
from domain.games.hidden_word.board import Board
from domain.games.hidden_word.settings import MODES, HiddenWordSettings, ListName, modes_of, settled
from domain.rules import RulesText
from domain.runs.daily_words import DailyWord
from domain.runs.pricing import Price
from domain.runs.puzzle import Commission, Effort, Puzzle, Setting, Sight
from domain.words.lists import LENGTHS, current_list
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_RUNGS = {
    **{name: {4: 50, 5: 90, 6: 125} for name in ("en", "fr", "de")},
    "ja": {3: 50, 4: 90, 5: 125},
    "pop": {3: 50, 4: 80, 5: 105, 6: 125, 7: 125},
}
_REFERENCE_PER_LETTER = 160


class HiddenWord(Puzzle[HiddenWordSettings, Board]):
    slug, name, family = "hidden-word", "Hidden Word", "Words"
    settings_form = HiddenWordSettings
    state_view = view.HiddenWordView
    lists = get_args(ListName)
    notation = "A move is a guess. It is marked H for a hit, N near, K kin and - a miss."

    def text(self) -> RulesText:
        return {
            "object": "Find the secret word before the rows run out.",
            "board": (
                "A row for each guess: 8, 7 or 6 on easy, medium or hard. The words are English, "
                "French, German, kana, or names from popular culture with a category as the clue."
            ),
            "play": (
                "Guess any listed word of the right length. A letter is a hit in its right place, "
                "near if the word has it elsewhere, and otherwise a miss. A kana is matched by its "
                "base, with a flag if its size or voicing is wrong, and is kin if the secret's "
                "kana in that place is of the same row."
            ),
            "house_rules": (
                "Strict makes each guess use what has been shown. Two or four words share their "
                "guesses. In dodge the word changes for as long as it can without making a mark "
                "untrue. In backwards you must fill every row without playing the word, repeating "
                "a guess or ignoring a mark. Each list has a daily word at each length."
            ),
        }

    def settle(self, asked: Json) -> tuple[HiddenWordSettings, Sequence[str]]:
        return settled(super().settle(asked)[0])

    def variety(self, settings: HiddenWordSettings) -> str:
        return f"{settings.list}-{settings.length}-{settings.mode}-{settings.played_level}"

    def make(self, settings: HiddenWordSettings, commission: Commission) -> Setting:
        return making.make(settings, commission)

    def board(self, settings: HiddenWordSettings, setting: Setting) -> Board:
        return Board.set_out(settings, setting)

    def hints_at_start(self, settings: HiddenWordSettings) -> int:
        return int(settings.head_start)

    def archived(self, commission_for: Callable[[str], Commission]) -> Json:
        """The words of each list, length and mode, as in `{"en": {"5": {"classic": [...]}}}`."""

        def words(**fields: Any) -> list[str]:
            settings = HiddenWordSettings(**fields)
            return making.secret_words(settings, commission_for(self.variety(settings)))

        return {
            name: {
                str(length): {
                    mode: hidden
                    for mode in modes_of(name)
                    if (hidden := words(list=name, length=length, mode=mode))
                }
                for length in LENGTHS[name]
            }
            for name in self.lists
        }

    def enter(self, board: Board, move: str) -> Json:
        return board.enter(move)

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        guesses = guessing.sensible_guesses(board)
        return chance.choice(guesses)

    def ending(self, board: Board) -> str | None:
        return board.ending()

    def points(self, board: Board, effort: Effort) -> int:
        return scoring.points(board, effort)

    def price(self, settings: HiddenWordSettings) -> Price:
        # Each board is scored apart, so the letters of them all count.
        letters = settings.length * max(1, MODES[settings.mode].words)
        rung = _RUNGS[settings.list][settings.length]
        return Price.at(settings.played_level, rung, _REFERENCE_PER_LETTER * letters)

    def list_of(self, settings: HiddenWordSettings) -> str:
        return settings.list

    def daily_words(self) -> Mapping[str, DailyWord]:
        offered = (
            HiddenWordSettings(list=name, length=length, mode=mode)
            for name in self.lists
            for mode in modes_of(name)
            for length in LENGTHS[name]
        )
        return {
            self.variety(s): DailyWord(
                s.list, s.mode, s.length, s.played_level, current_list(s.list).attribution
            )
            for s in offered
        }

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)
