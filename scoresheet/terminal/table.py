"""The loop that draws the board and takes what the player types."""

import asyncio
import os
import sys
from contextlib import suppress
from threading import Thread

from domain.rules import AnyRules
from scoresheet.client import LinkAlreadySentError, Match, RefusedError
from scoresheet.terminal import words
from scoresheet.terminal.menu import Menu

_RECAP = 12


def say(text: str | None, end: str = "\n") -> None:
    # Names and refusals come from other people, and must not get to steer the terminal.
    if text is not None:
        print("".join(c for c in text if c.isprintable() or c == "\n"), end=end, flush=True)


class Table:
    def __init__(self, match: Match, rules: AnyRules) -> None:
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
            self._show(menu)
            # By version, because a reconnect brings the same one again in a new view.
            while self._match.view["version"] == view["version"] and not self._match.over:
                line = await self._next_line(menu, view["version"])
                if line is not None and not await self._obey(line, menu, view["version"]):
                    return

    def _show(self, menu: Menu) -> None:
        view, entries = self._match.view, self._match.entries
        called = words.names(view, self._rules)
        news = [words.spelt_out(entry) for entry in entries[self._told :]]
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
            say(f"\n{self._rules.draw(view['state'], seat)}")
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
        if word in ("quit", "exit"):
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
