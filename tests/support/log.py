"""A site's log, written and read with no route in between."""

from domain.rulings import RULING, ResultVoided


async def record_events(site, aggregate, key, *events):
    """Put facts straight into a stream, for a test that is about what follows from them."""
    streams = site.services.streams

    async def add(changes):
        changes.add(await streams.load(aggregate, key), *events)

    return (await streams.commit(add))[1]


async def rule(site, match, kind, reason="a test"):
    """Rule on a match as the operator would, and return the log position."""
    ruling = kind(match=match["id"], by="operator", reason=reason)
    return await record_events(site, RULING, match["id"], ruling)


async def void(site, match):
    return await rule(site, match, ResultVoided)


async def whole_log(site):
    """Every stream's name and every stored byte."""
    events = await site.services.store.follow(0, 100_000)
    return "\n".join(f"{logged.stream} {logged.stored.decode()}" for logged in events)
