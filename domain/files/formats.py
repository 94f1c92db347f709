"""Finds the formats that the families of games list."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import domain.games
from domain.files.format import FileFormat
from domain.refusals import Refused, Unreadable, quoted
from domain.rules import AnyRules

_BEGINNING = 64 * 1024


@cache
def standard_formats() -> Mapping[str, Sequence[FileFormat]]:
    """By slug. A game's first format is its usual one, and reads the files of all the others."""
    found: dict[str, list[FileFormat]] = {}
    for folder in iter_modules(domain.games.__path__):
        for listed in getattr(import_module(f"domain.games.{folder.name}"), "FORMATS", ()):
            found.setdefault(listed.rules.slug, []).append(listed)
    return found


def format_for(rules: AnyRules, name: str | None = None) -> FileFormat:
    formats = standard_formats()
    known = sorted({each.name for listed in formats.values() for each in listed})
    wanted = name and name.strip().lower()
    if wanted is not None and wanted not in known:
        detail = f"There is no format {quoted(name)}. Use: {', '.join(known)}."
        raise Unreadable("unknown_format", detail, field="format")
    if rules.slug not in formats:
        detail = f"{rules.name} has no standard file format. A match's record has everything."
        raise Refused("no_format", detail)
    for each in formats[rules.slug]:
        if wanted in (None, each.name):
            return each
    names = " or ".join(each.name for each in formats[rules.slug])
    raise Refused("wrong_format", f"{rules.name} is written as {names}, not as {wanted}.")


def likeliest_formats(text: str, suffix: str = "") -> Sequence[FileFormat]:
    """Those that a file could equally be in, the commonest game first."""
    readers = [listed[0] for listed in standard_formats().values()]
    beginning = text[:_BEGINNING]
    scores = [(each.likelihood(beginning), each.suffix == suffix.lower()) for each in readers]
    best = max(scores)
    return [
        each for each, score in zip(readers, scores, strict=True) if score == best and any(best)
    ]
