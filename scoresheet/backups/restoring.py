"""Puts a backup into an installation that does not exist yet. It never replaces anything."""

from pathlib import Path

from scoresheet.backups import files, manifest, postgres
from scoresheet.backups.manifest import Manifest
from scoresheet.datastores import LOG_SCHEMA, READ_SCHEMA, sqlite_path
from scoresheet.settings import CannotStartError, Settings


def restore_from(folder: Path, settings: Settings) -> Manifest:
    try:
        held = Manifest.read(folder)
        log = sqlite_path(settings.log_url)
        if held.store != ("sqlite" if log else "postgresql"):
            advice = "Give --database" if log else "Leave --database out"
            raise CannotStartError(f"this is a backup of {held.store}. {advice}")
        _check_vacant(settings.log_url, LOG_SCHEMA, "a log")
        # Read models of a longer log would pass over whatever is played after the restore.
        _check_vacant(settings.read_url, READ_SCHEMA, "read models")
        keys = _keys_to_place(held, settings)
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in keys:
            files.place(folder / name, settings.data / name)
        if log:
            files.place(folder / manifest.SQLITE_LOG, log)
        else:
            postgres.load(folder / manifest.POSTGRES_LOG, settings.log_url)
        read_models = sqlite_path(settings.read_url)
        if read_models and manifest.SQLITE_READ_MODELS in held.files:
            files.place(folder / manifest.SQLITE_READ_MODELS, read_models)
    except OSError as error:
        raise CannotStartError(f"cannot restore {folder}: {error}") from None
    return held


def _check_vacant(url: str, schema: str, what: str) -> None:
    if path := sqlite_path(url):
        # SQLite would apply a journal that was left behind to the restored file.
        for taken in (path, Path(f"{path}-wal")):
            if taken.exists():
                raise CannotStartError(f"{taken} holds {what}. Move it, or name another --data")
    elif postgres.has_schema(url, schema):
        raise CannotStartError(f"the schema {schema} holds {what}. Name an empty database")


def _keys_to_place(held: Manifest, settings: Settings) -> list[str]:
    """Those that are there already may stay, if they are the same."""
    names = [name for name in held.files if name.startswith(f"{manifest.KEYS}/")]
    for name in names:
        path = settings.data / name
        if path.exists() and manifest.digest(path) != held.files[name]:
            raise CannotStartError(f"{path} is not the backup's. Move it, or name another --data")
    return [name for name in names if not (settings.data / name).exists()]
