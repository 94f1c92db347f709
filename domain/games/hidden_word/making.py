"""Chooses a run's secrets, its free row and its head start."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from domain.games.hidden_word.marking import MISS, bases, mark
from domain.games.hidden_word.settings import KANA_LIST, MODES, HiddenWordSettings
from domain.games.hidden_word.surviving import way_through
from domain.runs.puzzle import Commission, Setting
from domain.words.cycles import positions_on, words_at
from domain.words.lists import WordList, current_list
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance


def make(settings: HiddenWordSettings, commission: Commission) -> Setting:
    words, mode = current_list(settings.list), MODES[settings.mode]
    secrets = secret_words(settings, commission)
    sealed: Json = {"words": secrets} if secrets else {"seed": commission.seed.hex()}
    free_row = None
    if settings.list == KANA_LIST and mode.is_a_hunt and settings.played_level != "hard":
        chance = Chance(commission.seed, "free-row")
        if free_row := _free_row(words, settings.length, secrets, chance):
            sealed["free_row"] = free_row
    if settings.head_start:
        chance = Chance(commission.seed, "head-start")
        sealed["absent"] = _head_start(words, settings.length, [*secrets, free_row or ""], chance)
    if categories := [category for word in secrets if (category := words.category(word))]:
        sealed["categories"] = categories
    public: Json = {"list": words.hash}
    if commission.day is not None:
        public["number"] = commission.day
    if words.attribution:
        public["attribution"] = words.attribution
    return Setting(sealed, public)


def secret_words(settings: HiddenWordSettings, commission: Commission) -> list[str]:
    words, count = current_list(settings.list), MODES[settings.mode].words
    if not count:
        return []
    drawn = _candidates(words, settings, commission)
    if settings.mode != "backwards":
        return list(islice(drawn, count))
    rows, allowed = MODES["backwards"].rows[settings.played_level], words.allowed(settings.length)
    in_kana = settings.list == KANA_LIST
    return [next(word for word in drawn if way_through(word, rows, allowed, in_kana=in_kana))]


def _candidates(
    words: WordList, settings: HiddenWordSettings, commission: Commission
) -> Iterator[str]:
    """A day's own words come first, so closing a day seldom pays for the shuffle."""
    if (day := commission.day) is not None:
        places = positions_on(day, settings.mode)
        yield from words_at(
            commission.secret, settings.list, settings.length, settings.mode, places
        )
    yield from Chance(commission.seed, "words").shuffled(answer_tier(words, settings))


def answer_tier(words: WordList, settings: HiddenWordSettings) -> Sequence[str]:
    easy = settings.played_level == "easy"
    return words.easy(settings.length) if easy else words.answers(settings.length)


def _free_row(words: WordList, length: int, secrets: Sequence[str], chance: Chance) -> str | None:
    struck, offensive = set(bases("".join(secrets))), set(words.offensive())
    for tier in (words.answers(length), words.allowed(length)):
        misses = [
            word
            for word in tier
            if struck.isdisjoint(bases(word))
            and word not in offensive
            and set(chain.from_iterable(mark(word, secret) for secret in secrets)) == {MISS}
        ]
        if misses:
            return chance.choice(misses)
    return None


def _head_start(words: WordList, length: int, known: Sequence[str], chance: Chance) -> list[str]:
    struck = set(bases("".join(known)))
    commonest = [letter for letter in words.ranking(length) if letter not in struck][: 2 * length]
    return sorted(chance.shuffled(commonest)[:length])
