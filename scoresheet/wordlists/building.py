"""From a recipe's tiers to an edition on the shelf."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from domain.words import kana
from domain.words.editions import (
    DROPPED,
    MANIFEST,
    Edition,
    Manifest,
    Parts,
    content_hash,
    file_name,
)
from domain.words.lists import LENGTHS
from domain.words.spelling import ALPHABETS
from scoresheet.wordlists.inputs import NOT_WORDS, OFFENSIVE
from scoresheet.wordlists.recipes import Tiers
from scoresheet.wordlists.sources import BadSource

_MOST_LOST = 0.05
"""A dictionary loses a few words a month. One that has lost this share was cut short."""


def screened(tiers: Tiers, block_list: Mapping[str, set[str]]) -> Tiers:
    """A blocked word is never hidden, but stays guessable."""
    allowed = tiers.allowed - block_list.get(NOT_WORDS, set())
    offensive = (tiers.offensive | block_list.get(OFFENSIVE, set())) & allowed
    blocked = offensive.union(*block_list.values())
    return replace(without_answers(tiers, blocked), allowed=allowed, offensive=offensive)


def without_answers(tiers: Tiers, words: set[str]) -> Tiers:
    return replace(tiers, answers=tiers.answers - words, easy=tiers.easy - words)


def words_in(edition: Edition, tier: str) -> set[str]:
    parts = (part for part in edition.manifest["parts"] if part.startswith(f"{tier}-"))
    return {word for part in parts for word in edition.lines(part)}


def check_whole(tiers: Tiers, earlier: Edition) -> None:
    for tier, now in (("allowed", tiers.allowed), ("answers", tiers.answers)):
        before = words_in(earlier, tier)
        if len(now) < len(before) * (1 - _MOST_LOST):
            raise BadSource(
                f"The {earlier.name} {tier} would fall from {len(before):,} to {len(now):,} words. "
                "Is the dictionary whole? If this is meant, pass --shrink."
            )


def parts_of(name: str, tiers: Tiers, english: Edition | None) -> Parts:
    parts: dict[str, list[str]] = {}
    for tier, words in (
        ("allowed", tiers.allowed),
        ("answers", tiers.answers),
        ("easy", tiers.easy),
    ):
        for word in sorted(words):
            parts.setdefault(f"{tier}-{len(word)}", []).append(word)
    for length in LENGTHS[name]:
        easy = parts.get(f"easy-{length}")
        if easy is None:
            raise BadSource(f"The {name} list would have no easy word of length {length}.")
        if english is None:
            parts[f"ranking-{length}"] = [ranking(name, easy)]
        else:
            # English hides no word of 3 or 7 letters, so those take the nearest length's ranking.
            nearest = min(LENGTHS[english.name], key=lambda other: abs(other - length))
            parts[f"ranking-{length}"] = [*english.lines(f"ranking-{nearest}")]
    parts["offensive"] = sorted(tiers.offensive)
    parts["categories"] = sorted(f"{word}, {clue}" for word, clue in tiers.categories.items())
    return {part: lines for part, lines in parts.items() if lines}


def ranking(name: str, easy: Iterable[str]) -> str:
    holding = Counter(letter for word in easy for letter in {*map(kana.base, word)})
    letters = {*map(kana.base, ALPHABETS[name])}
    return "".join(sorted(letters, key=lambda letter: (-holding[letter], letter)))


def write_edition(
    folder: Path,
    name: str,
    parts: Parts,
    *,
    english: str | None,
    follows: Edition | None,
    sources: list[str],
) -> Path:
    """Adds a file. No edition that is already there is touched."""
    manifest = Manifest(
        hash=content_hash(name, english, parts),
        follows=follows.manifest["hash"] if follows else None,
        english=english,
        parts=sorted(parts),
        sources=sources,
    )
    before = follows.parts() if follows else {}
    members = {MANIFEST: json.dumps(manifest, indent=2)}
    for part in sorted({*before, *parts}):
        old, new = {*before.get(part, ())}, {*parts.get(part, ())}
        if changes := [DROPPED + line for line in sorted(old - new)] + sorted(new - old):
            members[part] = "\n".join(changes)
    path = folder / file_name(name, follows.number + 1 if follows else 1, manifest["hash"])
    # A half-written file under the real name would be taken for the current edition.
    draft = path.with_suffix(".draft")
    with ZipFile(draft, "w") as archive:
        for member, text in members.items():
            # A bare ZipInfo is dated 1980, so the bytes do not depend on the day of the build.
            archive.writestr(ZipInfo(member), f"{text}\n", ZIP_DEFLATED, compresslevel=9)
    return draft.rename(path)
