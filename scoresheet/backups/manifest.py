"""`backup.json`, which says what a backup holds, so that a damaged one is never restored."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, StringConstraints, ValidationError

from scoresheet.settings import CannotStartError

NAME = "backup.json"
KEYS = "keys"
SQLITE_LOG = "events.sqlite"
SQLITE_READ_MODELS = "read-models.sqlite"
POSTGRES_LOG = "events.dump"

_FileName = Annotated[str, StringConstraints(pattern=rf"^({KEYS}/)?[^./\\\x00][^/\\\x00]*$")]


class Manifest(BaseModel, frozen=True):
    format: Literal["scoresheet-backup/1"] = "scoresheet-backup/1"
    store: Literal["sqlite", "postgresql"]
    position: int
    made_at: int
    files: dict[_FileName, str]
    """The SHA-256 of each."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The manifest of a backup whose every file is as it was written."""
        try:
            manifest = cls.model_validate_json((folder / NAME).read_text("utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            raise CannotStartError(f"{folder} is not a backup: it has no {NAME}") from None
        except (ValidationError, UnicodeError):
            raise CannotStartError(f"{folder / NAME} is damaged, or of a newer format") from None
        log = SQLITE_LOG if manifest.store == "sqlite" else POSTGRES_LOG
        for name in dict.fromkeys([log, f"{KEYS}/signing.key", *manifest.files]):
            path = folder / name
            if not path.is_file() or digest(path) != manifest.files.get(name):
                raise CannotStartError(f"{path} is missing or has changed. Use another backup")
        return manifest


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
