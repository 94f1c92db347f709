"""Parts that `Services` has gained, for a program that wires it by hand and knows none of them."""

from secrets import token_bytes
from typing import Any

from commands.checkpoints.published import Checkpoints
from commands.embeds import Embeds
from commands.headings import Headings
from commands.imports import Imports
from commands.job_beats import JobBeats
from gateway.aids import Aids
from gateway.files import Files
from gateway.lrgp.adapter import Lrgp
from gateway.runs import Runs
from gateway.vitals import Vitals
from projections.agenda import Agenda
from projections.daily.fold import DailyTables
from projections.daily.queries import DailyQueries
from projections.runs.fold import RunTables
from projections.runs.queries import RunQueries

LEFT_OUT: Any = None


def fill_in(services: Any) -> None:
    """Each is made from the older parts, as the installation would make it."""
    for name, make in _MAKERS.items():
        if getattr(services, name) is LEFT_OUT:
            object.__setattr__(services, name, make(services))


def _checkpoints(services: Any) -> Checkpoints:
    return Checkpoints(services.store, services.keys, services.now)


def _runs(services: Any) -> Runs:
    database, catalogue = services.read_database, services.catalogue
    tables, daily = RunTables(catalogue), DailyTables(catalogue)
    return Runs(RunQueries(database, tables), DailyQueries(database, daily))


def _files(services: Any) -> Files:
    headings = Headings(services.store)
    imports = Imports(
        streams=services.streams,
        live=services.live,
        headings=headings,
        catalogue=services.catalogue,
        signer=services.keys.signer,
        now=services.now,
    )
    return Files(imports=imports, headings=headings)


def _vitals(services: Any) -> Vitals:
    return Vitals(JobBeats(services.store, services.now), Agenda(), tuple)


def _embeds(services: Any) -> Embeds:
    # The older parts give up no secret to sign with, so these tokens last as long as the process.
    return Embeds(services.streams, token_bytes(32), services.now)


def _aids(services: Any) -> Aids:
    return Aids.over(services.store, services.streams, services.live)


def _lrgp(services: Any) -> Lrgp:
    writing = services.store, services.bus, services.streams, services.matches
    return Lrgp.over(*writing, services.read_database, services.catalogue, services.now)


_MAKERS = {
    "lrgp": _lrgp,
    "aids": _aids,
    "checkpoints": _checkpoints,
    "runs": _runs,
    "files": _files,
    "vitals": _vitals,
    "embeds": _embeds,
}
