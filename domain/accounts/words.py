"""The words of invites and of four-word phrases.

They are everyday things, easy to say over a phone. None begins another, so a run of them reads
one way only, however it is spaced. Words may be added, but a word that is taken out can no longer
be tapped by those whose phrase holds it.
"""

import unicodedata
from importlib.resources import files

WORDS = tuple(files("domain.accounts").joinpath("data/words.txt").read_text("ascii").split())


def run_together(text: str) -> str:
    """The same for any case, spacing or hyphens, including the dashes that a phone puts in."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Pd")
