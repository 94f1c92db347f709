import asyncio

import pytest
import uvicorn
from starlette.websockets import WebSocket
from websockets.asyncio.client import connect

from gateway.sockets.bursts import BurstProtocol, burst_sender
from gateway.sockets.outbox import Outbox
from scoresheet.process import listen

# Either side of each change in how a frame writes its length, less the 11 bytes of JSON around it.
LENGTHS = [0, 114, 115, 2**16 - 12, 2**16 - 11, 200_000]


@pytest.mark.parametrize("protocol", [BurstProtocol, "websockets-sansio"])
async def test_frames_of_every_length_arrive_whole_and_in_order_under_any_server(protocol):
    async def app(scope, receive, send):
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        assert (burst_sender(socket) is not None) == (protocol is BurstProtocol)
        outbox = Outbox(socket.send_text, pytest.fail, burst_sender(socket))
        sending = asyncio.create_task(outbox.run())
        for _ in LENGTHS:
            outbox.put({"text": "x" * int(await socket.receive_text())})
        await outbox.flush()
        sending.cancel()
        await socket.close()

    config = uvicorn.Config(
        app, ws=protocol, ws_per_message_deflate=False, lifespan="off", log_config=None
    )
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listener]))
        async with asyncio.timeout(30), connect(url, proxy=None) as client:
            for length in LENGTHS:
                await client.send(str(length))
            frames = [frame async for frame in client]
        server.should_exit = True
        await serving

    assert frames == [f'{{"text":"{"x" * length}"}}' for length in LENGTHS]
