import asyncio
from uuid import uuid4

import psycopg
import pytest
from psycopg.errors import InsufficientPrivilege
from psycopg.sql import SQL, Identifier
from typer.testing import CliRunner

from projections.flat.fold import FlatTables
from scoresheet.cli import app
from tests.support.backends import fresh_database
from tests.support.matches import duel
from tests.support.sites import running_site


def grant(*arguments):
    return CliRunner().invoke(app, ["grant-analyst", *map(str, arguments)])


@pytest.fixture
def role(production_settings):
    name = f'Analyst "{uuid4().hex}"; %s'
    yield name
    with psycopg.connect(production_settings.database) as admin:
        if admin.execute("SELECT 1 FROM pg_roles WHERE rolname = %s", [name]).fetchone():
            admin.execute(SQL("DROP OWNED BY {0}; DROP ROLE {0}").format(Identifier(name)))


class Reshaped(FlatTables):
    """A later version, with a view that is new and one that has to be dropped and made again."""

    def views(self):
        one = f"SELECT game FROM {self.table('matches')}"
        return {**super().views(), "matches": one, "games": one}


async def test_the_role_reads_every_view_for_good_and_can_do_nothing_else(
    production_settings, callers, role
):
    url = production_settings.database
    async with running_site(production_settings) as site:
        await duel(await callers.sign_up(site), await callers.sign_up(site))
        await site.project()
        views = [view for projection in site.services.projections for view in projection.views()]
        first, again = [await asyncio.to_thread(grant, role, "--database", url) for _ in range(2)]
        assert (first.exit_code, again.exit_code) == (0, 0), first.output + again.output
        assert "password" not in again.output
        password = first.output.split()[-1]

        with psycopg.connect(url, user=role, password=password, autocommit=True) as analyst:
            counts = {v: analyst.execute(f"SELECT count(*) FROM {v}").fetchone()[0] for v in views}
            assert (counts["matches"], counts["seats"], counts["rating_changes"]) == (1, 2, 4)

            # That setting is a courtesy. The grants alone must hold.
            analyst.execute("SET default_transaction_read_only = off")
            tables = analyst.execute(
                "SELECT schemaname || '.' || tablename FROM pg_tables"
                " WHERE schemaname NOT IN ('pg_catalog', 'information_schema')"
            ).fetchall()
            assert {("scoresheet_log.stored_events",), ("scoresheet_read.flat__moves",)} < set(
                tables
            )
            for statement in (
                *(f"{verb} FROM {table}" for (table,) in tables for verb in ("SELECT *", "DELETE")),
                "SELECT scoresheet_log.append_events('{a}', '{1}', '{b}', '{c}')",
                "DELETE FROM matches",
                "UPDATE players SET name = 'x'",
                "INSERT INTO rulings VALUES ('a', 'voided', 1, 1)",
                "DROP VIEW moves",
                "CREATE TABLE scoresheet.mine (a INTEGER)",
                "CREATE SCHEMA mine",
            ):
                with pytest.raises(InsufficientPrivilege):
                    analyst.execute(statement)

            await site.installation.rebuilder.rebuild([*site.services.projections])
            await site.installation.rebuilder.rebuild([Reshaped()])
            for view in (*views, "games"):
                count = analyst.execute(f"SELECT count(*) FROM {view}").fetchone()[0]
                assert count == counts.get(view, 1)


async def test_what_cannot_be_granted_is_said_and_changes_nothing(production_settings, role):
    url = production_settings.database
    with fresh_database(url) as empty:
        assert "no read models" in grant(role, "--database", empty).output
    assert "need PostgreSQL" in grant(role, "--data", production_settings.data).output
    async with running_site(production_settings):
        pass
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(SQL("CREATE ROLE {}").format(Identifier(role)))
        admin.execute(SQL("GRANT USAGE ON SCHEMA scoresheet_log TO {}").format(Identifier(role)))

        for name, advice in (
            (role, "could also read the schema scoresheet_log"),
            (admin.info.user, "could also read"),
            ("public", "reserved"),
            ("x" * 64, "63 bytes"),
        ):
            refused = grant(name, "--database", url)
            assert (refused.exit_code, advice in refused.output) == (2, True), refused.output
        sees = "SELECT has_schema_privilege(%s, 'scoresheet', 'USAGE')"
        assert admin.execute(sees, [role]).fetchone() == (False,)
