"""`python -m scoresheet.wordlists`: add an edition of each list whose words have changed."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from domain.words.editions import Shelf, content_hash
from domain.words.lists import LENGTHS
from scoresheet.wordlists import building
from scoresheet.wordlists.inputs import block_list
from scoresheet.wordlists.recipes import RECIPES, Tiers
from scoresheet.wordlists.sources import BadSource, Sources


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.lists if name not in RECIPES]:
        parser.error(f"there is no list {unknown[0]!r}: choose from {', '.join(RECIPES)}")
    try:
        # In the recipes' order, since `pop` names the English edition.
        unchanged = [
            _build(name, options) for name in RECIPES if name in (options.lists or RECIPES)
        ]
    except (BadSource, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 1 if options.check and not all(unchanged) else 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m scoresheet.wordlists", description=__doc__)
    add = parser.add_argument
    add("lists", nargs="*", metavar="LIST", help=f"any of {', '.join(RECIPES)}; by default, all")
    add("--root", type=Path, default=Path("/"), help="where the Debian packages are unpacked")
    add("--edict", type=Path, help="an EDICT or EDICT2 file to use in place of Debian's")
    shipped = Path(str(files("domain.words").joinpath("data")))
    add("--out", type=Path, default=shipped, help="the folder of editions")
    add("--admit", action="store_true", help="take in new answers, once they have been read")
    add("--shrink", action="store_true", help="accept a list that lost many words")
    add("--check", action="store_true", help="write nothing, and exit 1 if a list would change")
    return parser


def _build(name: str, options: Namespace) -> bool:
    """Says whether the newest edition already had these very words."""
    shelf = Shelf(options.out)
    earlier = shelf.newest(name)
    english = shelf.newest("en") if name == "pop" else None
    if name == "pop" and english is None:
        raise BadSource("The pop list needs the English one. Build en first.")
    sources = Sources(options.root, options.edict)
    raw = RECIPES[name](sources)
    tiers = building.screened(raw, block_list(name) if english is None else {})
    if earlier and not options.shrink:
        building.check_whole(tiers, earlier)
    # The pop list is written word by word, so it has no answer that nobody has read.
    if earlier and english is None and not options.admit:
        unread = tiers.answers - building.words_in(earlier, "answers")
        tiers = building.without_answers(tiers, unread)
        if unread:
            print(f"{name}: new answers, left out until --admit: {' '.join(sorted(unread))}")
    _print_counts(name, raw, tiers)
    parts = building.parts_of(name, tiers, english)
    english_hash = english.manifest["hash"] if english else None
    if earlier and earlier.manifest["hash"] == content_hash(name, english_hash, parts):
        print(f"{name}: unchanged, {earlier.file.name}")
        return True
    if options.check:
        print(f"{name}: differs from the newest edition")
    else:
        path = building.write_edition(
            options.out, name, parts, english=english_hash, follows=earlier, sources=sources.noted
        )
        print(f"{name}: added {path}")
    return False


def _print_counts(name: str, raw: Tiers, kept: Tiers) -> None:
    for tier in ("allowed", "answers", "easy"):
        before, after = (Counter(map(len, getattr(tiers, tier))) for tiers in (raw, kept))
        counts = "; ".join(f"{n}: {after[n]:,} of {before[n]:,}" for n in LENGTHS[name])
        print(f"{name} {tier}, by length: {counts}; all: {after.total():,} of {before.total():,}")


if __name__ == "__main__":
    sys.exit(main())
