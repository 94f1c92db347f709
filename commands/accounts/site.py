"""The site's settings, which the operator changes while it runs."""

from collections.abc import Iterator

from commands.streams import Streams
from domain.events import Event
from domain.site import (
    SETTINGS,
    SITE,
    MaintenanceBegan,
    MaintenanceEnded,
    SettingsChanged,
    SignUp,
    Site,
    check_sign_up,
)


class SiteSettings:
    def __init__(self, streams: Streams, usual_sign_up: SignUp) -> None:
        self._streams = streams
        self._usual_sign_up = usual_sign_up

    async def load(self) -> Site:
        return (await self._streams.load(SITE, SETTINGS)).state

    async def recent(self) -> Site:
        return (await self._streams.recent(SITE, SETTINGS)).state

    def sign_up_mode(self, site: Site) -> SignUp:
        return site.sign_up or self._usual_sign_up

    async def check_sign_up(self, *, invited: bool) -> None:
        site = await self.load()
        check_sign_up(self.sign_up_mode(site), site.notice, invited=invited)

    async def change(
        self,
        by: str,
        *,
        sign_up: SignUp | None = None,
        notice: str | None = None,
        running_limit: int | None = None,
        maintenance: bool | None = None,
    ) -> int:
        """None leaves a setting as it is."""

        def events(site: Site, _: int) -> Iterator[Event]:
            changed = SettingsChanged(
                by=by,
                sign_up=None if sign_up == site.sign_up else sign_up,
                notice=None if notice == site.notice else notice,
                running_limit=None if running_limit == site.running_limit else running_limit,
            )
            if changed != SettingsChanged(by=by):
                yield changed
            if maintenance not in (None, site.maintenance):
                yield (MaintenanceBegan if maintenance else MaintenanceEnded)(by=by)

        return await self._streams.amend(SITE, SETTINGS, events)
