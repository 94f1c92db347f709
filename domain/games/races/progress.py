"""The window of plies within which somebody must get nearer, or the race is drawn."""

from operator import lt
from typing import NamedTuple

Distances = tuple[int, ...]
"""By colour: how far its pieces are, in all, from the tip of its target."""

PAGE_PLIES = 25
"""Every window is a whole number of pages."""


class Progress(NamedTuple):
    """The distances after each ply of the last window.

    They are kept in pages, which positions share, so a ply copies one short page and no more.
    """

    page: tuple[Distances, ...]
    """The one being written. It ends with the distances as they stand."""
    full_pages: tuple[tuple[Distances, ...], ...] = ()
    """The oldest first."""

    @property
    def distances(self) -> Distances:
        return self.page[-1]

    def after(self, distances: Distances, window: int) -> "Progress":
        if len(self.page) < PAGE_PLIES:
            return Progress((*self.page, distances), self.full_pages)
        return Progress((distances,), (*self.full_pages, self.page)[-window // PAGE_PLIES :])

    def has_stalled(self, window: int) -> bool:
        if len(self.full_pages) * PAGE_PLIES < window:
            return False
        a_window_ago = self.full_pages[0][len(self.page) - 1]
        return not any(map(lt, self.distances, a_window_ago))
