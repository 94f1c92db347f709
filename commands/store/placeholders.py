"""Placeholders for as many values as there happen to be."""

from collections.abc import Sequence, Sized


def marks(values: Sized) -> str:
    """`(?,?)` for two values, as after `IN`."""
    return f"({','.join('?' * len(values))})"


def rows_of_marks(rows: Sequence[Sized]) -> str:
    """`(?,?),(?,?)` for two rows of two, as after `VALUES`. There has to be a row."""
    return ",".join([marks(rows[0])] * len(rows))
