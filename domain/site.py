"""Facts about the installation as a whole."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.refusals import Forbidden, Unavailable
from domain.streams import Aggregate

SignUp = Literal["open", "invite", "closed"]

SETTINGS = "settings"
"""The key of the one stream that `SITE` has."""


@dataclass(frozen=True, slots=True, kw_only=True)
class KeyAdded(Event):
    """A key that signs this installation's records from now on."""

    name = "key_added"

    public_key: str


@dataclass(frozen=True, slots=True, kw_only=True)
class OutageRecorded(Event):
    """A span in which no gateway could take a command."""

    name = "outage_recorded"

    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SettingsChanged(Event):
    """Holds only the settings that changed."""

    name = "settings_changed"

    by: str
    sign_up: SignUp | None = None
    notice: str | None = None
    running_limit: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MaintenanceBegan(Event):
    name = "maintenance_began"

    by: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MaintenanceEnded(Event):
    name = "maintenance_ended"

    by: str


@dataclass(frozen=True, slots=True, kw_only=True)
class OperatorSignedIn(Event):
    """The one event in a stream of its own."""

    name = "operator_signed_in"

    by: str


@dataclass(frozen=True, slots=True)
class Site:
    sign_up: SignUp | None = None
    """None until the operator chooses, while the mode follows the address listened on."""
    notice: str = ""
    running_limit: int = 20
    """How many matches one member may have running."""
    maintenance_since: int | None = None
    past_maintenance: tuple[tuple[int, int], ...] = ()

    @property
    def maintenance(self) -> bool:
        return self.maintenance_since is not None

    def check_not_in_maintenance(self) -> None:
        if self.maintenance:
            detail = (
                "The site is closed for maintenance, and its clocks are stopped. Come back soon."
            )
            raise Unavailable("maintenance", detail, notice=self.notice)


def check_sign_up(mode: SignUp, notice: str, *, invited: bool) -> None:
    if mode == "closed":
        raise Forbidden("sign_up_closed", "This site takes no new members now.", notice=notice)
    if mode == "invite" and not invited:
        detail = "Signing up here needs an `invite`. Ask a member or the operator for one."
        raise Forbidden("invite_needed", detail, notice=notice)


def _evolve(site: Site, event: Event, at: int) -> Site:
    match event:
        case SettingsChanged():
            changed = event.data()
            del changed["by"]
            return replace(site, **changed)
        case MaintenanceBegan():
            return replace(site, maintenance_since=at)
        case MaintenanceEnded() if site.maintenance_since is not None:
            spans = (*site.past_maintenance, (site.maintenance_since, at))
            return replace(site, maintenance_since=None, past_maintenance=spans)
    return site


SITE = Aggregate("site", Site(), (SettingsChanged, MaintenanceBegan, MaintenanceEnded), _evolve)
