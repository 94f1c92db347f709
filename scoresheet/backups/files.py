"""Files that appear whole, on disk, and never in place of another."""

import os
import shutil
from pathlib import Path
from tempfile import NamedTemporaryFile


def place(source: Path, target: Path) -> None:
    """Only its owner can read the copy. Raises `FileExistsError` rather than replace anything."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with source.open("rb") as original, NamedTemporaryFile(dir=target.parent) as draft:
        shutil.copyfileobj(original, draft)
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, target)
    sync(target.parent)


def sync(path: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
