"""Holds the puzzle that a run was given to the settings that its player asked for."""

from collections.abc import Sequence
from typing import Any

from domain.match.state import Terms
from domain.runs.editions import Edition, day_at
from domain.runs.levelled import level_in
from domain.runs.rules import RunRules
from domain.words.cycles import WORDS_A_DAY
from domain.words.lists import WordList, list_by_hash
from domain.words.pools import pools


def fault_in_puzzle(terms: Terms) -> str | None:
    """As far as this copy opens it. Which of the fitting puzzles it got is the server's word."""
    rules, settings, given = terms.rules, terms.settings, terms.provisions or {}
    if not isinstance(rules, RunRules):
        return f"{rules.name} takes no puzzle" if given else None
    if "edition" not in given:
        return "the run names no edition"
    edition, due = Edition.from_fact(given["edition"]), rules.edition(settings, terms.created_at)
    if (edition.variety, edition.day) != (due.variety, due.day):
        return f"its edition is {_named(edition)}, but its settings give {_named(due)}"
    if edition.day and edition.day > day_at(terms.created_at):
        return f"its edition is of {edition.day}, a day that had not come"
    level = level_in(rules.puzzle, settings)
    if (edition.level is None) != (level is None):
        return "its edition and its settings disagree on whether it is a fixed level"
    if level and "puzzle" in given and given["puzzle"] != level.setting().sealed:
        return f"its board is not that of level {level.number} of {level.size}"
    if (list_name := rules.puzzle.list_of(settings)) is None or "list" not in edition.made_with:
        return None
    words = list_by_hash(edition.made_with["list"])
    if words.name != list_name:
        return f"its word list is {words.name}, but its settings give {list_name}"
    if "puzzle" in given and hasattr(settings, "mode"):
        return _fault_in_words(given["puzzle"].get("words", []), words, settings, edition)
    return None


def _fault_in_words(
    hidden: Sequence[str], words: WordList, settings: Any, edition: Edition
) -> str | None:
    """A word from outside the list could never be found, and the player would seem to have lost."""
    due = WORDS_A_DAY.get(settings.mode, 0)
    if not len(hidden) == len(set(hidden)) == due:
        return f"it hides {len(set(hidden))} different words, but its settings give {due}"
    # A day's word comes from a frozen pool, which may be of an older edition of the list.
    frozen = pools(words.name, settings.length) if edition.day else ()
    sources = [words.allowed(settings.length), *(pool.words for pool in frozen)]
    for word in hidden:
        if not any(word in source for source in sources):
            return f"it hides {word!r}, which is no word of that length in its list"
    return None


def _named(edition: Edition) -> str:
    return edition.key or edition.variety
