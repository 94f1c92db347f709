"""Frees the PostgreSQL locks of a process that has frozen in the middle of a transaction.

The server's own timeouts do not reach a session that stopped halfway through a `COPY`, a pipeline
or a long answer. So whoever is still running ends it. Its transaction is rolled back, and if its
process ever wakes, that finds a lost connection and tries again.
"""

import psycopg
import structlog

LOOK_EVERY_S = 1.0
SILENT_S = 3.0

# Only sessions of our own role and program are ended, and only those that wait for their client
# while another of ours has been waiting for them. An operator's psql or a dump is left alone.
_END_THE_FROZEN = """
WITH ours AS MATERIALIZED (
    SELECT * FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
        AND application_name = current_setting('application_name')
)
SELECT pid, pg_terminate_backend(pid) FROM ours
WHERE wait_event_type = 'Client' AND state_change < now() - make_interval(secs => %s)
    AND pid IN (
        SELECT unnest(pg_blocking_pids(pid)) FROM ours
        WHERE wait_event_type = 'Lock' AND state_change < now() - interval '1 second'
    )
"""

log = structlog.get_logger()


class Blockers:
    """It has a connection of its own, since the pool's may all be waiting for the frozen one."""

    def __init__(self, conninfo: str) -> None:
        self._conninfo = conninfo
        self._connection: psycopg.AsyncConnection | None = None

    async def end_the_frozen(self) -> None:
        try:
            self._connection = self._connection or await psycopg.AsyncConnection.connect(
                self._conninfo, autocommit=True
            )
            ended = await (await self._connection.execute(_END_THE_FROZEN, [SILENT_S])).fetchall()
        except psycopg.OperationalError:  # Others report that the store is away.
            await self.close()
            return
        for pid, _ in ended:
            log.warning("frozen_session_ended", postgres_pid=pid)

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
