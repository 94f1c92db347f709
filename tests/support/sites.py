"""Whole installations for tests: inside the test's own process, or as real processes."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from scoresheet.installation import Installation, open_installation
from scoresheet.process import Gateway, listen
from tests.support.auction import WITH_AUCTION
from tests.support.corpus import ROOT
from tests.support.forking import Forked
from tests.support.playing import START
from tests.support.ports import free_port
from tests.support.waiting import wait_until
from workers.routine import routinely

_READ_UNASKED = ("game_list", "lrgp", "agenda")
"""The read models that sockets and workers follow."""


class Time:
    """The only clock that an in-process site has. It moves when the test moves it."""

    def __init__(self):
        self.ms = START

    def __call__(self):
        return self.ms


@dataclass
class Site:
    url: str
    installation: Installation
    time: Time

    @property
    def services(self):
        return self.installation.services

    @property
    def settings(self):
        return self.installation.settings

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    async def project(self):
        for projector in self.installation.projectors.values():
            await projector.catch_up()

    async def pass_time(self, ms):
        """Let time go by with the server up, and then have the timekeeper do its round."""
        self.time.ms += ms
        # One write stands for all the beats in between, which would else look like an outage.
        beat = "UPDATE heartbeats SET at = ? WHERE process = ?"
        await self.services.store.execute(beat, self.time.ms, self.services.uptime.process)
        await self.keep_time()

    async def keep_time(self):
        await self.services.uptime.beat()
        await self.services.presence.write_leases()
        await self.installation.timekeeper.mark_the_absent()
        await self.project()
        await self.installation.timekeeper.send_timeouts()


@asynccontextmanager
async def running_site(settings, time=None, *, workers=False, port=None, catalogue=WITH_AUCTION):
    """A gateway on a real port. Without `workers`, only the projectors run by themselves."""
    time = time or Time()
    async with open_installation(settings, now=time, catalogue=catalogue) as installation:
        await installation.services.uptime.beat()
        sweep = partial(routinely, "streams", installation.services.streams.sweep, 1)
        tasks = [asyncio.create_task(job()) for job in (installation.keep_gateway, sweep)]
        if workers:
            tasks.append(asyncio.create_task(installation.work()))
        else:
            _project_what_is_asked_for(installation, tasks)
        gateway = Gateway(installation)
        with listen("127.0.0.1", port or free_port()) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            serving = asyncio.create_task(gateway.serve([listener]))
            try:
                yield Site(url, installation, time)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                gateway.should_exit = True
                await serving


def _project_what_is_asked_for(installation, tasks):
    """A projector runs from the first query on its read model. Few tests query more than two."""
    database, idle = installation.services.read_database, dict(installation.projectors)
    wait_for, starting = database.wait_for, asyncio.Lock()

    async def start_and_wait_for(projection, position):
        async with starting:
            if projector := idle.pop(projection.name, None):
                await projector.catch_up()
                tasks.append(asyncio.create_task(projector.run()))
        return await wait_for(projection, position)

    database.wait_for = start_and_wait_for
    tasks += [asyncio.create_task(idle.pop(name).run()) for name in _READ_UNASKED]


def scoresheet(*arguments, env=None, timeout=120, input=""):
    """Run the command line to its end."""
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "err"))
        stdin.write_text(input)
        process = Forked(arguments, clean_environment() | (env or {}), stdout, stderr, stdin)
        try:
            code = process.wait(timeout)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, code, stdout.read_text(), stderr.read_text())


def changed(settings, **changes):
    return settings.model_copy(update=changes)


def flags_of(settings):
    """What points a command at the same installation."""
    flags = {"--data": settings.data, "--database": settings.database, "--nats": settings.nats}
    return [word for flag, value in flags.items() if value for word in (flag, value)]


def clean_environment():
    """Without the developer's own settings, which could name a real database."""
    return {name: value for name, value in os.environ.items() if not name.startswith("SCORESHEET_")}


class Process:
    """`scoresheet serve` or `scoresheet work`, as a process of its own.

    With `forked=False` it starts just as an operator's does, and its memory is all its own.
    """

    def __init__(self, settings, *flags, command="serve", port=None, forked=True):
        self._forked = forked
        self._arguments = [command, *flags_of(settings)]
        if settings.no_rate_limits and command == "serve":
            self._arguments.append("--no-rate-limits")
        self._arguments += flags
        self._serves = command == "serve"
        if self._serves:
            self._arguments += ["--port", str(port or free_port())]
        self._output = settings.data.with_name(f"output-{id(self)}.txt")
        self.settings = settings
        self.url = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return self._output.read_text()

    def launch(self):
        env = clean_environment()
        with self._output.open("w") as output:
            if self._forked:
                self.popen = Forked(self._arguments, env, self._output)
            else:
                command = [sys.executable, "-m", "scoresheet", *self._arguments]
                self.popen = subprocess.Popen(
                    command, stdout=output, stderr=output, cwd=ROOT, env=env
                )

    def start(self):
        self.launch()
        self.wait_until_up()

    def wait_until_up(self):
        def announced():
            assert self.popen.poll() is None, self.output
            return next(
                (line for line in self.output.splitlines() if line.startswith("Score")), None
            )

        wait_until(announced, "the server to start")
        if self._serves:
            self.url = announced().split()[-1]

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        self.popen.terminate()
        try:
            return self.popen.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
            raise
