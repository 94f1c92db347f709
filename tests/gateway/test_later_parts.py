"""A program that wires `Services` itself need not know its newer parts."""

from dataclasses import fields

from domain.files.formats import format_for
from domain.members import Player
from gateway.services import Services
from tests.support.playing import player_id

NEWER = {"checkpoints", "runs", "files", "vitals", "crowd", "embeds", "aids", "lrgp"}


async def test_services_make_the_parts_that_were_left_out(site):
    older = {field.name for field in fields(Services)} - NEWER
    services = Services(**{name: getattr(site.services, name) for name in older})

    reader, importer = (
        format_for(services.catalogue.game("chess")),
        Player(player_id(0), None, None),
    )
    batches = services.files.imports.take_in(importer, reader, b"1. f3 e5 2. g4 Qh4# 0-1", None)
    (batch,) = [batch async for batch in batches]
    assert batch.matches[0].match.outcome.reason == "checkmate"
    assert all(type(getattr(services, n)) is type(getattr(site.services, n)) for n in NEWER)
