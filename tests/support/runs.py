"""What a test needs to play a run through a server."""

DAILY = {"list": "en", "length": 5, "daily": True}


async def board_of(site, run):
    """From inside the server, since no route gives it away."""
    return (await site.services.live.current(run["id"])).sheet.match.state.by_seat[0].board


async def secret_of(site, run):
    return (await board_of(site, run)).words[0]
