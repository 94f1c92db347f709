"""An export from an installation, whether or not any of its processes is running."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from eventsourcing.persistence import PersistenceError

from domain.refusals import Unavailable
from projections.export.csv_file import write_csv
from projections.export.exporter import Export, Writer, export
from projections.projection import Projection
from scoresheet.datastores import READ_SCHEMA, open_datastore
from scoresheet.installation import Installation, open_installation
from scoresheet.settings import CannotStartError, Settings
from workers.rebuilder import foreseen_by


async def export_installation(
    settings: Settings,
    folder: Path,
    names: Sequence[str],
    format: str,
    after: int,
    *,
    warn: Callable[[str], None],
) -> Export:
    write = _writer(format)
    try:
        async with open_installation(settings, serving=False) as installation:
            store = installation.services.store
            views = _chosen(installation.services.projections, names)
            if after > (head := await store.position()):
                raise CannotStartError(f"--after {after} is beyond the log, which ends at {head}")
            files = {view: folder / f"{view}.{format}" for view in views}
            if after and (taken := next(filter(Path.exists, files.values()), None)):
                raise CannotStartError(
                    f"{taken} would lose its rows. Give each export with --after a new folder"
                )
            await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
            owners = list(dict.fromkeys(views.values()))
            await _bring_level(installation, owners, warn)
            changes = [e.position for e in await foreseen_by(store, owners, after)] if after else []
            with closing(open_datastore(settings.read_url, READ_SCHEMA)) as datastore:
                return await asyncio.to_thread(
                    export, datastore, views, files, write, after=after, changes_of_the_past=changes
                )
    except OSError as error:
        raise CannotStartError(f"cannot write to {folder}: {error.strerror or error}") from None
    except (PersistenceError, Unavailable) as error:
        cause = str(error).partition("\n")[0]
        raise CannotStartError(f"the export stopped, and wrote nothing: {cause}") from None


def _writer(format: str) -> Writer:
    if format == "csv":
        return write_csv
    try:
        from projections.export.parquet_file import write_parquet
    except ImportError:
        raise CannotStartError(
            "Parquet needs pyarrow. Run pip install 'scoresheet[parquet]', or use --format csv"
        ) from None
    return write_parquet


def _chosen(projections: Sequence[Projection], names: Sequence[str]) -> Mapping[str, Projection]:
    known = {view: projection for projection in projections for view in projection.views()}
    for name in names:
        if name not in known:
            raise CannotStartError(f"there is no view {name!r}. Use: {', '.join(known)}")
    return {view: owner for view, owner in known.items() if view in names or not names}


async def _bring_level(
    installation: Installation, projections: Sequence[Projection], warn: Callable[[str], None]
) -> None:
    """Safe beside a worker: whichever comes second to a batch finds that it has been folded."""
    for projection in projections:
        try:
            await installation.projectors[projection.name].catch_up()
        except Unavailable:
            raise
        except Exception as error:
            position = await installation.services.read_database.checkpoint(projection)
            warn(
                f"the read model {projection.name} is stuck at position {position}"
                f" ({type(error).__name__}), so the export goes no further"
            )
