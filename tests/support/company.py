"""Shorthand for tests of members' company."""


async def call(caller, method, path, body=None, status=200):
    return (await caller.request(method, path, status, json=body)).json()


async def every_page(caller, path, **params):
    items, cursor = [], {}
    while True:
        page = await caller.get(path, **params, **cursor)
        items += page["items"]
        if page["next"] is None:
            return items
        cursor = {"cursor": page["next"]}


def messages_with(other):
    return f"/v1/me/conversations/{other.id}/messages"


async def write(sender, recipient, text="Hello", status=201, headers=None):
    return await sender.post(messages_with(recipient), {"text": text}, status, headers)


async def finished(callers, site, **terms):
    """A winner, a loser, and their match."""
    host, guest, match = await callers.seated(site, **terms)
    match = await guest.move(await host.move(match, "h8"), "h9")
    return host, guest, (await guest.send(match, "resign"))["match"]


async def whole_log(site):
    """Every stream's name and every stored byte."""
    events = await site.services.store.follow(0, 100_000)
    return "\n".join(f"{logged.stream} {logged.stored.decode()}" for logged in events)
