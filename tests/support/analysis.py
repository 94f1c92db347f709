"""Looking at an installation as an analyst does."""

import json

from projections.dialects import ANALYSTS_SCHEMA


async def rows_of(site, view, order="position"):
    """A view's rows, once the read models hold the whole log."""
    await site.project()
    schema = f"{ANALYSTS_SCHEMA}." if site.settings.database else ""
    rows = await site.services.read_database.query(f"SELECT * FROM {schema}{view} ORDER BY {order}")
    return [dict(row) for row in rows]


async def feed(caller, **query):
    """The entries of one request, and its `end`."""
    caller.checks_schemas = False
    response = await caller.request("GET", "/v1/feed", 200, params=query)
    caller.checks_schemas = True
    assert response.headers["content-type"] == "application/x-ndjson"
    assert response.text.endswith("\n")
    *entries, last = map(json.loads, response.text.splitlines())
    assert list(last) == ["end"]
    return entries, last["end"]
