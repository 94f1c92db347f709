"""Ladders and boards."""

from typing import Annotated

from fastapi import FastAPI, Query, Response

from domain.catalogue import Catalogue
from domain.progress.ratings import OVERALL, Pool, ladder_name
from domain.refusals import NotFound, Unreadable, quoted
from gateway.exchange import answer, player_id
from gateway.naming import name_with_levels
from gateway.services import Services
from projections.points import WHOLE_SITE, family_scope, game_scope, month_of
from schemas import standings as wire
from schemas.queries import PositionQuery
from schemas.xp import XpBoardQuery
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    async def named(page: Json, query: PositionQuery) -> Response:
        await name_with_levels(services, page["items"], query.min_position)
        return answer(page)

    @app.get("/v1/ladders/{slug}", response_model=wire.LadderPage, tags=["standings"])
    async def get_ladder(slug: str, query: Annotated[wire.LadderQuery, Query()]) -> Response:
        """One game's ladder, or `overall`: by rating, and then by rated games."""
        ladder, pool = _ladder(services.catalogue, slug, query)
        await services.check_reachable(query.min_position)
        return await named(await services.standings.ladders.page(ladder, pool, query), query)

    @app.get("/v1/champions", response_model=wire.Champions, tags=["standings"])
    async def list_champions(query: Annotated[wire.ChampionsQuery, Query()]) -> Response:
        """Whoever leads each ladder."""
        games = [
            (rules.slug, speed) for rules in services.catalogue for speed in rules.speeds or [""]
        ]
        ladders = [OVERALL, *(ladder_name(*game) for game in games)]
        await services.check_reachable(query.min_position)
        return await named(
            await services.standings.ladders.champions(ladders, query.pool, query.min_position),
            query,
        )

    @app.get("/v1/players/{id}/ratings", response_model=wire.OwnRatings, tags=["standings"])
    async def list_ratings(id: str, query: Annotated[PositionQuery, Query()]) -> Response:
        """A player's standing on each ladder that they are on."""
        player = await services.players.get(player_id(id))
        await services.check_reachable(query.min_position)
        return answer(await services.standings.ladders.of_player(player.id, query.min_position))

    @app.get(
        "/v1/players/{id}/ratings/{slug}", response_model=wire.RatingHistory, tags=["standings"]
    )
    async def get_rating_history(
        id: str, slug: str, query: Annotated[wire.RatingHistoryQuery, Query()]
    ) -> Response:
        """How a player's rating on one ladder has moved, match by match."""
        player = await services.players.get(player_id(id))
        ladder, pool = _ladder(services.catalogue, slug, query)
        await services.check_reachable(query.min_position)
        return answer(await services.standings.ladders.history(player.id, ladder, pool, query))

    @app.get("/v1/boards/ip", response_model=wire.BoardPage, tags=["standings"])
    async def get_ip_board(query: Annotated[wire.BoardQuery, Query()]) -> Response:
        """Points for results, on the whole site or in one game or family."""
        scope, period = board_chosen(services, query)
        await services.check_reachable(query.min_position)
        return await named(
            {"board": "ip"} | await services.standings.ip.board(scope, period, query), query
        )

    @app.get("/v1/boards/xp", response_model=wire.BoardPage, tags=["standings"])
    async def get_xp_board(query: Annotated[XpBoardQuery, Query()]) -> Response:
        """Points for taking part, on the whole site or in one game or family."""
        scope, period = board_chosen(services, query)
        await services.check_reachable(query.min_position)
        return await named(
            {"board": "xp"} | await services.standings.xp.board(scope, period, query), query
        )


def board_chosen(services: Services, query: wire.BoardQuery) -> tuple[str, str]:
    """The scope and the period that a query asks for."""
    period = month_of(services.now()) if query.period == "month" else query.period
    if query.game is not None and query.family is not None:
        raise Unreadable("invalid_field", "Give `game` or `family`, not both.", field="family")
    if query.game is not None:
        return game_scope(services.catalogue.game(query.game).slug), period
    if query.family is not None:
        return family_scope(services.catalogue.family(query.family)), period
    return WHOLE_SITE, period


def _ladder(catalogue: Catalogue, slug: str, choice: wire.LadderChoice) -> tuple[str, Pool]:
    rules = None if slug == OVERALL else catalogue.game(slug)
    if rules and not rules.customs.rated:
        raise NotFound("no_ladder", f"{rules.name} is never rated, so it has no ladder.")
    speeds = rules.speeds if rules else ()
    speed = choice.pool if choice.pool in speeds else choice.speed
    if choice.pool not in (pools := ("people", "computer", *speeds)):
        detail = f"There is no pool {quoted(choice.pool)}. Use: {', '.join(pools)}."
        raise Unreadable("invalid_field", detail, field="pool")
    if speed is not None and speed not in speeds:
        advice = f"Use: {', '.join(speeds)}." if speeds else "This ladder has no speeds."
        raise Unreadable(
            "invalid_field", f"There is no speed {quoted(speed)}. {advice}", field="speed"
        )
    if rules and speed is None:
        speed = rules.default_speed()
    return ladder_name(slug, speed), "computer" if choice.pool == "computer" else "people"
