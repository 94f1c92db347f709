"""What `deploy/compose.yaml` describes, as processes on loopback that a test may harm.

Each service gets the file's own command, variables and configuration. Only the addresses differ.
"""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import httpx
import psycopg
import yaml

from scoresheet.settings import Settings
from tests.support.absent import absent
from tests.support.backends import LocalNats, LocalPostgres
from tests.support.corpus import ROOT
from tests.support.forking import Forked
from tests.support.ports import free_port
from tests.support.sites import clean_environment
from tests.support.waiting import eventually

DEPLOY = ROOT / "deploy"
HAPROXY = shutil.which("haproxy", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


class Service:
    """One program. It signals only the process that it started, and that one's children."""

    def __init__(self, name, command, port, logs, env=None, **options):
        self.name, self.port, self.url = name, port, f"http://127.0.0.1:{port}"
        self.log = logs / f"{name}.log"
        self._command = list(map(str, command))
        # Without its bytecode kept, each restart would compile the whole program again.
        env = clean_environment() | {"PYTHONDONTWRITEBYTECODE": ""} | (env or {})
        self._options = {"env": env, "cwd": ROOT, **options}
        self._popen = None

    @property
    def running(self):
        return self._popen is not None and self._popen.poll() is None

    @property
    def pids(self):
        if not self.running:
            return []
        children = []
        for listing in Path(f"/proc/{self._popen.pid}/task").glob("*/children"):
            with suppress(OSError):
                children += map(int, listing.read_text().split())
        return [self._popen.pid, *children]

    def launch(self):
        with self.log.open("a") as log:
            return subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._options
            )

    async def start(self):
        self._popen = self.launch()

        async def up():
            assert self.running, f"{self.name} ended:\n{self.log.read_text()[-2000:]}"
            return await self.answers()

        await eventually(up, self.name)

    async def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def pause(self):
        self._popen.send_signal(signal.SIGSTOP)

    def resume(self):
        self._popen.send_signal(signal.SIGCONT)

    def kill(self):
        if self.running:
            self.pause()  # So that it starts no child after they have been listed.
            for pid in reversed(self.pids):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            self._popen.wait()

    async def stop(self, how=signal.SIGTERM):
        """Ask it to end, and return its exit code."""

        async def ended():
            return not self.running

        if self.running:
            self.resume()
            self._popen.send_signal(how)
            try:
                await eventually(ended, f"{self.name} to end", 30)
            finally:
                self.kill()
        return self._popen and self._popen.poll()


class Web(Service):
    async def get(self, path):
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=15) as http:
            return await http.get(self.url + path)

    async def answers(self):
        with suppress(httpx.TransportError):
            return await super().answers() and (await self.get("/healthz")).is_success

    async def metric(self, name):
        found = re.search(rf"^{re.escape(name)} (\S+)", (await self.get("/metrics")).text, re.M)
        return float(found[1]) if found else 0


class Scoresheet(Web):
    def __init__(self, name, arguments, port, logs, env=None, *, forked):
        super().__init__(name, [sys.executable, "-m", "scoresheet", *arguments], port, logs, env)
        self._forked = forked

    def launch(self):
        if self._forked:
            return Forked(self._command[3:], self._options["env"], self.log)
        return super().launch()


