"""The dice roller. Anybody may roll, and a member's rolls are kept."""

from functools import cache
from typing import Annotated

import orjson
from fastapi import FastAPI, Query, Request, Response

from commands.rolls import Rolls, fresh_roll
from domain.forms import read_form
from domain.streams import Logged
from domain.throws.roller import NewRoll, RollMade
from gateway.exchange import IdempotencyKey, answer, body_of, caller
from gateway.openapi import takes
from gateway.packed import Packed
from gateway.services import Services
from projections.paging import Paging
from schemas import rolls as wire
from scoresheet.record.canonical import Json

_SORTS = {"number": "number", "total": "total"}


def add_routes(app: FastAPI, services: Services) -> None:
    def rolls() -> Rolls:
        return Rolls(services.store, services.streams)

    @cache
    def whole_table(dice: int, sides: int) -> Packed:
        table = _odds_table(dice, sides, range(dice, dice * sides + 1))
        return Packed(orjson.dumps(table), "application/json")

    @app.post(
        "/v1/dice/rolls",
        status_code=201,
        response_model=wire.NewRollView,
        tags=["dice roller"],
        openapi_extra=takes(NewRoll, two_dice={"dice": 2}, a_d20={"sides": 20}),
    )
    async def roll_dice(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Roll, and see the odds of that total. If you are signed in, the roll is kept."""
        asked = read_form(NewRoll, await body_of(request))
        if (player := request.scope.get("player")) is None:
            passing = wire.roll_view(fresh_roll(asked), services.now(), None)
            return answer(passing | {"position": None}, 201)
        logged = await rolls().make(player.id, asked, idempotency_key)
        return answer(_view(logged) | {"position": logged.position}, 201)

    @app.get("/v1/dice/odds", response_model=wire.OddsTable, tags=["dice roller"])
    async def get_odds(query: Annotated[wire.OddsQuery, Query()], request: Request) -> Response:
        """The exact odds of every total that some dice can show, or of one."""
        if query.total is None:
            return whole_table(query.dice, query.sides).answer(request.headers)
        return answer(_odds_table(query.dice, query.sides, range(query.total, query.total + 1)))

    @app.get("/v1/me/rolls", response_model=wire.RollList, tags=["dice roller"])
    async def list_rolls(query: Annotated[wire.RollsQuery, Query()], request: Request) -> Response:
        """Your last 100 rolls, with their statistics. They never lag."""
        paging = Paging.read(query.sort, query.cursor, query.limit, _SORTS)
        latest = await rolls().latest(caller(request).id)
        views = {f"{logged.version:016}": _view(logged) for logged in latest}
        page, cursor = paging.cut([view | {"id": id} for id, view in views.items()])
        statistics = wire.statistics_view([logged.read(RollMade) for logged in latest])
        items = [views[row["id"]] for row in page]
        return answer({"items": items, "next": cursor, "statistics": statistics})


def _view(logged: Logged) -> Json:
    return wire.roll_view(logged.read(RollMade), logged.event["at"], logged.version)


def _odds_table(dice: int, sides: int, totals: range) -> Json:
    rows = [wire.odds_view(total, dice, sides) for total in totals]
    return {"dice": dice, "sides": sides, "totals": rows}
