"""What a move pays for the metrics, and a request for its id, in nanoseconds of a thread's time.

python -m tests.benchmarks.counting
"""

from time import perf_counter, thread_time
from timeit import repeat

import prometheus_client

from commands.histogram import SECONDS, Histogram
from gateway.request_ids import RequestIds

CALLS, RUNS = 50_000, 7
SCOPE = {"type": "http", "headers": [(b"header-%d" % number, b"") for number in range(6)]}


def best_ns(step):
    return round(min(repeat(step, timer=thread_time, number=CALLS, repeat=RUNS)) / CALLS * 1e9)


def timing_with(histogram):
    def step():
        began = perf_counter() - 0.004
        histogram.observe(perf_counter() - began)

    return step


def answering_with(app):
    async def send(_):
        pass

    return lambda: next(app(SCOPE, None, send).__await__(), None)


async def bare(_scope, _receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body"})


if __name__ == "__main__":
    theirs = prometheus_client.Histogram("seconds", "", buckets=SECONDS, registry=None)
    print("timing a command:", best_ns(timing_with(Histogram(SECONDS))))
    print("the same with prometheus_client:", best_ns(timing_with(theirs)))
    with_ids, without = best_ns(answering_with(RequestIds(bare))), best_ns(answering_with(bare))
    print("a request's id:", with_ids - without)
