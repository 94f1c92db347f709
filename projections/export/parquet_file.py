"""Parquet, by `pyarrow`. That is an extra, so only an export that asks for it imports this."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

from projections.export.snapshot import Chunk, Columns

_TYPES = {int: pa.int64(), float: pa.float64(), bool: pa.bool_(), str: pa.string()}
_CHUNKS_PER_GROUP = 10


def write_parquet(path: Path, columns: Columns, chunks: Iterable[Chunk]) -> None:
    schema = pa.schema([(name, _TYPES[kind]) for name, kind in columns.items()])
    batches = (
        pa.record_batch(
            list(map(_array, zip(*chunk, strict=True), columns.values())), schema=schema
        )
        for chunk in chunks
    )
    with parquet.ParquetWriter(path, schema, compression="zstd") as writer:
        while group := list(islice(batches, _CHUNKS_PER_GROUP)):
            writer.write_table(pa.Table.from_batches(group))


def _array(values: Sequence[object], kind: type) -> object:
    if kind is bool:  # SQLite gives 0 and 1.
        values = [None if value is None else bool(value) for value in values]
    return pa.array(values, _TYPES[kind])
