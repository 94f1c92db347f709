"""Tuples that hold a value for each seat."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def at_seat(by_seat: Sequence[T], seat: int, value: T) -> tuple[T, ...]:
    """The same for every seat but one."""
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
