"""Every open socket of this gateway, so that they can be counted and seen off."""

import asyncio
from contextlib import suppress
from typing import Protocol


class Guest(Protocol):
    def see_off(self) -> None:
        """Read no more, answer what has been read, and then tell the peer to reconnect."""


class Crowd:
    def __init__(self) -> None:
        self._guests: set[Guest] = set()
        self._emptied = asyncio.Event()
        self.draining = False
        self.overflows = 0
        """How many sockets were cut off because they had stopped reading."""

    def __len__(self) -> int:
        return len(self._guests)

    def add(self, guest: Guest) -> None:
        self._guests.add(guest)
        if self.draining:
            guest.see_off()

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)
        if self.draining and not self._guests:
            self._emptied.set()

    async def drain(self, within_s: float) -> None:
        self.draining = True
        for guest in tuple(self._guests):
            guest.see_off()
        if self._guests:
            with suppress(TimeoutError):
                async with asyncio.timeout(within_s):
                    await self._emptied.wait()
