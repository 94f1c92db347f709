"""Another member reads every route that there is, and must learn nothing private from any."""

import re
from itertools import product

from domain.time_controls import DAY_MS
from tests.support.asking import call
from tests.support.company import write
from tests.support.log import whole_log
from tests.support.matches import finished
from tests.support.post_office import post_office, subscribe
from tests.support.sites import running_site


async def all_that_is_readable(reader, ids):
    """The answers to every GET, with each id tried in each place that takes one."""
    reader.checks_schemas = False
    answers = []
    for template, operations in (await reader.get("/openapi.json"))["paths"].items():
        if "get" not in operations or not template.startswith("/v1/"):
            continue
        parameters = {parameter["name"] for parameter in operations["get"].get("parameters", ())}
        queries = [{}, *({"player": id} for id in ids if "player" in parameters)]
        queries += [{"prefix": ""}] if "prefix" in parameters else []
        for chosen, query in product(product(ids, repeat=template.count("{")), queries):
            path = re.sub(r"{\w+}", "{}", template).format(*chosen)
            answer = await reader.request("GET", path, params=query)
            assert answer.status_code < 500, path
            answers += [answer.text] * answer.is_success
    return "\n".join(answers)


async def test_nobody_else_can_read_messages_verdicts_ties_preferences_or_an_address(
    default_settings, callers
):
    async with post_office() as office, running_site(office.serving(default_settings)) as site:
        owner, opponent, match = await finished(callers, site)
        friend, away_until = await callers.sign_up(site), site.time.ms + DAY_MS + 12345
        address = await subscribe(callers, site, office, owner)
        preferences = {"time_zone": "Asia/Tokyo", "days_off": ["wednesday"]}
        await call(owner, "PATCH", "/v1/me/profile", preferences)
        await owner.post("/v1/me/away", {"end": away_until}, 201)
        await call(owner, "PUT", f"/v1/me/buddies/{friend.id}")
        await call(owner, "PUT", f"/v1/me/ignores/{opponent.id}")
        await call(owner, "PATCH", f"/v1/matches/{match['id']}/opinion", {"verdict": "down"})
        message = await write(owner, friend, "between us")
        await site.project()
        ids = [owner.id, friend.id, match["id"]]
        private = [
            *(address, "between us", message["id"], "Asia/Tokyo", "wednesday", str(away_until)),
            *('"game_over"', '"verdict":"down"', '"online":false,"since"', "buddy_added"),
        ]

        seen_by_owner = await all_that_is_readable(owner, ids)
        assert [fact for fact in private if fact not in seen_by_owner] == []
        for reader in (opponent, await callers.sign_up(site), await callers.operator(site)):
            seen = await all_that_is_readable(reader, ids)
            assert [fact for fact in [*private, "ignore_added"] if fact in seen] == []

        log = await whole_log(site)
        assert address not in log
        assert "between us" not in log
