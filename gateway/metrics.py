"""The figures for Prometheus. All are worked out when asked for, so a move pays for none."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

from commands.histogram import Histogram
from domain.refusals import Unavailable
from gateway.services import Services

PATIENCE_S = 3.0
"""Well inside the 10 s that Prometheus allows a scrape."""
OVERDUE_MS = 1000
"""The timekeeper should have dealt with a deadline within this."""

_PROCESS = ProcessCollector(registry=None)


@dataclass(frozen=True, slots=True)
class _Scrape:
    metrics: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


async def scrape(services: Services) -> bytes:
    """While a database is away, the process's own figures are needed more than ever."""
    try:
        async with asyncio.timeout(PATIENCE_S):
            shared = await _of_the_installation(services)
    except (Unavailable, TimeoutError):
        shared = []
    up = _gauge("store_up", "1 if both databases answered this scrape.", bool(shared))
    return generate_latest(_Scrape([up, *shared, *_of_this_process(services)]))


def _of_this_process(services: Services) -> Iterator[Metric]:
    store, crowd, vitals = services.store, services.crowd, services.vitals
    yield _histogram(
        "command_seconds",
        "A match's command, from its place in the queue to its commit or refusal.",
        services.matches.command_seconds,
    )
    yield _histogram("commit_seconds", "One group commit.", store.commit_seconds)
    yield _histogram("commit_batch_size", "The commands in one group commit.", store.commit_sizes)
    yield _counter("commit_failures", "Group commits that the store failed.", store.failed_commits)
    yield _histogram("loop_lag_seconds", "How late the event loop ran a timer.", vitals.loop_lag)
    yield _gauge("sockets", "Open sockets that have signed in.", len(crowd))
    yield _counter("socket_overflows", "Sockets closed for not reading.", crowd.overflows)
    yield _gauge("bus_connected", "0 while NATS is away.", services.bus.connected)
    leading = dict.fromkeys(vitals.leading(), 1)
    yield _by_name("job_leader", "1 for each job that this process leads.", leading)
    yield from _PROCESS.collect()


async def _of_the_installation(services: Services) -> list[Metric]:
    database, vitals = services.read_database, services.vitals
    builds = await services.builds()
    head = await services.store.position()
    silences = await vitals.job_beats.silences_ms()
    return [
        _gauge("log_position", "The position of the log's last event.", head),
        _by_name(
            "projection_lag",
            "How many positions a read model is behind the log.",
            {build.name: head - build.position for build in builds},
        ),
        _by_name(
            "projection_failed",
            "1 while a read model's fold is failing.",
            {build.name: build.failure is not None for build in builds},
        ),
        _gauge(
            "overdue_deadlines",
            "Matches with a deadline more than a second past, and not yet dealt with.",
            await vitals.agenda.count_due(database, services.now() - OVERDUE_MS),
        ),
        _by_name(
            "job_silence_seconds",
            "Since a job's leader last said that it was getting on.",
            {job: ms / 1000 for job, ms in silences.items()},
        ),
    ]


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"scoresheet_{name}", meaning, value)


def _counter(name: str, meaning: str, value: float) -> Metric:
    return CounterMetricFamily(f"scoresheet_{name}", meaning, value)


def _by_name(name: str, meaning: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"scoresheet_{name}", meaning, labels=["name"])
    for label, value in values.items():
        family.add_metric([label], value)
    return family


def _histogram(name: str, meaning: str, histogram: Histogram) -> Metric:
    bounds = [*map(str, histogram.bounds), "+Inf"]
    buckets = list(zip(bounds, accumulate(histogram.counts), strict=True))
    return HistogramMetricFamily(f"scoresheet_{name}", meaning, buckets, histogram.total)
