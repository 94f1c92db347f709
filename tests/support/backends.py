"""Real PostgreSQL and NATS servers: from the environment, else local binaries, else containers."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from tests.support.absent import absent
from tests.support.ports import free_port
from tests.support.waiting import wait_until


def _program(name, *folders):
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))


class LocalNats:
    """A NATS server of the test's own, which it may stop and start again."""

    program = _program("nats-server", "/usr/sbin")

    def __init__(self):
        if not self.program:
            absent("nats-server is not installed")
        self.port = free_port()
        self.url = f"nats://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [self.program, "-a", "127.0.0.1", "-p", str(self.port)]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        wait_until(self._answers, "NATS")

    def stop(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class LocalPostgres:
    """A PostgreSQL cluster of the test's own, which it may stop and start again."""

    initdb = _program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))

    def __init__(self, *, fsync=True):
        self._flags = [] if fsync else ["-F"]
        if not self.initdb:
            absent("PostgreSQL's server programs are not installed")
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="scoresheet-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        command = [self.initdb, "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self._folder)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        program = Path(self.initdb).resolve().with_name("postgres")
        command = [program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._process = subprocess.Popen(
            command + self._flags, stderr=subprocess.DEVNULL, user=self._user, cwd=self._folder
        )
        wait_until(self._answers, "PostgreSQL")

    def stop(self):
        """At once, with no checkpoint, as in a crash."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def _answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def postgres_server(*, fsync=True):
    """Only a power cut tells a cluster without `fsync` apart, and it makes databases far sooner."""
    if url := os.environ.get("SCORESHEET_TEST_POSTGRES"):
        yield url
    elif LocalPostgres.initdb:
        with LocalPostgres(fsync=fsync) as server:
            yield server.url
    else:
        _need_docker("PostgreSQL", "SCORESHEET_TEST_POSTGRES")
        from testcontainers.postgres import PostgresContainer

        with PostgresContainer("postgres:17", driver=None) as container:
            yield container.get_connection_url()


@contextmanager
def nats_server():
    if url := os.environ.get("SCORESHEET_TEST_NATS"):
        yield url
    elif LocalNats.program:
        with LocalNats() as server:
            yield server.url
    else:
        _need_docker("NATS", "SCORESHEET_TEST_NATS")
        from testcontainers.nats import NatsContainer

        with NatsContainer("nats:2") as container:
            yield container.nats_uri()


@contextmanager
def fresh_database(server_url, like=None):
    """A database of one's own, dropped afterwards: empty, or a copy of the one at `like`."""
    name = f"scoresheet_test_{uuid4().hex}"
    parts = urlsplit(server_url)
    template = f" TEMPLATE {urlsplit(like).path[1:]}" if like else ""
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}{template}")
    try:
        yield f"{parts.scheme}://{parts.netloc}/{name}{'?' if parts.query else ''}{parts.query}"
    finally:
        with psycopg.connect(server_url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _need_docker(server, variable):
    docker = shutil.which("docker")
    if not docker or subprocess.run([docker, "info"], capture_output=True).returncode:
        absent(f"no {server}: install it, run Docker, or set {variable} to its URL")
