"""Runs a gateway, the workers, or both, until a signal says to stop."""

import asyncio
import gc
import signal
import socket
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn

from gateway.app import create_app
from gateway.request_ids import RequestIds
from gateway.sockets.bursts import BurstProtocol
from schemas.reading import MAX_BODY_BYTES
from scoresheet.installation import Installation, open_installation
from scoresheet.logs import set_up_logging
from scoresheet.settings import CannotStartError, Settings

DRAIN_S = 5.0


class Gateway(uvicorn.Server):
    def __init__(self, installation: Installation) -> None:
        app = create_app(installation.services, installation.seatings)
        self._crowd = installation.services.crowd
        super().__init__(
            uvicorn.Config(
                RequestIds(app, log_all=installation.settings.log_level == "debug"),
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

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Left to itself, uvicorn would close the sockets before their commands had been answered.
        for server in self.servers:
            server.close()
        await self._crowd.drain(DRAIN_S)
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # Left to itself, uvicorn raises the signal again, before the store has been closed.
        yield


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        advice = "Choose another --host or --port"
        raise CannotStartError(
            f"cannot listen on {host}:{port}: {cause.partition(' (')[0]}. {advice}"
        ) from None
    # An ack follows its events frame at once, and Nagle's algorithm would hold it back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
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
                installation.keep_time(),
                installation.keep_gateway(),
                installation.note_visits(),
            ]
            if not settings.no_workers:
                chores.append(installation.work())
            running = [tasks.create_task(chore) for chore in chores]
            gateway = Gateway(installation)
            accepting = tasks.create_task(gateway.serve([listener]))
            host = f"[{settings.host}]" if ":" in settings.host else settings.host
            try:
                yield f"http://{host}:{listener.getsockname()[1]}"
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
        asyncio.TaskGroup() as tasks,
    ):
        running = [
            tasks.create_task(job) for job in (installation.keep_time(), installation.work())
        ]
        await _until_told_to_stop("Scoresheet's workers are running")
        for task in running:
            task.cancel()


async def _until_told_to_stop(announcement: str) -> None:
    stop = asyncio.Event()
    for told in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(told, stop.set)
    # All that exists by now lives as long as the process, so the collector need not walk it again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    print(announcement, flush=True)
    await stop.wait()


def _run(settings: Settings, main: Coroutine[None, None, None]) -> None:
    set_up_logging(settings.log_level)
    try:
        import uvloop
    except ImportError:
        asyncio.run(main)
    else:
        uvloop.run(main)
