"""Game files, as the gateway uses them."""

from collections.abc import Sequence
from dataclasses import dataclass

from commands.headings import Headings
from commands.imports import Imports
from domain.files.transcript import Heading
from domain.match.state import IMPORTED, Match
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Files:
    imports: Imports
    headings: Headings

    async def heading_of(self, match: Match) -> Heading:
        """Of an imported match. An operator may have erased it."""
        found = await self.headings.of([match.id])
        return found.get(match.id) or Heading([None] * len(match.seats))

    async def name_imported(self, items: Sequence[Json]) -> None:
        """Give the imported matches of a list the names of those who played them."""
        imported = [item for item in items if (item["origin"] or {}).get("kind") == IMPORTED]
        found = await self.headings.of(item["id"] for item in imported)
        for item in imported:
            heading = found.get(item["id"]) or Heading([None] * len(item["seats"]))
            item["imported"] = {"players": heading.players}
