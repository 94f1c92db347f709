"""Turns many small requests to the database into few large ones, with no timer.

One batch is in flight at a time, and whatever arrives meanwhile forms the next. So a lone request
leaves at once, and batches grow by themselves under load.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from typing import Generic, TypeVar

RequestT = TypeVar("RequestT")
AnswerT = TypeVar("AnswerT")


class Batcher(Generic[RequestT, AnswerT]):
    def __init__(
        self, run: Callable[[Sequence[RequestT]], Awaitable[Sequence[AnswerT | Exception]]]
    ) -> None:
        self._run = run
        self._waiting: list[tuple[RequestT, asyncio.Future[AnswerT]]] = []
        self._draining: asyncio.Task[None] | None = None

    def ask(self, request: RequestT) -> asyncio.Future[AnswerT]:
        """The answer comes from a batch that begins after this call, never from one in flight."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._draining is None:
            # A batch serves many requests, so it must not log under the id of the first.
            self._draining = asyncio.create_task(self._drain(), context=Context())
        return answer

    async def idle(self) -> None:
        if self._draining is not None:
            await self._draining

    async def _drain(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                answers: Sequence[AnswerT | Exception]
                try:
                    answers = await self._run([request for request, _ in batch])
                except Exception as error:
                    answers = [error] * len(batch)
                for (_, future), answer in zip(batch, answers, strict=True):
                    _settle(future, answer)
        finally:
            self._draining = None


def _settle(future: asyncio.Future[AnswerT], answer: AnswerT | Exception) -> None:
    if future.cancelled():
        return
    if isinstance(answer, Exception):
        future.set_exception(answer)
    else:
        future.set_result(answer)
