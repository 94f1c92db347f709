"""Runs a gateway, the workers, or both, until a signal says to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from gateway.app import create_app
from gateway.monitor import create_monitor
from gateway.request_ids import RequestIds
from gateway.sockets.bursts import BurstProtocol
from schemas.reading import MAX_BODY_BYTES
from scoresheet.installation import Installation, open_installation
from scoresheet.logs import set_up_logging
from scoresheet.settings import CannotStartError, Settings
from scoresheet.tuning import sweep_the_old, tune_for_serving

DRAIN_S = 5.0
UNREAD_MS = 120_000


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        super().__init__(
            uvicorn.Config(
                RequestIds(app, log_all=settings.log_level == "debug"),
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=5,
                ws=BurstProtocol,
                ws_max_size=MAX_BODY_BYTES,
                # Deflate would more than double what an idle socket costs.
                ws_per_message_deflate=False,
            )
        )

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Left to itself, uvicorn raises the signal again, before the store has been closed.
        yield


class Gateway(_Server):
    def __init__(self, installation: Installation) -> None:
        services = installation.services
        super().__init__(create_app(services, installation.seatings), installation.settings)
        self._crowd = services.crowd

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Left to itself, uvicorn would close the sockets before their commands had been answered.
        for server in self.servers:
            server.close()
        await self._crowd.drain(DRAIN_S)
        await super().shutdown(sockets)


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        advice = f"Choose another --host or {flag}"
        raise CannotStartError(
            f"cannot listen on {host}:{port}: {cause.partition(' (')[0]}. {advice}"
        ) from None
    # An ack follows its events frame at once, and Nagle's algorithm would hold it back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Closing waits for what is unsent, so a peer that never reads would keep its connection.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
    return listener


def serve(settings: Settings) -> None:
    _run(settings, _serve(settings))


def work(settings: Settings) -> None:
    _run(settings, _work(settings))


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[str]:
    """A running gateway, with its address."""
    with listen(settings.host, settings.port) as listener:
        async with open_installation(settings) as installation, asyncio.TaskGroup() as tasks:
            await installation.services.uptime.beat()
            chores = [
                installation.keep_watch(),
                installation.keep_time(),
                installation.keep_gateway(),
                installation.note_visits(),
            ]
            if not settings.no_workers:
                chores.append(installation.work())
            running = [tasks.create_task(chore) for chore in chores]
            gateway = Gateway(installation)
            accepting = tasks.create_task(gateway.serve([listener]))
            try:
                yield _address(settings.host, listener)
            finally:
                # Nobody can reach a gateway that is draining, so it neither beats nor keeps time.
                installation.services.uptime.stop_serving()
                for task in running:
                    task.cancel()
                gateway.should_exit = True
                await asyncio.wait([accepting])


async def _serve(settings: Settings) -> None:
    async with serving(settings) as address:
        await _until_told_to_stop(
            f"Scoresheet is serving at {address}\n"
            f"The operator's token is in {settings.operator_token_path}"
        )


async def _work(settings: Settings) -> None:
    async with (
        open_installation(settings, serving=False) as installation,
        _monitoring(installation) as address,
        asyncio.TaskGroup() as tasks,
    ):
        jobs = (installation.keep_watch(), installation.keep_time(), installation.work())
        running = [tasks.create_task(job) for job in jobs]
        where = f", and can be watched at {address}" if address else ""
        await _until_told_to_stop(f"Scoresheet's workers are running{where}")
        for task in running:
            task.cancel()


@asynccontextmanager
async def _monitoring(installation: Installation) -> AsyncIterator[str | None]:
    """The health routes alone, with their address, if the settings name a port for them."""
    settings = installation.settings
    if settings.monitor_port is None:
        yield None
        return
    with listen(settings.host, settings.monitor_port, "--monitor-port") as listener:
        monitor = _Server(create_monitor(installation.services), settings)
        accepting = asyncio.create_task(monitor.serve([listener]))
        try:
            yield _address(settings.host, listener)
        finally:
            monitor.should_exit = True
            await accepting


def _address(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


async def _until_told_to_stop(announcement: str) -> None:
    stop = asyncio.Event()
    for told in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(told, stop.set)
    tune_for_serving()
    print(announcement, flush=True)
    sweeping = asyncio.create_task(sweep_the_old())
    try:
        await stop.wait()
    finally:
        sweeping.cancel()


def _run(settings: Settings, main: Coroutine[None, None, None]) -> None:
    set_up_logging(settings.log_level)
    try:
        import uvloop
    except ImportError:
        asyncio.run(main)
    else:
        uvloop.run(main)
