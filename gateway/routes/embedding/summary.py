"""What a token of scope `data` may read. It is built by adding, and holds no ids."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, FastAPI, Query, Request, Response

from domain.members import Player
from domain.refusals import NotFound
from gateway.door import bearer_token
from gateway.exchange import ONLOOKER, answer
from gateway.services import Services
from projections.careers import ANYONE
from schemas import embedding as wire
from schemas.queries import MatchListQuery
from scoresheet.record.canonical import Json

RECENT = 10


def add_routes(app: FastAPI, services: Services) -> None:
    async def finished(min_position: int, player: UUID | None = None) -> Json:
        wanted = {"status": "finished", "sort": "ended", "limit": RECENT, "player": player}
        query = MatchListQuery.model_validate(wanted | {"min_position": min_position})
        return await services.game_list.page(query, ONLOOKER.id)

    async def record_of(player: Player, min_position: int) -> Json:
        career = await services.standings.careers.totals(player.id, ANYONE, min_position)
        headlines = await services.standings.headlines([player.id], min_position)
        return {
            "name": player.name,
            "rating": headlines[player.id]["rating"],
            **{name: career[name] for name in ("played", "won", "lost", "drawn", "games")},
            "recent": _results(await finished(min_position, UUID(player.id))),
        }

    async def check_scope(request: Request) -> None:
        grant = await services.embeds.grant_of(bearer_token(request.headers))
        if grant is None or grant.scope != "data":
            detail = "Only an embed token of scope `data`, not expired or retired, has a summary."
            raise NotFound("no_summary", detail)

    @app.get(
        "/v1/embed/summary",
        response_model=wire.EmbedSummary,
        tags=["embedding"],
        dependencies=[Depends(check_scope)],
    )
    async def get_embed_summary(query: Annotated[wire.SummaryQuery, Query()]) -> Response:
        """Counts, recent results and one player's record, of finished matches alone.

        It takes an embed token of scope `data`, and is 404 to any other token.
        """
        await services.check_reachable(query.min_position)
        page = await finished(query.min_position)
        games = {slug: count for slug, count in page["facets"]["game"].items() if count}
        player = await services.players.called(query.player) if query.player else None
        return answer(
            {
                "counts": {"matches": sum(games.values()), "games": games},
                "recent": _results(page),
                "player": player and await record_of(player, query.min_position),
                "position": page["position"],
            }
        )


def _results(page: Json) -> list[Json]:
    return [
        {
            **{name: match[name] for name in ("game", "ended_at", "outcome")},
            "players": [seat["player"] and seat["player"]["name"] for seat in match["seats"]],
        }
        for match in page["items"]
    ]
