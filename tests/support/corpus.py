"""Public game records and published answers, which live outside the project."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def corpus(name):
    """The path of a corpus file or folder. The test is skipped if there is no corpus."""
    folder = Path(os.environ.get("SCORESHEET_CORPUS", ROOT.parent / "shared" / "corpus"))
    if not folder.is_dir():
        pytest.skip("the corpus of game records is absent: set SCORESHEET_CORPUS to its folder")
    return folder / name
