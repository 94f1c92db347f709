"""Writes views into a folder, all cut at one position of the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson
from eventsourcing.postgres import PostgresDatastore
from eventsourcing.sqlite import SQLiteDatastore

from projections.builds import live_builds
from projections.export.snapshot import Chunk, Columns, snapshot_of
from projections.projection import Projection

MANIFEST = "export.json"

Writer = Callable[[Path, Columns, Iterable[Chunk]], None]


@dataclass(frozen=True, slots=True)
class Export:
    after: int
    position: int
    """It holds every row up to here, so this is the `after` of the next."""
    rows: Mapping[str, int]
    outdated: list[str]
    """Views whose rows in earlier exports no longer all hold, since a result has been voided."""


def export(
    datastore: SQLiteDatastore | PostgresDatastore,
    views: Mapping[str, Projection],
    files: Mapping[str, Path],
    write: Writer,
    *,
    after: int,
    changes_of_the_past: Iterable[int],
) -> Export:
    """No file appears until all are written, so a failure leaves an earlier export as it was."""
    folder, rows = next(iter(files.values())).parent, Counter(dict.fromkeys(views, 0))

    def counted(view: str, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        for chunk in chunks:
            rows[view] += len(chunk)
            yield chunk

    with TemporaryDirectory(dir=folder, prefix=".export-") as drafts:
        with snapshot_of(datastore, list(views)) as snapshot:
            builds = live_builds(snapshot.tx)
            # Read models move separately. Rows beyond the slowest wait for the next export.
            through = max(after, min(builds[owner.name].position for owner in views.values()))
            for view, file in files.items():
                chunks = counted(view, snapshot.chunks(view, after, through))
                write(Path(drafts, file.name), snapshot.columns(view), chunks)
            refolded = [
                view
                for view, owner in views.items()
                if owner.foresees and "position" in snapshot.columns(view)
            ]
        changed = after > 0 and any(after < at <= through for at in changes_of_the_past)
        done = Export(after, through, dict(rows), refolded if changed else [])
        manifest = orjson.dumps(asdict(done), option=orjson.OPT_INDENT_2)
        Path(drafts, MANIFEST).write_bytes(manifest + b"\n")
        for name in (*(file.name for file in files.values()), MANIFEST):
            Path(drafts, name).replace(folder / name)
    return done