class Postgres(Service):
    def __init__(self, folder, logs, user, password):
        if not LocalPostgres.initdb:
            absent("PostgreSQL's server programs are not installed")
        self._owner = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._folder, self._user, self._password, port = folder, user, password, free_port()
        self._own_url = f"postgresql://{user}:{password}@127.0.0.1:{port}/postgres"
        program = Path(LocalPostgres.initdb).resolve().with_name("postgres")
        command = [program, "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        command += ["-c", "max_wal_size=64MB", "-c", "min_wal_size=32MB"]
        super().__init__("postgres", command, port, logs, user=self._owner, cwd=folder)

    async def install(self):
        self._folder.mkdir()
        (self._folder / "password").write_text(self._password)
        if self._owner:
            shutil.chown(self._folder, self._owner)
        command = [LocalPostgres.initdb, "-D", "data", "-U", self._user, "--pwfile", "password"]
        command += ["-A", "scram-sha-256", "-E", "UTF8", "-N"]
        options = {"check": True, "capture_output": True, "user": self._owner, "cwd": self._folder}
        await asyncio.to_thread(subprocess.run, command, **options)
        await self.start()
        await self.query(f"CREATE DATABASE {self._user}")

    async def query(self, sql):
        async with await psycopg.AsyncConnection.connect(self._own_url, autocommit=True) as session:
            cursor = await session.execute(sql)
            return await cursor.fetchall() if cursor.description else []

    async def answers(self):
        with suppress(psycopg.OperationalError):
            return await self.query("SELECT 1")

    async def stop(self, how=signal.SIGQUIT):
        return await super().stop(how)


class Topology:
    """`url` is where players go, and `settings` opens the same installation from the test."""

    def __init__(self, url, settings, gateways, workers=(), postgres=None, nats=None, proxy=None):
        self.url, self.settings = url, settings
        self.gateways, self.workers = list(gateways), list(workers)
        self.postgres, self.nats, self.proxy = postgres, nats, proxy

    @property
    def services(self):
        return [
            *filter(None, [self.proxy, *self.gateways, *self.workers, self.nats, self.postgres])
        ]

    async def until_ready(self):
        async def ready(gateway):
            with suppress(httpx.TransportError):
                return (await gateway.get("/readyz")).is_success

        for gateway in self.gateways:
            await eventually(lambda gateway=gateway: ready(gateway), f"{gateway.name}'s /readyz")
        if self.proxy:
            await eventually(self.proxy.answers, "the proxy to find a gateway")


def made_env(folder, public_url):
    """The variables that `deploy/make-env` writes, from a copy of it."""
    subprocess.run(
        [shutil.copy(DEPLOY / "make-env", folder), public_url], check=True, capture_output=True
    )
    return dict(line.split("=", 1) for line in (folder / ".env").read_text().splitlines())


@asynccontextmanager
async def scratch_folder():
    """One that PostgreSQL's user can reach, which pytest's own are not."""
    with tempfile.TemporaryDirectory(prefix="scoresheet-topology-") as name:
        Path(name).chmod(0o755)  # noqa: ASYNC240
        yield Path(name)


@asynccontextmanager
async def single_process(disk, logs):
    """The default installation."""
    port, settings = free_port(), Settings(data=disk / "data")
    command = ["serve", "--data", settings.data, "--port", port, "--no-rate-limits"]
    server = Scoresheet("server", command, port, logs, forked=True)
    try:
        await server.start()
        yield Topology(server.url, settings, [server])
    finally:
        await server.stop()


@asynccontextmanager
async def as_composed(disk, logs, *, workers=1, forked=False, **changes):
    """PostgreSQL's files go on `disk`. `changes` are more variables for Scoresheet's processes."""
    if not (HAPROXY and LocalNats.program):
        absent("haproxy or nats-server is not installed")
    described = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    ports = {name: free_port() for name in ("proxy", "nats", "gateway-1", "gateway-2")}
    variables = made_env(logs, f"http://127.0.0.1:{ports['proxy']}")
    login = _environment(described["postgres"], variables)
    postgres = Postgres(disk / "postgres", logs, login["POSTGRES_USER"], login["POSTGRES_PASSWORD"])
    local = {"postgres:5432": postgres.port, "nats:4222": ports["nats"]}
    local |= {"0.0.0.0:4222": ports["nats"], "0.0.0.0:8080": ports["proxy"]}
    for name in ("gateway-1", "gateway-2"):
        local[f"{_address(described[name])}:8000"] = ports[name]
    moves = {there: f"127.0.0.1:{port}" for there, port in local.items()}
    moves[f"{_address(described['proxy'])},"] = "127.0.0.1,"

    def environment(name):
        return _environment(described[name], variables, moves)

    def scoresheet(name, like, port):
        own = {"DATA": logs / "keys-volume", "PORT": port, "MONITOR_PORT": port, **changes}
        env = environment(like) | {f"SCORESHEET_{key}": str(value) for key, value in own.items()}
        return Scoresheet(name, described[like]["command"], port, logs, env, forked=forked)

    nats_command = [LocalNats.program, "--config", DEPLOY / "nats.conf"]
    proxy_command = [HAPROXY, "-db", "-f", DEPLOY / "haproxy.cfg"]
    proxy_env = environment("proxy") | {"PROXY_CONNECTIONS": "400"}
    shared = environment("worker")
    topology = Topology(
        variables["PUBLIC_URL"],
        Settings(data=logs / "keys-volume", database=shared["SCORESHEET_DATABASE"]),
        [scoresheet(name, name, ports[name]) for name in ("gateway-1", "gateway-2")],
        [scoresheet(f"worker-{n + 1}", "worker", free_port()) for n in range(workers)],
        postgres,
        Service("nats", nats_command, ports["nats"], logs, environment("nats")),
        Web("proxy", proxy_command, ports["proxy"], logs, proxy_env),
    )
    async with AsyncExitStack() as started:
        for service in (postgres, topology.nats):
            started.push_async_callback(service.stop)
        started.push_async_callback(_stop_all, topology.services[:-2])
        await postgres.install()
        await topology.nats.start()
        # All at once on an empty database and an empty keys folder, as Compose starts them.
        async with asyncio.TaskGroup() as starting:
            for service in topology.services[:-2]:
                starting.create_task(service.start())
        yield topology


async def _stop_all(services):
    await asyncio.gather(*(service.stop() for service in services), return_exceptions=True)


def _address(service):
    return service["networks"]["default"]["ipv4_address"]


def _environment(service, variables, moves=None):
    def value_of(found):
        name, kind, otherwise = found.groups()
        return variables[name] if kind == "?" else variables.get(name, otherwise)

    environment = {}
    for name, text in service["environment"].items():
        text = re.sub(r"\$\{(\w+):([?-])([^}]*)\}", value_of, text)
        for there, here in (moves or {}).items():
            text = text.replace(there, here)
        environment[name] = text
    return environment
