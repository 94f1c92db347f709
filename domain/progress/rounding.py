"""Every rounding of a rating or of points is half up."""

from math import floor


def half_up(number: float) -> int:
    """Python's `round` takes halves to the even side, and so must not be used."""
    # A product such as 0.35 × 90 comes out a hair under the half that it stands for.
    return floor(number + 0.5 + 1e-9)
