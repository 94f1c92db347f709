"""Where records and logs come from: a file, a folder or a server."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import httpx

from scoresheet.record.canonical import Json
from scoresheet.record_files import MAX_FILE_BYTES, UnreadableFileError, read_record_file

_MATCH_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_SITE = re.compile(r"https?://(?:[^?#]*?(?=/v1(?:/|$))|[^/?#]*)", re.IGNORECASE)


def is_address(source: str) -> bool:
    return _SITE.match(source) is not None


def is_folder(source: str) -> bool:
    with suppress(OSError):
        return source not in ("", "-") and Path(source).is_dir()
    return False


def records_at(source: str) -> list[str]:
    """A folder stands for every `.json` file within it, however deep."""
    if not is_folder(source):
        return [source]
    found = (path for path in Path(source).rglob("*") if path.suffix.lower() == ".json")
    # macOS leaves a hidden ._NAME.json beside each file that it copies or zips.
    return sorted(str(path) for path in found if path.is_file() and not path.name.startswith("."))


def load_record(source: str, token: str | None, kept_sizes: Iterable[int] = ()) -> Json:
    """From a file, or from any address of a match: its page, its view or its record."""
    if not (site := _SITE.match(source)):
        return read_record_file(Path(source))
    if not (named := _MATCH_ID.search(source, site.end())):
        raise UnreadableFileError("it names no match: write https://HOST/v1/matches/ID")
    match_id = named[0].lower()
    query = "&".join(f"checkpoint={size}" for size in kept_sizes if size)
    url = f"{site[0]}/v1/matches/{match_id}/record?{query}"
    with _downloaded(url, token, MAX_FILE_BYTES) as path:
        record = read_record_file(path)
    match record["entries"]:
        case [{"event": {"match": found}}, *_] if found != match_id:
            raise UnreadableFileError("the server answered with the record of another match")
    return record


@contextmanager
def log_file(source: str, token: str | None) -> Iterator[Path]:
    """From a file, or from any address on a site."""
    if site := _SITE.match(source):
        with _downloaded(f"{site[0]}/v1/log", token, None) as path:
            yield path
    else:
        yield Path(source)


@contextmanager
def _downloaded(url: str, token: str | None, most_bytes: int | None) -> Iterator[Path]:
    if not (token and re.fullmatch("[!-~]+", token := token.strip())):
        raise UnreadableFileError(
            "an address needs a player's token, in SCORESHEET_TOKEN or --token"
        )
    with TemporaryDirectory() as folder:
        path = Path(folder) / "download"
        try:
            # Redirects are not followed, so the token goes only where the auditor has sent it.
            signed_in = {"Authorization": f"Bearer {token}"}
            with httpx.stream("GET", url, headers=signed_in, timeout=30) as answer:
                _check_success(answer)
                with path.open("wb") as file:
                    _save(answer, file, most_bytes)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            raise UnreadableFileError(f"the download failed: {error}") from None
        yield path


def _check_success(answer: httpx.Response) -> None:
    if not answer.is_success:
        advice = f"It points to {answer.headers['location']}" if answer.next_request else ""
        with suppress(ValueError, LookupError, TypeError):
            advice = str(json.loads(next(answer.iter_bytes(4096), b""))["detail"])
        raise UnreadableFileError(f"the server answered {answer.status_code}. {advice}".strip())


def _save(answer: httpx.Response, file: IO[bytes], most_bytes: int | None) -> None:
    for chunk in answer.iter_bytes():
        file.write(chunk)
        if most_bytes and file.tell() > most_bytes:
            raise UnreadableFileError(f"it is over {most_bytes >> 20} MiB, and no record is")
