"""Makes a backup: a new folder, which appears only once it is whole."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from commands.wall_clock import wall_clock
from scoresheet.backups import files, manifest, postgres, sqlite
from scoresheet.backups.manifest import Manifest
from scoresheet.datastores import sqlite_path
from scoresheet.settings import CannotStartError, Settings


def back_up(settings: Settings, folder: Path) -> Manifest:
    try:
        if folder.is_symlink() or folder.exists():
            raise CannotStartError(f"{folder} is there already. Name a new folder")
        if not settings.signing_key.exists():
            raise CannotStartError(f"there is no key at {settings.signing_key}. Check --data")
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=f".{folder.name}.unfinished-", dir=folder.parent))
        try:
            made = _fill(draft, settings)
            draft.rename(folder)  # This fails if another backup has taken the name meanwhile.
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        files.sync(folder.parent)
    except OSError as error:
        raise CannotStartError(f"cannot back up to {folder}: {error}") from None
    return made


def _fill(draft: Path, settings: Settings) -> Manifest:
    # The order makes it consistent. Read models may trail the log but never lead it, and a key's
    # file is always made before the log names that key.
    if log := sqlite_path(settings.log_url):
        if (read_models := sqlite_path(settings.read_url)) and read_models.exists():
            sqlite.copy(read_models, draft / manifest.SQLITE_READ_MODELS)
        sqlite.copy(log, draft / manifest.SQLITE_LOG)
        position = sqlite.position_of(draft / manifest.SQLITE_LOG)
    else:
        position = postgres.dump(settings.log_url, draft / manifest.POSTGRES_LOG)
    for key in settings.signing_key.parent.glob("[!.]*"):
        if key.is_file():
            files.place(key, draft / manifest.KEYS / key.name)
    held = sorted(path for path in draft.rglob("*") if path.is_file())
    made = Manifest(
        store="sqlite" if log else "postgresql",
        position=position,
        made_at=wall_clock(),
        files={path.relative_to(draft).as_posix(): manifest.digest(path) for path in held},
    )
    (draft / manifest.NAME).write_text(made.model_dump_json(indent=2) + "\n", "utf-8")
    for path in (*held, draft / manifest.NAME, draft):
        files.sync(path)
    return made
