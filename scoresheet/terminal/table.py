"""The loop that draws the board and takes what the player types."""

import asyncio
import os
import sys
from contextlib import suppress
from threading import Thread

from domain.rules import AnyRules
from scoresheet.client import Client, LinkAlreadySentError, Match, MatchView, RefusedError
from scoresheet.record.canonical import Json
from scoresheet.terminal import words
from scoresheet.terminal.menu import Menu

_RECAP = 12
_LEAVING = ("quit", "exit")
_WIPE = "\x1b[H\x1b[2J\x1b[3J"
"""Clears the screen, and what has scrolled off it."""


def say(text: str | None, end: str = "\n") -> None:
    # Names and refusals come from other people, and must not get to steer the terminal.
    if text is not None:
        print("".join(c for c in text if c.isprintable() or c == "\n"), end=end, flush=True)


def _has_hands_to_cover(view: MatchView) -> bool:
    return len(view["you"]) > 1 and any(view["state"].get("hands", ()))


class Table:
    def __init__(self, match: Match, rules: AnyRules, client: Client | None = None) -> None:
        """With no `client` to ask for one seat's view, a shared keyboard shows all its hands."""
        self._client = client
        self._at_keyboard: int | None = None
        self._match = match
        self._rules = rules
        self._lines = asyncio.Queue[str]()
        self._told = max(0, len(match.entries) - _RECAP)
        self._who_is_who: str | None = None

    async def play(self) -> None:
        """Returns when the match is over or the player quits."""
        Thread(target=self._read_keyboard, args=[asyncio.get_running_loop()], daemon=True).start()
        async for view in self._match.updates():
            menu = Menu(view, self._match.choices, self._rules.notation())
            if self._client and menu.seat is not None and _has_hands_to_cover(view):
                if not await self._hand_over(menu.seat):
                    return
                path = f"/v1/matches/{view['id']}"
                seen = await self._client.get(path, at=view["version"], seat=menu.seat)
                self._show(menu, seen["state"])
            else:
                self._show(menu)
            # By version, because a reconnect brings the same one again in a new view.
            while self._match.view["version"] == view["version"] and not self._match.over:
                line = await self._next_line(menu, view["version"])
                if line is not None and not await self._obey(line, menu, view["version"]):
                    return

    async def _hand_over(self, seat: int) -> bool:
        """Waits for a seat's player to claim the keyboard. False if they quit instead."""
        if seat == self._at_keyboard:
            return True
        if self._at_keyboard is not None and sys.stdout.isatty():
            print(_WIPE, end="")
        self._at_keyboard = seat
        say(f"\nSeat {seat}, press Enter when nobody else is looking.")
        return (await self._lines.get()).strip().lower() not in _LEAVING

    def _show(self, menu: Menu, state: Json | None = None) -> None:
        """`state` is what the seat on turn sees, if that is less than the whole keyboard does."""
        view, entries = self._match.view, self._match.entries
        called = words.names(view, self._rules)
        is_shared = self._at_keyboard is not None
        news = [e["event"] if is_shared else words.spelt_out(e) for e in entries[self._told :]]
        for event in news:
            say(words.narrate(event, called))
        self._told = len(entries)
        # Sides can change hands in play, as by a swap.
        if (who_is_who := words.who_is_who(view, self._rules)) != self._who_is_who:
            say(who_is_who)
            self._who_is_who = who_is_who
        # A racer who is through first sees how the board ended, and then waits.
        through = any(e["type"] == "run_ended" and e["seat"] in view["you"] for e in news)
        if menu.owed or through or view["outcome"] or not view["you"]:
            seat = next(iter(view["you"]), 0) if menu.seat is None else menu.seat
            say(f"\n{self._rules.draw(state or view['state'], seat)}")
            say(words.clocks(view, called))
        if view["outcome"]:
            say(view["state"].get("share"))
        say(words.result(view, called))

    async def _next_line(self, menu: Menu, version: int) -> str | None:
        """None if the match moves on first."""
        if menu.owed:
            say(menu.prompt, end="")
        elif not sys.stdin.isatty():
            # Piped lines are all there at once, and each is meant for a turn.
            await self._match.reach(version + 1)
            return None
        changed = asyncio.create_task(self._match.reach(version + 1))
        typed = asyncio.create_task(self._lines.get())
        try:
            await asyncio.wait([changed, typed], return_when=asyncio.FIRST_COMPLETED)
        finally:
            changed.cancel()
            nothing_typed = typed.cancel()
        if nothing_typed:
            say("" if menu.owed else None)
            return None
        say(None if sys.stdin.isatty() else typed.result())
        return typed.result()

    async def _obey(self, line: str, menu: Menu, version: int) -> bool:
        word = line.strip().lower()
        if word in _LEAVING:
            return False
        if word == "moves":
            say(menu.listing)
        elif word in ("help", "?") or (command := menu.command_for(line)) is None:
            say(menu.help)
        else:
            try:
                if not await self._match.send(command, expect=version):
                    say("The match moved on before that arrived.")
            except (RefusedError, LinkAlreadySentError) as refusal:
                say(str(refusal))
        return True

    def _read_keyboard(self, loop: asyncio.AbstractEventLoop) -> None:
        # Unbuffered, because a thread that holds the lock of `sys.stdin` would crash the exit.
        with suppress(RuntimeError, OSError), os.fdopen(0, "rb", 0, closefd=False) as keyboard:
            for line in iter(keyboard.readline, b""):
                loop.call_soon_threadsafe(
                    self._lines.put_nowait, line.decode(errors="replace").rstrip()
                )
            loop.call_soon_threadsafe(self._lines.put_nowait, "quit")
