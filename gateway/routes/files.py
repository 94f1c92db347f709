"""The standard game files, in and out."""

import asyncio
from contextlib import aclosing
from typing import Annotated

import orjson
from fastapi import FastAPI, Query, Request, Response

from domain.files.formats import format_for, standard_formats
from domain.files.story import Story
from domain.files.transcript import Heading
from domain.match.state import Match
from domain.refusals import Refused
from gateway.exchange import IdempotencyKey, answer, bytes_of, caller, match_id, site_url
from gateway.services import Services
from schemas.files import MAX_FILE_BYTES, ExportQuery, ImportAnswer, ImportQuery
from scoresheet.record.canonical import Json

_TEXT = {"schema": {"type": "string"}}
_EXAMPLE = '[White "Anna"]\n[Black "Boris"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def add_routes(app: FastAPI, services: Services) -> None:
    media_types = {each.media_type for listed in standard_formats().values() for each in listed}

    @app.get(
        "/v1/matches/{id}/export",
        response_class=Response,
        responses={200: {"content": dict.fromkeys(sorted(media_types), _TEXT)}},
        tags=["files"],
    )
    async def export_match(
        id: str, query: Annotated[ExportQuery, Query()], request: Request
    ) -> Response:
        """A match so far, as a file for other programs."""
        live = await services.live.current(match_id(id))
        match = live.sheet.match
        writer = format_for(match.rules, query.format)
        entries = await live.entries_through(match.version)
        heading = await _heading_of(services, match)
        site = site_url(request, services.public_url)
        text = await asyncio.to_thread(
            lambda: writer.write(Story.of(match, entries, heading, site))
        )
        headers = {
            "Content-Disposition": f'attachment; filename="{match.id}.{writer.suffix}"',
            "X-Content-Type-Options": "nosniff",
        }
        return Response(text, headers=headers, media_type=f"{writer.media_type}; charset=utf-8")

    @app.post(
        "/v1/imports",
        status_code=201,
        response_model=ImportAnswer,
        tags=["files"],
        openapi_extra={
            "requestBody": {
                "required": True,
                "content": {
                    "text/plain": _TEXT | {"example": _EXAMPLE},
                    # For a file in any other encoding, and for generators that send no plain text.
                    "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
                },
            }
        },
    )
    async def import_file(
        query: Annotated[ImportQuery, Query()],
        request: Request,
        idempotency_key: IdempotencyKey = None,
    ) -> Response:
        """Referee each game of a file, and keep the good ones as unrated matches."""
        importer, reader = caller(request), format_for(services.catalogue.game(query.game))
        data = await bytes_of(request, MAX_FILE_BYTES)
        items: list[orjson.Fragment] = []
        problems: list[Json] = []
        position = 0
        batches = services.files.imports.take_in(importer, reader, data, idempotency_key)
        async with aclosing(batches):
            async for batch in batches:
                for update in batch.matches:
                    view = await services.view(update, importer.id)
                    items.append(orjson.Fragment(orjson.dumps(view)))
                problems += batch.problems
                position = batch.position
        if not items:
            detail = "Line {line}: {detail} Nothing was imported.".format_map(problems[0])
            raise Refused("nothing_imported", detail, problems=problems)
        return answer({"items": items, "problems": problems, "position": position}, 201)


async def _heading_of(services: Services, match: Match) -> Heading:
    if match.terms.imported:
        return await services.files.heading_of(match)
    named = await services.players.named_in(match)
    players = (named.get(seat.player or "") for seat in match.seats)
    return Heading([player.name if player else None for player in players])
