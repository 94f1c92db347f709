"""The client's files, read from the package. One that is edited is read again."""

import posixpath
import re
from functools import lru_cache
from pathlib import Path

from gateway.packed import Packed

FOLDER = Path(__file__).with_name("static")
PREFIX = "/static/"

_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
# With no dot but the suffix's, no name leads out of the folder.
_NAME = re.compile(rf"(?:[a-z0-9-]{{1,60}}/){{0,5}}[a-z0-9-]{{1,60}}\.({'|'.join(_MEDIA_TYPES)})")
_IMPORT = re.compile(r'^(?:import |(?:import|export|\}).* from )"(\.[^"]+)";$', re.MULTILINE)


def static_file(name: str) -> Packed | None:
    if (named := _NAME.fullmatch(name)) is None:
        return None
    try:
        return _read(name, _MEDIA_TYPES[named[1]], (FOLDER / name).stat().st_mtime_ns)
    except OSError:
        return None


def modules_needed_by(*entries: str) -> list[str]:
    """These modules and all that they import, which a browser would find one layer at a time."""
    found = list(entries)
    for name in found:
        if file := static_file(name):
            found += [other for other in _imports(name, file) if other not in found]
    return found


@lru_cache(maxsize=1024)
def _read(name: str, media_type: str, _modified_ns: int) -> Packed:
    return Packed((FOLDER / name).read_bytes(), media_type)


@lru_cache(maxsize=1024)
def _imports(name: str, file: Packed) -> set[str]:
    folder = posixpath.dirname(name)
    paths = _IMPORT.findall(file.body.decode())
    return {posixpath.normpath(posixpath.join(folder, path)) for path in paths}
