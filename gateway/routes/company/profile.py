"""One's own profile and time away."""

from fastapi import FastAPI, Request, Response

from commands.once import Once
from domain.away import days_left
from domain.forms import read_form
from domain.profiles import PROFILE
from domain.time_off import local_time
from gateway.exchange import IdempotencyKey, answer, body_of, caller
from gateway.openapi import takes
from gateway.services import Services
from schemas.company import profiles as wire
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    async def own_profile(player: str, position: int | None = None) -> Json:
        stream, now = await services.streams.load(PROFILE, player), services.now()
        profile = stream.state
        return {
            "country": profile.country,
            "time_zone": profile.time_zone,
            "bio": await services.company.texts.one(profile.bio),
            "days_off": profile.days_off,
            "away": [
                {"id": away.id, "start": away.start, "end": away.end, "days": len(away.years)}
                for away in sorted(profile.away, key=lambda away: away.start)
                if away.end > now
            ],
            "away_days_left": days_left(profile.away, local_time(now, profile.time_zone).year),
            "position": position or stream.position,
        }

    @app.get("/v1/me/profile", response_model=wire.OwnProfile, tags=["members"])
    async def get_profile(request: Request) -> Response:
        """Your profile. Others see only its `country` and `bio`."""
        return answer(await own_profile(caller(request).id))

    @app.patch(
        "/v1/me/profile",
        response_model=wire.OwnProfile,
        tags=["members"],
        openapi_extra=takes(
            wire.ProfileChange,
            about_me={"country": "PT", "bio": "Mostly backgammon."},
            weekends_off={"time_zone": "Europe/Lisbon", "days_off": ["saturday", "sunday"]},
        ),
    )
    async def change_profile(request: Request) -> Response:
        """Change some of your profile: all that is asked, or none of it."""
        player, asked = caller(request).id, read_form(wire.ProfileChange, await body_of(request))
        position = await services.company.profiles.change(player, asked)
        return answer(await own_profile(player, position))

    @app.post(
        "/v1/me/away",
        status_code=201,
        response_model=wire.BookedAway,
        tags=["members"],
        openapi_extra=takes(wire.NewAway, a_weekend={"start": 1798848000000, "end": 1799020800000}),
    )
    async def book_away(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
        """Take time away from deadlines, out of three days a calendar year."""
        player, body = caller(request).id, await body_of(request)
        asked, once = read_form(wire.NewAway, body), Once(player, idempotency_key, ["away", body])
        id, position = await services.company.profiles.book_away(
            player, asked.start, asked.end, once
        )
        return answer(await own_profile(player, position) | {"id": id}, 201)

    @app.delete("/v1/me/away/{id}", response_model=wire.OwnProfile, tags=["members"])
    async def clear_away(id: str, request: Request) -> Response:
        """Clear a range, and get back the days of it that have not begun."""
        player = caller(request).id
        position = await services.company.profiles.clear_away(player, id)
        return answer(await own_profile(player, position))
