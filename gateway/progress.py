"""Visits, and records from other sites, as the gateway uses them."""

from dataclasses import dataclass

from commands.kept_records import KeptRecords
from commands.visits import Visits
from projections.kept_list import KeptList


@dataclass(frozen=True, slots=True)
class Progress:
    visits: Visits
    kept_records: KeptRecords
    kept_list: KeptList
