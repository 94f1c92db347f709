"""Reading the EDICT dictionary, in its first format or as EDICT2."""

import gzip
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from domain.refusals import quoted
from scoresheet.wordlists.sources import BadSource

_ENTRY = re.compile(r"(?P<written>[^ ]+) +(?:\[(?P<readings>[^]]+)\] *)?/(?P<gloss>.*)")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_COMMON = "(P)"


@dataclass(frozen=True, slots=True)
class Entry:
    written: str
    reading: str
    common: bool
    tags: frozenset[str]


def entries(content: bytes) -> Iterator[Entry]:
    """One entry for each way to write and read a word."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _text(content)), start=1):
        if not line.strip():
            continue
        parsed = _ENTRY.fullmatch(line.strip())
        if parsed is None:
            raise BadSource(f"Line {number} of the dictionary is not an entry: {quoted(line)}.")
        tags = frozenset(",".join(_BRACKETED.findall(parsed["gloss"])).split(","))
        forms = _forms(parsed["written"])
        readings = _forms(parsed["readings"] or "")
        # EDICT2 marks the common ones among several forms. A single form goes by the entry's mark.
        common_forms = [form for form in forms if _COMMON in form] or forms[:1]
        common_readings = [reading for reading in readings if _COMMON in reading] or readings[:1]
        for form in forms:
            common = "P" in tags and form in common_forms
            if not readings:
                yield Entry(_bare(form), _bare(form), common, tags)
            for reading in readings:
                yield Entry(
                    _bare(form), _bare(reading), common and reading in common_readings, tags
                )


def _forms(field: str) -> list[str]:
    # A semicolon inside brackets separates the written forms that a reading is limited to.
    return re.findall(r"(?:[^;(]|\([^()]*\))+", field)


def _bare(form: str) -> str:
    return _BRACKETED.sub("", form)


def _text(content: bytes) -> str:
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.decompress(content)
        except (OSError, EOFError, zlib.error) as error:
            raise BadSource(f"The dictionary is a damaged gzip file: {error}.") from error
    marked = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "euc-jp", "euc-jis-2004"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadSource("The dictionary is neither EUC-JP nor Unicode text.")
