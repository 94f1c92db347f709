"""Whole installations for tests: inside the test's own process, or as real processes."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from scoresheet.installation import Installation, open_installation
from scoresheet.process import Gateway, listen
from tests.support.auction import WITH_AUCTION
from tests.support.backends import wait_until
from tests.support.corpus import ROOT
from tests.support.playing import START
from workers.routine import routinely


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
async def running_site(settings, time=None, *, workers=False, port=0, catalogue=WITH_AUCTION):
    """A gateway on a real port. Without `workers`, only the projectors run by themselves."""
    time = time or Time()
    async with open_installation(settings, now=time, catalogue=catalogue) as installation:
        await installation.services.uptime.beat()
        projectors = [projector.run for projector in installation.projectors.values()]
        sweep = partial(routinely, "streams", installation.services.streams.sweep, 1)
        jobs = [installation.keep_gateway, sweep, *([installation.work] if workers else projectors)]
        tasks = [asyncio.create_task(job()) for job in jobs]
        gateway = Gateway(installation)
        with listen("127.0.0.1", port) as listener:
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


def scoresheet(*arguments, env=None, timeout=120, **options):
    """Run the command line to its end."""
    return subprocess.run(
        [sys.executable, "-m", "scoresheet", *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=ROOT,
        env=clean_environment() | (env or {}),
        timeout=timeout,
        **options,
    )


def clean_environment():
    """Without the developer's own settings, which could name a real database."""
    return {name: value for name, value in os.environ.items() if not name.startswith("SCORESHEET_")}


class Process:
    """`scoresheet serve` or `scoresheet work`, as an operator would start it."""

    def __init__(self, settings, *flags, command="serve", port=0):
        self._arguments = [sys.executable, "-m", "scoresheet", command, "--data", settings.data]
        for flag, value in (("--database", settings.database), ("--nats", settings.nats)):
            if value:
                self._arguments += [flag, value]
        if settings.no_rate_limits and command == "serve":
            self._arguments.append("--no-rate-limits")
        self._arguments += flags
        self._port = ["--port", str(port)] if command == "serve" else []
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
        with self._output.open("w") as output:
            self.popen = subprocess.Popen(
                self._arguments + self._port,
                stdout=output,
                stderr=output,
                cwd=ROOT,
                env=clean_environment(),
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
        if self._port:
            self.url = announced().split()[-1]
            self._port = ["--port", self.url.rpartition(":")[2]]  # A restart keeps its address.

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
