"""`python -m scoresheet.levels`: make each size of fixed levels that has no file yet."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path
from time import process_time

import orjson

from domain.games.number_link.levels import LEVELS as LINK_LEVELS
from domain.games.pipes.grading import REFERENCE
from domain.games.pipes.levels import LEVELS as PIPES_LEVELS
from domain.runs.levels import LevelBook, packed
from scoresheet.levels.arranging import Maker, arrange
from scoresheet.levels.number_link import LinkMaker
from scoresheet.levels.pipes import PipesMaker, reference_boards

_PUZZLES: dict[str, tuple[LevelBook, Callable[[int, int], Maker]]] = {
    "pipes": (PIPES_LEVELS, PipesMaker),
    "number-link": (LINK_LEVELS, LinkMaker),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m scoresheet.levels", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="PUZZLE[/SIZE]", help="by default, all")
    parser.add_argument("--out", type=Path, help="a folder to fill, in place of the package")
    options = parser.parse_args(arguments)
    jobs = _jobs()
    known = {*jobs, *_PUZZLES}
    if unknown := [name for name in options.jobs if name not in known]:
        parser.error(f"there is no {unknown[0]!r}: choose from {', '.join([*_PUZZLES, *jobs])}")
    for name, (shipped, make) in jobs.items():
        puzzle = name.partition("/")[0]
        if options.jobs and {name, puzzle}.isdisjoint(options.jobs):
            continue
        path = options.out / puzzle / shipped.name if options.out else Path(str(shipped))
        # Solves and records are tied to released boards, so a file is never made again.
        if path.exists():
            print(f"{name}: kept")
            continue
        began = process_time()
        _write_whole(path, make())
        print(f"{name}: made in {process_time() - began:.0f} s of processor time", flush=True)
    return 0


def _jobs() -> dict[str, tuple[Traversable, Callable[[], bytes]]]:
    return {"pipes/reference": (REFERENCE, lambda: orjson.dumps(reference_boards()))} | {
        f"{puzzle}/{size}": (book.file(size), partial(_make_size, puzzle, size))
        for puzzle, (book, _) in _PUZZLES.items()
        for size in book.counts
    }


def _make_size(puzzle: str, size: str) -> bytes:
    book, maker = _PUZZLES[puzzle]
    return packed(arrange(maker(*map(int, size.split("x"))), book.counts[size]))


def _write_whole(path: Path, content: bytes) -> None:
    """A run that is cut short leaves no half of a file for the next to keep."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(content)
    draft.replace(path)


if __name__ == "__main__":
    sys.exit(main())
